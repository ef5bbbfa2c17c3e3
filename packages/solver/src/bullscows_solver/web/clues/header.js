// The header row of a table of clues, after the core's _clue_header.py.

import { foldCase } from "bullscows/engine/text.js";
import { labels } from "./notation.js";
import { beginsWithDigit, escaped, SPACE, strip } from "./strings.js";

/** @import { Rules } from "bullscows/engine/rules.js" */
/** @import { Line } from "./line.js" */

const GUESS = ["guess", "guesses", "code", "number", "word", "try", "추측", "숫자", "입력"];
const SCORE = ["score", "result", "feedback", "clue", "response", "결과", "점수", "판정"];
const PROSE = ["and", "&", "the"];
const SPACED_CELL = new RegExp(`"[^"]*"|[^${SPACE}:]+`, "gu");

/** Which column holds what. */
export class Header {
  /**
   * @param {string | undefined} delimiter None for spaces.
   * @param {number} width
   * @param {number} guess
   * @param {number[]} score The column of bulls and that of cows, or the one of whole scores.
   */
  constructor(delimiter, width, guess, score) {
    this.delimiter = delimiter;
    this.width = width;
    this.guess = guess;
    this.score = score;
    this.cowsFirst = score[0] > score[1];
  }

  /**
   * The row's guess and score, if it has these columns.
   * @param {string} row
   * @returns {Line | undefined}
   */
  pick(row) {
    const cells = cellsOf(row, this.delimiter);
    // An unquoted `1,2` under a single score column spills into the next cell.
    const spills = cells.slice(this.width).some(Boolean);
    if (cells.length <= Math.max(this.guess, ...this.score) || spills) return undefined;
    const parts = this.score.map((column) => cells[column]);
    // An empty cell may be a zero or an oversight, so the score counts as missing.
    const score = parts.every(Boolean) ? parts.join(" ") : "";
    return { guess: strip(cells[this.guess].replace(/^[=']+/, ""), '"'), score };
  }
}

/**
 * A cell may say more than its label, like `num_cows` or `Bulls (black)`.
 * @param {string} text
 * @param {Rules} rules
 */
export function readHeader(text, rules) {
  const delimiter = [..."\t;,|"].find((mark) => text.includes(mark));
  const names = cellsOf(text, delimiter).map((cell) => strip(foldCase(cell), ": "));
  // "Guess the cows and bulls" is a title, and a row with a number in it is a clue.
  if (names.some((name) => beginsWithDigit(name) || PROSE.includes(name))) return undefined;
  const roles = labels(rules);
  const both = bullAndCowColumns(names, roles);
  const score = both ?? firstWith(SCORE, names);
  const [guess] = firstWith(GUESS, names, score);
  if (score.length && guess !== undefined) return new Header(delimiter, names.length, guess, score);
  if (both && names.length === 3 && !both.includes(0)) return new Header(delimiter, 3, 0, both);
  if (!both || names.length !== 2 || !names.every((name) => roles.has(name))) return undefined;
  return new Header(delimiter, 3, 0, [both[0] + 1, both[1] + 1]);
}

/** @type {(name: string) => string[]} */
const wordsOf = (name) => name.match(/[\p{L}\p{Nl}\p{No}]+/gu) ?? [];

/**
 * @param {string[]} names
 * @param {ReturnType<typeof labels>} roles
 */
function bullAndCowColumns(names, roles) {
  const meanings = names.map((name) => {
    const spelt = roles.has(name) ? [name] : wordsOf(name).filter((word) => !/^[a-z]$/.test(word));
    const found = new Set(spelt.flatMap((word) => roles.get(word) ?? []));
    return found.size === 1 ? [...found][0] : undefined;
  });
  const hasBull = meanings.includes("bull");
  const bull = meanings.indexOf(hasBull ? "bull" : "b");
  const cow = meanings.indexOf(hasBull && !meanings.includes("cow") ? "b" : "cow");
  return bull >= 0 && cow >= 0 ? [bull, cow] : undefined;
}

/**
 * The first free column that is named by a wanted word, else that has one in its name, if any.
 * @param {string[]} wanted
 * @param {string[]} names
 * @param {number[]} taken
 */
function firstWith(wanted, names, taken = []) {
  const free = [...names.keys()].filter((column) => !taken.includes(column));
  const exact = wanted.flatMap((word) => free.filter((column) => names[column] === word));
  const words = names.map(wordsOf);
  const loose = wanted.flatMap((word) => free.filter((column) => words[column].includes(word)));
  return [...exact, ...loose].slice(0, 1);
}

/**
 * @param {string} row
 * @param {string | undefined} delimiter
 */
function cellsOf(row, delimiter) {
  if (!delimiter) return (row.match(SPACED_CELL) ?? []).map((cell) => strip(cell, '"'));
  // CSV, as forgiving as Python's: a quote may stay open, and text may follow a closed one.
  const mark = escaped(delimiter);
  const cell = new RegExp(`${mark}(?:"((?:[^"]|"")*)"?)?([^${mark}]*)`, "gu");
  const found = (delimiter + row.replaceAll("\0", "\ufffd")).matchAll(cell);
  return Array.from(found, ([, quoted = "", rest]) => strip(quoted.replaceAll('""', '"') + rest));
}
