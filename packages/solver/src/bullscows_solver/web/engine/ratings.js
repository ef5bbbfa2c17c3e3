// The outcome of every guess for each answer of an endgame, and how all guesses split a set of
// them. These are the search's inner loops. A guess is known by its place in `guesses`.

import { rank } from "./measures.js";
import { WIN } from "./table.js";
import { guessesPerStep } from "./work.js";

/** @import { Codes, Table } from "./table.js" */
/** @import { Work } from "./work.js" */

/** @typedef {number[]} Part Some of the answers, by their places in the endgame's own list. */

/** Sizes are counted in bytes. */
export const MAX_ANSWERS = 255;

/** @type {Int32Array[]} */
const knownFloors = [];

/**
 * For each size, the total if every guess could win and split the rest `branching` ways.
 * @param {number} branching
 */
function floors(branching) {
  if (knownFloors[branching]) return knownFloors[branching];
  const totals = new Int32Array(MAX_ANSWERS + 1);
  let [depth, room] = [1, 1];
  for (let size = 1; size <= MAX_ANSWERS; size++) {
    totals[size] = totals[size - 1] + depth;
    if (--room === 0) room = Math.max(branching, 1) ** depth++;
  }
  return (knownFloors[branching] = totals);
}

/**
 * @param {Table} table
 * @param {Codes} answers
 * @param {Codes} guesses
 * @returns {Work<Ratings>}
 */
export function* scoreEverything(table, answers, guesses) {
  const columns = new Uint8Array(guesses.length * answers.length);
  const column = new Uint8Array(answers.length);
  const occurs = new Uint8Array(256);

  /** @param {number} guess */
  function score(guess) {
    table.column(answers, guesses[guess], column);
    for (let n = 0; n < column.length; n++) {
      columns[guess * column.length + n] = column[n];
      occurs[column[n]] = 1;
    }
  }

  const step = guessesPerStep(answers.length);
  for (let guess = 0; guess < guesses.length; guess++) {
    score(guess);
    if (guess % step === 0) yield;
  }
  const scores = occurs.reduce((sum, flag) => sum + flag) - occurs[WIN];
  return new Ratings(columns, answers.length, occurs.lastIndexOf(1) + 1, scores);
}

export class Ratings {
  /**
   * @param {Uint8Array} columns [guess, answer] → outcome.
   * @param {number} answers
   * @param {number} outcomes One more than the highest.
   * @param {number} scores How many occur at all, the win left out.
   */
  constructor(columns, answers, outcomes, scores) {
    this.columns = columns;
    this.answers = answers;
    this.outcomes = outcomes;
    this.scores = scores;
    /** For the set that was rated last, a floor for the total after each guess. */
    this.lows = new Int32Array(columns.length / answers);
    /** For the same, [guess, outcome] → how many answers give it. */
    this.sizes = new Uint8Array(this.lows.length * outcomes);
  }

  /** @type {(guess: number, answer: number) => number} */
  outcome(guess, answer) {
    return this.columns[guess * this.answers + answer];
  }

  /**
   * Gives a floor for the total of a subset of each size, and one for the set itself.
   * @param {Part} part
   * @param {Codes} guesses
   */
  rate(part, guesses) {
    // No subset can be split more ways than the set itself.
    const floorOf = floors(this.#countSizes(part, guesses));
    const { sizes, lows, outcomes } = this;
    let lowest = MAX_ANSWERS ** 2;
    for (let n = 0; n < guesses.length; n++) {
      let low = part.length;
      const end = (n + 1) * outcomes;
      for (let cell = n * outcomes + WIN + 1; cell < end; cell++) low += floorOf[sizes[cell]];
      lows[n] = low;
      if (low < lowest) lowest = low;
    }
    return { floorOf, lowest };
  }

  /**
   * After `rate`: the guesses that tell something and might beat the budget, the likeliest first.
   * @param {Part} part
   * @param {Codes} guesses
   * @param {number} budget
   */
  hopeful(part, guesses, budget) {
    const { sizes, lows, outcomes } = this;
    const hopeful = [];
    for (let n = 0; n < guesses.length; n++) {
      const row = n * outcomes;
      if (lows[n] >= budget) continue;
      if (sizes[row + this.outcome(guesses[n], part[0])] === part.length) continue;
      const order = rank(sizes, sizes[row + WIN] > 0, row, outcomes);
      hopeful.push({ guess: guesses[n], low: lows[n], order });
    }
    return hopeful.sort((a, b) => a.order - b.order);
  }

  /**
   * Fill `sizes`, and give the most pieces that any guess makes.
   * @param {Part} part
   * @param {Codes} guesses
   */
  #countSizes(part, guesses) {
    const { columns, sizes, answers, outcomes } = this;
    let branching = 0;
    sizes.fill(0, 0, guesses.length * outcomes);
    for (let n = 0; n < guesses.length; n++) {
      const column = guesses[n] * answers;
      const row = n * outcomes;
      let pieces = 0;
      for (let member = 0; member < part.length; member++) {
        const size = sizes[row + columns[column + part[member]]]++;
        pieces += (size - 1) >>> 31; // 1 for a new piece, with no branch to mispredict
      }
      branching = Math.max(branching, pieces - sizes[row + WIN]);
    }
    return branching;
  }
}
