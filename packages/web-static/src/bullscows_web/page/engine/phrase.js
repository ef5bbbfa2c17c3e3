// Messages as values, to be worded later in the reader's language.

import { LoadError } from "../runtime.js";

/** A message key with its values. Bad input is thrown as one. */
export class Phrase {
  /**
   * @param {string} key
   * @param {Record<string, unknown>} values
   */
  constructor(key, values = {}) {
    this.key = key;
    this.values = values;
  }

  /** Of a refusal: `too_long`, `symbol`, `length`, `repeated`, `leading_zero` or `word`. */
  get code() {
    return this.key.split(".")[1];
  }
}

/**
 * Anything that was thrown, as something to tell the player.
 * @param {unknown} error
 */
export function asPhrase(error) {
  if (error instanceof Phrase) return error;
  if (error instanceof LoadError) return new Phrase("page.unloaded");
  console.error(error);
  return new Phrase("{reason}", { reason: error });
}
