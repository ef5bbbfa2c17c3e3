// A list of clues as it was pasted or saved, after the core's _clues.py.

import { Phrase } from "bullscows/engine/phrase.js";
import { MAX_LINE } from "bullscows/engine/rules.js";
import { normalise, SEPARATORS } from "bullscows/engine/text.js";
import { swap } from "../engine/diagnosis.js";
import { readHeader } from "./header.js";
import { isGuess, readLine, separate, splitLine } from "./line.js";
import { decide, read } from "./notation.js";
import { SPACE, strip } from "./strings.js";

/** @import { Clue, Puzzle } from "bullscows/engine/puzzle.js" */
/** @import { Work } from "../engine/work.js" */
/** @import { Header } from "./header.js" */
/** @import { Line } from "./line.js" */

/** @typedef {{ number: number, line: Line, cowsFirst?: boolean }} Entry */

export const MAX_CLUES = 1000;

/** Three backticks, as a chat puts around a block. */
const CODE_FENCE = /^\x60{3}/;
const COMMENT = new RegExp(`(^|[${SPACE},;"])(//|#)[^\\n]*`, "gu");
const SLASH_COMMENT = new RegExp(`(^|[${SPACE}])//[^\\n]*`, "gu");

/** @type {(line: number, cause: Phrase) => Phrase} */
const located = (line, cause) => new Phrase("in.text", { line, cause });

/**
 * @template T
 * @param {number} number
 * @param {() => T} action
 */
function onLine(number, action) {
  try {
    return action();
  } catch (error) {
    throw error instanceof Phrase ? located(number, error) : error;
  }
}

/**
 * The clues in some text, or a thrown refusal. A lone `B` is decided from all of them.
 * @param {Puzzle} puzzle
 * @param {string} text
 * @returns {Work<Clue[]>}
 */
export function* readClues(puzzle, text) {
  const entries = yield* findEntries(puzzle, text);
  if (entries.length > MAX_CLUES) throw new Phrase("clue.too_many", { limit: MAX_CLUES });
  const lines = [];
  for (const entry of entries) {
    lines.push({ ...entry, ...onLine(entry.number, () => readLine(entry.line, puzzle)) });
    yield;
  }
  const readings = lines.map(({ reading }) => reading);
  const clues = [];
  for (const { number, guess, reading, cowsFirst } of lines) {
    const clue = { guess, score: onLine(number, () => decide(reading, readings, puzzle.rules)) };
    clues.push(cowsFirst && reading.bare ? swap(clue) : clue);
    yield;
  }
  return clues;
}

/**
 * @param {Puzzle} puzzle
 * @param {string} text
 * @returns {Work<Entry[]>}
 */
function* findEntries(puzzle, text) {
  const { rules } = puzzle;
  const comment = rules.symbols.includes("#") ? SLASH_COMMENT : COMMENT;
  /** @type {Entry[]} */
  const entries = [];
  /** @type {Header | undefined} */
  let header;
  /** @type {{ number: number, text: string } | undefined} A leading count of the clues. */
  let announced;
  let number = 0;
  for (const [, raw] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    number++;
    yield;
    if (raw.length > MAX_LINE && [...raw.slice(0, 2 * MAX_LINE + 1)].length > MAX_LINE) {
      throw located(number, new Phrase("refused.too_long", { limit: MAX_LINE }));
    }
    if (!raw || entries.length > MAX_CLUES) continue;
    let row = normalise(raw).replaceAll("\ufeff", "");
    while (row.endsWith("\x1a")) row = row.slice(0, -1);
    // "#" also heads a column of turn numbers.
    if (entries.length || !/^"?#"?[,;\t]/.test(row)) row = row.replace(comment, "");
    const bare = strip(row, `${SEPARATORS};"`);
    if (!bare || CODE_FENCE.test(bare)) continue;
    if (!entries.length) {
      const found = readHeader(row, rules);
      if (found) {
        header = found;
        continue;
      }
      if (/^\d{1,4}$/.test(bare) && !announced) {
        announced = { number, text: bare };
        continue;
      }
      if (!header && isTitle(row, puzzle)) continue;
    }
    const picked = header?.pick(row);
    const lines = picked ? [picked] : separate(row, rules).map((clue) => splitLine(clue, rules));
    const cowsFirst = !picked && header?.cowsFirst;
    entries.push(...lines.map((line) => ({ number, line, cowsFirst })));
  }
  if (announced) checkCount(announced, entries.length, puzzle);
  // Text that is all title is most likely the wrong text, or for other rules.
  const isAllTitle = !entries.length && !header && !announced;
  if (isAllTitle && /[\p{L}\p{N}]/u.test(text.replace(comment, ""))) throw new Phrase("clue.none");
  return entries;
}

/**
 * @param {{ number: number, text: string }} announced
 * @param {number} found
 * @param {Puzzle} puzzle
 */
function checkCount({ number, text }, found, puzzle) {
  if (Number(text) === found || found > MAX_CLUES) return;
  if (isGuess(text, puzzle)) throw located(number, new Phrase("clue.no_score", { guess: text }));
  throw located(number, new Phrase("clue.miscount", { said: Number(text), found }));
}

/**
 * Neither half looks like part of a clue. A first clue with one typo is still reported.
 * @param {string} row
 * @param {Puzzle} puzzle
 */
function isTitle(row, puzzle) {
  const { rules } = puzzle;
  const line = splitLine(row, rules);
  const reading = line.score ? read(line.score, rules) : undefined;
  if (reading && reading.score.bulls + reading.score.cows + (reading.loneB ?? 0) <= rules.length) {
    return false;
  }
  // A title may well begin with a word from the list.
  if (rules.table.words && !/^\p{Nd}/u.test(line.score)) return true;
  return !isGuess(line.guess, puzzle);
}
