// The header row of a table of clues, after the core's _clue_header.py.

import { foldCase } from "bullscows/engine/text.js";
import { labels } from "./notation.js";
import { escaped, isDigits, SPACE, strip } from "./strings.js";

/** @import { Rules } from "bullscows/engine/rules.js" */
/** @import { Line } from "./line.js" */

const GUESS = ["guess", "guesses", "code", "number", "word", "try", "추측", "숫자", "입력"];
const SCORE = ["score", "result", "feedback", "clue", "response", "결과", "점수", "판정"];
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
 * @param {string} text
 * @param {Rules} rules
 */
export function readHeader(text, rules) {
  const delimiter = [..."\t;,|"].find((mark) => text.includes(mark));
  const names = cellsOf(text, delimiter).map((cell) => strip(foldCase(cell), ": "));
  if (names.some(isDigits)) return undefined;
  const score = scoreColumns(names, rules);
  if (!score.length) return undefined;
  const guess = GUESS.find((name) => names.includes(name));
  if (guess) return new Header(delimiter, names.length, names.indexOf(guess), score);
  // With no guess column it is a header only if little else is there: "Cows and bulls" is a title.
  if (score.length < 2) return undefined;
  const others = [...names.keys()].filter((column) => !score.includes(column));
  if (others.join() === "0") return new Header(delimiter, names.length, 0, score);
  return others.length ? undefined : new Header(delimiter, 3, 0, [score[0] + 1, score[1] + 1]);
}

/**
 * @param {string[]} names
 * @param {Rules} rules
 */
function scoreColumns(names, rules) {
  const roles = labels(rules);
  const columns = new Map(names.map((name, column) => [roles.get(name), column]));
  const bull = columns.get("bull") ?? columns.get("b");
  const cow = columns.get("cow") ?? (columns.has("bull") ? columns.get("b") : undefined);
  if (bull !== undefined && cow !== undefined) return [bull, cow];
  const whole = names.findIndex((name) => SCORE.includes(name));
  return whole < 0 ? [] : [whole];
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
