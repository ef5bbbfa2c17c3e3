// Lists of codes, packed so that a million of them can be judged in a blink.

/** @typedef {readonly string[]} Code One symbol for each position. */

export class CodeList {
  /**
   * @param {readonly string[]} symbols
   * @param {number} length
   * @param {Uint16Array} cells Code after code, each symbol as its index in `symbols`.
   */
  constructor(symbols, length, cells) {
    this.symbols = symbols;
    this.length = length;
    this.cells = cells;
    this.size = cells.length / length;
  }

  /**
   * @param {number} index
   * @returns {Code}
   */
  at(index) {
    const start = index * this.length;
    return Array.from(this.cells.subarray(start, start + this.length), (n) => this.symbols[n]);
  }

  /**
   * Where a code stands, or -1.
   * @param {Code} code
   */
  indexOf(code) {
    const wanted = code.map((symbol) => this.symbols.indexOf(symbol));
    for (let index = 0; index < this.size; index++) {
      let place = 0;
      while (place < this.length && this.cells[index * this.length + place] === wanted[place]) {
        place++;
      }
      if (place === this.length) return index;
    }
    return -1;
  }
}

/**
 * How many codes take one of `choices` at each position.
 * @param {readonly Code[]} choices
 * @param {boolean} distinct No symbol repeats. Every position but the first then offers all.
 */
export const countCodes = (choices, distinct) =>
  choices.reduce((size, own, place) => size * Math.max(0, own.length - (distinct ? place : 0)), 1);

/**
 * Those codes, ascending.
 * @param {readonly string[]} symbols
 * @param {readonly Code[]} choices
 * @param {boolean} distinct
 */
export function allCodes(symbols, choices, distinct) {
  const { length } = choices;
  const offered = choices.map((own) => own.map((symbol) => symbols.indexOf(symbol)));
  const cells = new Uint16Array(countCodes(choices, distinct) * length);
  const code = new Uint16Array(length);
  const taken = new Uint8Array(symbols.length);
  let end = 0;

  /** @param {number} place */
  function extend(place) {
    for (const symbol of offered[place]) {
      if (distinct && taken[symbol]) continue;
      code[place] = symbol;
      taken[symbol] = 1;
      if (place + 1 < length) extend(place + 1);
      else for (let n = 0; n < length; n++) cells[end++] = code[n];
      taken[symbol] = 0;
    }
  }

  extend(0);
  return new CodeList(symbols, length, cells);
}
