// Handing text to the player.

import { say } from "../engine/wording.js";
import { fill, h } from "./dom.js";
import { announce } from "./shell.js";

/**
 * Copy text and say so in `note`. Without a clipboard, show it there, selected.
 * @param {string} text
 * @param {HTMLElement} note
 */
export async function copy(text, note) {
  try {
    await navigator.clipboard.writeText(text);
    fill(note, say("page.copied"));
    announce(say("page.copied"));
  } catch {
    const rows = Math.min(6, text.split("\n").length + 1);
    const area = h("textarea", { readonly: true, rows }, text);
    fill(note, h("label", {}, say("page.copy"), area));
    area.focus();
    area.select();
  }
}
