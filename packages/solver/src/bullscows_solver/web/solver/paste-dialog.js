// Taking many clues at once, from the clipboard or from a file.

import { readText } from "bullscows/engine/files.js";
import { asPhrase, Phrase } from "bullscows/engine/phrase.js";
import { say } from "bullscows/engine/wording.js";
import { closeDialog, openDialog } from "bullscows/ui/dialog.js";
import { button, fill, h } from "bullscows/ui/dom.js";
import { MAX_CLUES, readClues } from "../clues/clues.js";
import { findImpossible, fitsSwapped, swap } from "../engine/diagnosis.js";
import { perform } from "../engine/work.js";
import { problemLine, VERBATIM } from "./line-form.js";
import { swappedLine } from "./narration.js";

/** @import { Clue } from "bullscows/engine/puzzle.js" */
/** @import { Solver } from "../engine/solver.js" */
/** @import { Work } from "../engine/work.js" */
/** @import { Session } from "./session.js" */

const MAX_MEGABYTES = 1;

/**
 * @param {Session} session
 * @param {Solver} solver
 * @param {string} text What the field holds at first.
 */
export function openPasteDialog(session, { puzzle, rules }, text = "") {
  const { clues: existing } = session.question;
  const body = openDialog(say("solver.paste"));
  const example = `${rules.format(puzzle.answers.at(0))}:1,0`;
  const field = h("textarea", { id: "pasted", rows: 7, placeholder: example, ...VERBATIM });
  const problem = problemLine(field);
  const repair = h("div", { class: "buttons" });
  /** @type {object | undefined} The reading that is under way. */
  let latest;

  /**
   * @param {readonly Clue[]} kept
   * @returns {Work<void>}
   */
  function* take(kept) {
    if (new Blob([field.value]).size > MAX_MEGABYTES * 1e6) throw tooLarge();
    const clues = yield* readClues(puzzle, field.value);
    if (!clues.length) throw new Phrase("solver.paste_empty", { example });
    if (kept.length + clues.length > MAX_CLUES) {
      throw new Phrase("clue.too_many", { limit: MAX_CLUES });
    }
    const impossible = yield* findImpossible(puzzle, clues);
    if (!impossible) return save(kept, clues);
    if (!(yield* fitsSwapped(puzzle, clues))) throw impossible;
    const turn = () => save(kept, clues.map(swap));
    fill(repair, button(say("solver.swap"), turn, { id: "swap-pasted" }));
    throw new Phrase("{cause} {hint}", { cause: impossible, hint: swappedLine(rules) });
  }

  /** @type {(kept: readonly Clue[], clues: Clue[]) => void} */
  function save(kept, clues) {
    closeDialog();
    session.change({ clues: [...kept, ...clues] }, say("solver.read", { n: clues.length }));
  }

  /** @param {unknown} error */
  const complain = (error) => problem.show(say(asPhrase(error)));

  /** @param {readonly Clue[]} kept */
  function submit(kept) {
    const reading = (latest = {});
    fill(repair);
    perform(take(kept), () => body.isConnected && latest === reading).catch(complain);
  }

  /** @param {string} text */
  function put(text) {
    field.value = text;
    field.dispatchEvent(new Event("input"));
    field.focus();
  }

  const chooser = h("input", { id: "file", type: "file", hidden: true });
  chooser.onchange = () => {
    const [file] = chooser.files ?? [];
    if (file) readText(file, MAX_MEGABYTES).then(put, complain);
    chooser.value = "";
  };
  field.addEventListener("input", () => fill(repair));
  field.onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) submit(existing);
  };
  const actions = [
    button(say("solver.paste_add"), () => submit(existing), { id: "take", class: "primary" }),
    existing.length > 0 && button(say("solver.paste_replace"), () => submit([]), { id: "replace" }),
    button(say("solver.paste_file"), () => chooser.click()),
  ];
  const label = h("label", { for: field.id, class: "note" }, say("solver.paste_label"));
  fill(
    body,
    label,
    field,
    problem.element,
    repair,
    h("div", { class: "buttons" }, actions),
    chooser,
  );
  // A browser takes seconds to lay out a huge text.
  const isTooLarge = text.length > MAX_MEGABYTES * 1e6;
  put(isTooLarge ? "" : text);
  if (isTooLarge) complain(tooLarge());
}

const tooLarge = () => new Phrase("solver.paste_large", { limit: MAX_MEGABYTES });
