// A text field with a button, and a line for what is wrong with it.

import { asPhrase } from "bullscows/engine/phrase.js";
import { say } from "bullscows/engine/wording.js";
import { fill, h, set } from "bullscows/ui/dom.js";
import { announce } from "bullscows/ui/shell.js";

/** For text that is no prose. */
export const VERBATIM = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };

/**
 * The line that tells what is wrong with a field, until that is edited.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
export function problemLine(field) {
  const element = h("p", { id: `${field.id}-problem`, class: "problem" });
  /** @param {string} text */
  function show(text) {
    fill(element, text || null);
    set(field, { "aria-invalid": Boolean(text) });
    if (text) announce(text);
  }
  set(field, { "aria-describedby": element.id, oninput: () => show("") });
  return { element, show };
}

/**
 * @param {string} id
 * @param {string} label
 * @param {string} action
 * @param {(text: string) => void} submit Throws a refusal.
 */
export function lineForm(id, label, action, submit) {
  const field = h("input", { id, ...VERBATIM });
  const problem = problemLine(field);
  const element = h(
    "form",
    { class: "line" },
    h("label", { for: id, class: "note" }, label),
    h("div", {}, field, h("button", {}, action)),
    problem.element,
  );
  element.onsubmit = (event) => {
    event.preventDefault();
    try {
      submit(field.value);
    } catch (error) {
      problem.show(say(asPhrase(error)));
      problem.element.scrollIntoView({ block: "nearest" });
    }
  };
  return { element, field };
}
