// Text as people type it, and text that is safe to show them.

/** What may stand between the symbols of a code. The last two come along with pasted text. */
export const SEPARATORS = " ,\t\r\n\u00a0\u200b\ufeff";
const GAP = new RegExp(`[${SEPARATORS}]+`);

/**
 * Narrow full-width forms and compose accents and Hangul.
 * @param {string} text
 */
export const normalise = (text) =>
  text
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replaceAll("\u3000", " ")
    .normalize("NFC");

/** @param {string} text */
export const foldCase = (text) => text.toLowerCase().replaceAll("ς", "σ");

/** @param {string} text */
export const splitWords = (text) => text.split(GAP).filter(Boolean);

/**
 * The characters that are no separators, each with its combining marks.
 * @param {string} text
 * @returns {string[]}
 */
export const splitLetters = (text) =>
  splitWords(text)
    .join("")
    .match(/.\p{M}*/gsu) ?? [];

/**
 * Spell out control and direction characters, so that a user's text stays text.
 * @param {string} text
 */
export const printable = (text) =>
  text.replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, (character) => {
    return `\\u${character.codePointAt(0)?.toString(16).padStart(4, "0")}`;
  });

/** @param {string} text */
export function shorten(text, limit = 40) {
  const characters = [...text];
  return characters.length <= limit ? text : `${characters.slice(0, limit - 1).join("")}…`;
}

/**
 * Name some symbols briefly: `0–9`, or `red, green, blue`.
 * @param {readonly string[]} symbols
 */
export function span(symbols) {
  const first = symbols[0].codePointAt(0) ?? 0;
  const isRun = symbols.every((symbol, n) => symbol === String.fromCodePoint(first + n));
  if (isRun && symbols.length > 3) return `${symbols[0]}–${symbols.at(-1)}`;
  return shorten(symbols.join(", "), 120);
}
