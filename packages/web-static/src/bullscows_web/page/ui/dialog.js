// A sheet over the page.

import { say } from "../engine/wording.js";
import "./dialog.css";
import { button, h, icon } from "./dom.js";
import { voice } from "./shell.js";

/**
 * Open a modal dialog in place of any other, and give its empty body.
 * @param {string} title
 */
export function openDialog(title) {
  closeDialog();
  const body = h("div", { class: "body", tabindex: 0, role: "group", "aria-label": title });
  const close = button(icon("M6 6l12 12M18 6L6 18"), closeDialog, {
    class: "plain close",
    "aria-label": say("page.close"),
  });
  const top = h("div", { class: "top" }, h("h2", {}, title), close);
  const dialog = h("dialog", { "aria-label": title }, top, body, voice());
  dialog.onclose = () => dialog.remove();
  // Only the backdrop is the dialog itself; the rest is covered by its children.
  dialog.onclick = (event) => void (event.target === dialog && closeDialog());
  document.body.append(dialog);
  dialog.showModal();
  return body;
}

export function closeDialog() {
  const dialog = document.querySelector("dialog");
  dialog?.close();
  dialog?.remove();
}
