// The least total for a small set of answers, by branch and bound. It takes the steps of
// endgame.py one for one, so both run out of work at the same point.

import { rank } from "./measures.js";
import { representatives, symbolsIn } from "./symmetry.js";
import { WIN } from "./table.js";
import { Tally } from "./tally.js";
import { guessesPerStep } from "./work.js";

/** @import { Symbols } from "./symmetry.js" */
/** @import { Codes, Table } from "./table.js" */
/** @import { Work } from "./work.js" */

/** @typedef {number[]} Part Some of the answers, by their places in the endgame's own list. */

/** Sizes are counted in bytes. */
export const MAX_ANSWERS = 255;

/** The search would have to rate more sets than it was allowed. */
export class OutOfWork extends Error {}

/** @param {Part} part */
const keyOf = (part) => String.fromCharCode(...part);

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

/** In here, a guess is known by its place in `guesses`. */
export class Endgame {
  /** @type {Map<string, number>} */
  #floor = new Map();
  /** @type {Map<string, { total: number, guess: number }>} */
  #solved = new Map();
  /** @type {Map<Symbols, Codes>} */
  #distinct = new Map();
  /** How many scores occur at all, the win left out. */
  #scores = 0;

  /**
   * @param {Table} table
   * @param {Codes} answers
   * @param {boolean} probes Whether any guess may be made, not only the answers.
   * @param {number} ratings How many sets it may rate.
   */
  constructor(table, answers, probes, ratings) {
    this.table = table;
    this.answers = answers;
    this.probes = probes;
    this.ratingsLeft = ratings;
    this.guesses = probes ? table.guesses : answers;
    /** Each answer as a guess. */
    this.own = probes ? answers : answers.map((_, place) => place);
    /** [guess, answer] → outcome. */
    this.columns = new Uint8Array(this.guesses.length * answers.length);
    /** [guess, outcome] → how many answers give it, for the set that was rated last. */
    this.sizes = new Uint8Array();
    this.lows = new Int32Array(this.guesses.length);
  }

  /**
   * The best guess, and what the answers then take.
   * @param {Symbols} used Every symbol of the guesses that led to these answers.
   * @returns {Work<{ guess: number, tally: Tally }>}
   */
  *solve(used) {
    yield* this.#scoreEverything();
    const part = Array.from(this.answers, (_, place) => place);
    yield* this.#total(part, Infinity, used);
    const tally = new Tally();
    this.#play(part, 1, tally);
    return { guess: this.guesses[this.#best(part)], tally };
  }

  /** @returns {Work<void>} */
  *#scoreEverything() {
    const { table, answers, guesses, columns } = this;
    const column = new Uint8Array(answers.length);
    const occurs = new Uint8Array(256);
    const step = guessesPerStep(answers.length);
    for (let guess = 0; guess < guesses.length; guess++) {
      table.column(answers, guesses[guess], column);
      for (let n = 0; n < column.length; n++) {
        columns[guess * column.length + n] = column[n];
        occurs[column[n]] = 1;
      }
      if (guess % step === 0) yield;
    }
    this.#scores = occurs.reduce((sum, flag) => sum + flag) - occurs[WIN];
    this.sizes = new Uint8Array(guesses.length * table.scores.length);
  }

  /**
   * The least total if it is below `budget`; else a floor that is not below it.
   * @param {Part} part
   * @param {number} budget
   * @param {Symbols} used
   * @returns {Work<number>}
   */
  *#total(part, budget, used) {
    const key = keyOf(part);
    const floor = this.#floor.get(key);
    const solved = this.#solved.get(key) ?? (floor === undefined && this.#byFormula(part));
    if (solved) {
      this.#solved.set(key, solved);
      return solved.total;
    }
    if (floor !== undefined && floor >= budget) return floor;
    const total = yield* this.#search(part, budget, used);
    this.#floor.set(key, total);
    return total;
  }

  /**
   * An answer that tells all others apart gives 2n - 1. Nothing else beats 2n.
   * @param {Part} part
   */
  #byFormula(part) {
    const n = part.length;
    if (n <= 2) return { total: 2 * n - 1, guess: this.own[part[0]] };
    if (n > this.#scores + 2) return undefined;
    const counts = part.map((answer) => {
      const start = this.own[answer] * this.answers.length;
      return new Set(part.map((other) => this.columns[start + other])).size;
    });
    const most = Math.max(...counts);
    if (most < n - 1) return undefined;
    return { total: 3 * n - 1 - most, guess: this.own[part[counts.indexOf(most)]] };
  }

