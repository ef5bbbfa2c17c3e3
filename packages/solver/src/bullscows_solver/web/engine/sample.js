// How guess after guess splits one sample of the answers: the inner loop of an estimate.

/** @import { Codes, Table } from "./table.js" */

/**
 * @typedef {(guess: number) => Uint32Array} Splitter
 *   Gives the size of each part, the win first and the rest in no set order. The array is reused.
 */

/** Fewer guesses than this do not repay the rows of `bySumsOfRows`. */
const MANY_GUESSES = 100;
/** Answers in a 32-bit word. */
const LANES = 4;

/**
 * @param {Table} table
 * @param {Codes} sample
 * @param {number} guesses How many will be tried.
 * @returns {Splitter}
 */
export function splitterOf(table, sample, guesses) {
  if (table.standard && guesses >= MANY_GUESSES) return bySumsOfRows(table, sample);
  const outcomes = new Uint8Array(sample.length);
  let sizes = new Uint32Array();
  return (guess) => {
    table.column(sample, guess, outcomes);
    // A plugin's scores are numbered as they turn up.
    sizes =
      sizes.length < table.scores.length ? new Uint32Array(table.scores.length) : sizes.fill(0);
    for (let n = 0; n < outcomes.length; n++) sizes[outcomes[n]]++;
    return sizes;
  };
}

/**
 * The standard judge on a byte for each answer, four at a time. From `length * (length + 1)`, a
 * bull takes `length` and a shared symbol takes one, which leaves a number for each score, and
 * zero for the win. A guess starts from the places that it shares with the guess before it.
 * @param {Table} table
 * @param {Codes} sample
 * @returns {Splitter}
 */
function bySumsOfRows({ codes: { cells, length, symbols } }, sample) {
  const top = length * (length + 1);
  const words = Math.ceil(sample.length / LANES);
  /** What is left after the first `place` symbols of the guess. */
  const levels = Array.from({ length: length + 1 }, () => new Int32Array(words));
  new Uint8Array(levels[0].buffer).fill(top);
  const sizes = new Uint32Array(top + 1);
  let previous = -1;

  /**
   * Rows by a symbol and a number, each made when it is first needed.
   * @param {(start: number, symbol: number, n: number) => number} valueOf For the code at `start`.
   * @returns {(symbol: number, n: number) => Int32Array}
   */
  function rowsOf(valueOf) {
    const rows = new Array(symbols.length * length).fill(null);
    /** @type {(symbol: number, n: number) => Int32Array} */
    function make(symbol, n) {
      const bytes = new Uint8Array(words * LANES);
      for (let i = 0; i < sample.length; i++) bytes[i] = valueOf(sample[i] * length, symbol, n);
      return new Int32Array(bytes.buffer);
    }
    return (symbol, n) => (rows[symbol * length + n] ??= make(symbol, n));
  }

  /** @type {(start: number, end: number, symbol: number) => number} */
  function uses(start, end, symbol) {
    let count = 0;
    for (let cell = start; cell < end; cell++) count += Number(cells[cell] === symbol);
    return count;
  }

  const bullRow = rowsOf((start, symbol, place) => (cells[start + place] === symbol ? length : 0));
  // A use of a symbol is shared if the answer holds that symbol more often than it was used before.
  const sharedRow = rowsOf((start, symbol, n) => Number(uses(start, start + length, symbol) > n));

  return (guess) => {
    const start = guess * length;
    let place = 0;
    while (previous >= 0 && place < length && cells[start + place] === cells[previous + place]) {
      place++;
    }
    previous = start;
    for (; place < length; place++) {
      const symbol = cells[start + place];
      const shared = sharedRow(symbol, uses(start, start + place, symbol));
      subtract(levels[place], bullRow(symbol, place), shared, levels[place + 1]);
    }
    countBytes(levels[length], sizes);
    sizes[top] -= words * LANES - sample.length; // the padding matches nothing
    return sizes;
  };
}

/** @type {(from: Int32Array, a: Int32Array, b: Int32Array, into: Int32Array) => void} */
function subtract(from, a, b, into) {
  for (let word = 0; word < into.length; word++) into[word] = from[word] - a[word] - b[word];
}

/** @type {(words: Int32Array, counts: Uint32Array) => void} */
function countBytes(words, counts) {
  for (let value = 0; value < counts.length; value++) counts[value] = 0;
  for (let n = 0; n < words.length; n++) {
    const word = words[n];
    counts[word & 255]++;
    counts[(word >> 8) & 255]++;
    counts[(word >> 16) & 255]++;
    counts[word >> 24]++;
  }
}
