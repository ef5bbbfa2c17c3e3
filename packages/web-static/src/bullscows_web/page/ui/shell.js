// What every page of the site has: the styles, the header, the language, and a voice.

import { language, LANGUAGES, say, setLanguage } from "../engine/wording.js";
import { site } from "../runtime.js";
import "./base.css";
import { button, fill, h, set } from "./dom.js";

/** @type {Record<string, string>} */
const OWN_NAMES = { en: "English", ko: "한국어" };

const SPOKEN_WITHIN_MS = 10000;

/** @type {(() => void)[]} */
const wordings = [];

/** @param {string} name A parameter in this page's address. */
export const parameter = (name) => new URLSearchParams(location.search).get(name);

const wanted = [parameter("lang"), ...navigator.languages].map(
  (tag) => tag?.trim().toLowerCase().split(/[-_.]/)[0],
);
setLanguage(wanted.find((tag) => LANGUAGES.includes(tag ?? "")) ?? LANGUAGES[0]);

/**
 * Note choices in the address, which a reload keeps. Null removes one.
 * @param {Record<string, string | null>} parameters
 */
export function remember(parameters, fragment = location.hash) {
  const address = new URL(location.href);
  for (const [name, value] of Object.entries(parameters)) {
    if (value === null) address.searchParams.delete(name);
    else address.searchParams.set(name, value);
  }
  address.hash = fragment;
  try {
    history.replaceState(null, "", address);
  } catch {
    // A sandboxed frame may not change its address, and the game does not need it to.
  }
}

/**
 * Run `word` now, and again whenever the language changes.
 * @param {() => void} word
 */
export function inEachLanguage(word) {
  wordings.push(word);
  word();
}

/**
 * Put up the header, and give the page's empty `main`.
 * @param {HTMLElement[]} tools Buttons for the header.
 */
export function mountShell(tools = []) {
  const other = () => LANGUAGES[(LANGUAGES.indexOf(language()) + 1) % LANGUAGES.length];
  const switchLanguage = () => {
    setLanguage(other());
    remember({ lang: language() });
    for (const word of wordings) word();
  };
  const heading = h("h1");
  const switcher = button("", switchLanguage, { id: "language", class: "plain" });
  const main = h("main");
  document.body.append(h("header", {}, heading, tools, switcher), main, voice());

  inEachLanguage(() => {
    const title = say("page.title");
    const isGame = site.page === "index";
    document.documentElement.lang = language();
    document.title = isGame ? title : `${say(`${site.page}.title`)} · ${title}`;
    const logo = [h("i", { class: "bull" }), h("i", { class: "cow" })];
    fill(heading, logo, isGame ? title : link("index", title));
    fill(set(switcher, { lang: other() }), OWN_NAMES[other()]);
  });
  return main;
}

/**
 * A link to a page of the site, in the language that the player has chosen.
 * @param {string} page
 * @param {Record<string, string>} parameters
 */
export function link(page, label = say(`${page}.title`), parameters = {}) {
  const query = new URLSearchParams(parameters);
  if (parameter("lang")) query.set("lang", language());
  const search = query.toString();
  return h("a", { href: `${page}.html${search && "?"}${search}` }, label);
}

/** A live region. A dialog needs its own, since all outside of it is inert. */
export const voice = () =>
  h("div", { class: "voice unseen", role: "status", "aria-atomic": "false" });

/**
 * Have a screen reader say something, once.
 * @param {string} text
 */
export function announce(text) {
  const region = document.querySelector("dialog[open] .voice") ?? document.querySelector(".voice");
  // Added and not put in place of the last, which may not have been spoken yet.
  const line = region?.appendChild(h("p", {}, text));
  setTimeout(() => line?.remove(), SPOKEN_WITHIN_MS);
}