  /**
   * @param {Part} part
   * @param {number} budget
   * @param {Symbols} used
   * @returns {Work<number>}
   */
  *#search(part, budget, used) {
    if (this.ratingsLeft < 1) throw new OutOfWork();
    this.ratingsLeft--;
    yield;
    const guesses = this.probes ? this.#distinctGuesses(used) : Uint32Array.from(part);
    // No subset can be split more ways than the set itself.
    const floorOf = floors(this.#countSizes(part, guesses));
    const lowest = this.#findLows(part, guesses, floorOf);
    if (lowest >= budget) return lowest;

    yield;
    let [best, found] = [budget, -1];
    const tried = new Set();
    for (const { guess, low } of this.#hopeful(part, guesses, budget)) {
      if (low >= best) continue;
      const pieces = this.#split(part, guess);
      const partition = pieces.map(keyOf).join("\uffff");
      if (tried.has(partition)) continue;
      tried.add(partition);
      const nowUsed = used | symbolsIn(this.table, this.guesses[guess]);
      const large = pieces.filter((piece) => piece.length > 2);
      const total = yield* this.#totalAfter(large, floorOf, low, best, nowUsed);
      if (total < best) [best, found] = [total, guess];
      yield;
    }
    if (best < budget) this.#solved.set(keyOf(part), { total: best, guess: found });
    return best;
  }

  /** @param {Symbols} used */
  #distinctGuesses(used) {
    const guesses = this.#distinct.get(used) ?? representatives(this.table, this.guesses, used);
    this.#distinct.set(used, guesses);
    return guesses;
  }

  /**
   * Fill `sizes`, and give the most pieces that any guess makes.
   * @param {Part} part
   * @param {Codes} guesses
   */
  #countSizes(part, guesses) {
    const { columns, sizes } = this;
    const [answers, outcomes] = [this.answers.length, sizes.length / this.guesses.length];
    let branching = 0;
    sizes.fill(0, 0, guesses.length * outcomes);
    for (let n = 0; n < guesses.length; n++) {
      const column = guesses[n] * answers;
      const row = n * outcomes;
      let pieces = 0;
      for (let member = 0; member < part.length; member++) {
        pieces += (sizes[row + columns[column + part[member]]]++ - 1) >>> 31;
      }
      branching = Math.max(branching, pieces - sizes[row + WIN]);
    }
    return branching;
  }

  /**
   * Fill `lows` with a floor for each guess, and give the lowest.
   * @param {Part} part
   * @param {Codes} guesses
   * @param {Int32Array} floorOf
   */
  #findLows(part, guesses, floorOf) {
    const { sizes, lows } = this;
    const outcomes = sizes.length / this.guesses.length;
    let lowest = Infinity;
    for (let n = 0; n < guesses.length; n++) {
      let low = part.length;
      for (let cell = n * outcomes + WIN + 1; cell < (n + 1) * outcomes; cell++) {
        low += floorOf[sizes[cell]];
      }
      lows[n] = low;
      if (low < lowest) lowest = low;
    }
    return lowest;
  }

  /**
   * The guesses that tell something and might beat the budget, the likeliest first.
   * @param {Part} part
   * @param {Codes} guesses
   * @param {number} budget
   */
  #hopeful(part, guesses, budget) {
    const { columns, sizes, lows } = this;
    const outcomes = sizes.length / this.guesses.length;
    const hopeful = [];
    for (let n = 0; n < guesses.length; n++) {
      if (lows[n] >= budget) continue;
      const row = n * outcomes;
      if (sizes[row + columns[guesses[n] * this.answers.length + part[0]]] === part.length)
        continue;
      const order = rank(sizes, sizes[row + WIN] > 0, row, outcomes);
      hopeful.push({ guess: guesses[n], low: lows[n], order });
    }
    return hopeful.sort((a, b) => a.order - b.order);
  }

  /**
   * Raise a guess's floor piece by piece: first by a look at each, then by solving each.
   * @param {Part[]} pieces
   * @param {Int32Array} floorOf
   * @param {number} total
   * @param {number} budget
   * @param {Symbols} used
   * @returns {Work<number>}
   */
  *#totalAfter(pieces, floorOf, total, budget, used) {
    const looked = [];
    for (const piece of pieces) {
      const floor = Math.max(yield* this.#total(piece, 0, used), floorOf[piece.length]);
      looked.push({ piece, floor });
      total += floor - floorOf[piece.length];
      if (total >= budget) return total;
    }
    for (const { piece, floor } of looked) {
      total += (yield* this.#total(piece, budget - total + floor, used)) - floor;
      if (total >= budget) break;
    }
    return total;
  }

  /**
   * The pieces without the win, the largest first, then by their lowest answers.
   * @param {Part} part
   * @param {number} guess
   */
  #split(part, guess) {
    /** @type {Map<number, Part>} */
    const pieces = new Map();
    for (const answer of part) {
      const outcome = this.columns[guess * this.answers.length + answer];
      const piece = pieces.get(outcome);
      if (piece) piece.push(answer);
      else pieces.set(outcome, [answer]);
    }
    pieces.delete(WIN);
    return [...pieces.values()].sort((a, b) => b.length - a.length);
  }

  /** @param {Part} part */
  #best(part) {
    return this.#solved.get(keyOf(part))?.guess ?? this.own[part[0]];
  }

  /**
   * @param {Part} part
   * @param {number} turn
   * @param {Tally} tally
   */
  #play(part, turn, tally) {
    const pieces = this.#split(part, this.#best(part));
    if (pieces.flat().length < part.length) tally.add(turn);
    for (const piece of pieces) this.#play(piece, turn + 1, tally);
  }
}
