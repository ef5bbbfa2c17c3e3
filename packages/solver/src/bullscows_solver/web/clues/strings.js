// Text as the core's reader sees it, where JavaScript's own idea of it differs.

/** The inside of a character class. Python's `\s` has a few more than ours, and no U+FEFF. */
export const SPACE = "\\p{White_Space}\\x1c-\\x1f";

const IS_SPACE = new RegExp(`[${SPACE}]`, "u");

/**
 * Text to match as it stands in a Unicode pattern, in a character class too.
 * @param {string} text
 */
export const escaped = (text) =>
  text.replace(/[\\^$.*+?()[\]{}|/-]/g, (mark) => `\\x${mark.charCodeAt(0).toString(16)}`);

/**
 * Without these characters at either end; by default, without white space.
 * @param {string} text
 * @param {string} [characters]
 */
export function strip(text, characters) {
  /** @param {string} character */
  const isCut = (character) => characters?.includes(character) ?? IS_SPACE.test(character);
  let [start, end] = [0, text.length];
  while (start < end && isCut(text[start])) start++;
  while (start < end && isCut(text[end - 1])) end--;
  return text.slice(start, end);
}

/** The inside of a class like Python's `\w`, which takes the letters and digits of every script. */
export const WORD = "\\p{L}\\p{N}_";

/**
 * Whether it is all digits of any script, raised and circled ones included.
 * @param {string} text
 */
export const isDigits = (text) =>
  text !== "" && [...text].every((character) => /^\p{Nd}$/u.test(character.normalize("NFKC")));

/** @param {string} text */
export const beginsWithDigit = ([first = ""]) => isDigits(first);
