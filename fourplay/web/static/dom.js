// Making elements. Text only ever goes in as text nodes, so nothing in a word list can become markup.

import { spendTap } from "./taps.js";

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, unknown>} Attributes */

export const CHILI = new URL("chili.svg", import.meta.url).href;
const SVG_TAGS = new Set(["svg", "path", "circle", "rect"]);

/** @type {Record<string, string>} */
const ICONS = {
  home: "M4 11l8-7 8 7M6 10v10h12V10",
  rules: "M12 3a9 9 0 100 18 9 9 0 000-18M9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1.2-1.5 2.5M12 17v.1",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
  hint: "M9 17h6c0-3 3-4 3-8A6 6 0 006 9c0 4 3 5 3 8M10 21h4",
  follow: "M5 13l4 4L19 7",
  words: "M4 6h16M4 12h16M4 18h9",
  more: "M4.5 12h1M11.5 12h1M18.5 12h1",
  close: "M6 6l12 12M18 6L6 18",
  enter: "M20 5v8H5M9 9l-4 4 4 4",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4",
  history: "M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3 3",
  statistics: "M5 20v-8M12 20V4M19 20V9",
  wordbook: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  lists: "M12 16V4M7 9l5-5 5 5M4 16v4h16v-4",
  new: "M12 5v14M5 12h14",
  companion: "M9 3h11v15H9zM5 7v14h11",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
};

/**
 * @param {string} selector A tag and its classes, as in "p.quiet".
 * @param {Attributes} attributes A name such as "onclick" adds a listener, and "--x" sets a CSS variable.
 * @param {...(Child | Child[])} children
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".").filter(Boolean);
  const namespace = `http://www.w3.org/${SVG_TAGS.has(tag) ? "2000/svg" : "1999/xhtml"}`;
  const element = /** @type {HTMLElement} */ (document.createElementNS(namespace, tag));
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === undefined) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  return fill(element, ...children);
}

/**
 * Replace an element's children. The focus stays with whichever has the same `data-key`.
 * @param {HTMLElement} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  const focused = document.activeElement;
  const key = focused instanceof HTMLElement && element.contains(focused) && focused.dataset.key;
  const present = children.flat().filter((child) => child || child === 0);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : String(child))));
  if (key) all(`[data-key="${CSS.escape(key)}"]`, element)[0]?.focus();
  return element;
}

/** @param {string} selector @param {ParentNode} within */
export function all(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/** @param {string} name */
export function icon(name) {
  return h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: ICONS[name] }));
}

/** @param {string} name @param {string} label @param {Attributes} attributes With `href`, it is a link. */
export function iconButton(name, label, attributes) {
  const tag = attributes.href ? "a.round" : "button.round";
  return h(tag, { "aria-label": label, title: label, "data-key": name, ...attributes }, icon(name));
}

/** @param {(values: Record<string, string>) => unknown} submit @param {...(Child | Child[])} children */
export function form(submit, ...children) {
  const element = /** @type {HTMLFormElement} */ (h("form", {}, ...children));
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    submit(Object.fromEntries([...new FormData(element)].map(([name, value]) => [name, String(value)])));
  });
  return element;
}

/** A box for words and cards, which a phone must not correct. @param {Attributes} attributes */
export function input(attributes) {
  const plain = { autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: "false" };
  return /** @type {HTMLInputElement} */ (h("input", { ...plain, dir: "auto", ...attributes }));
}

/** @param {string} label @param {HTMLElement} control */
export function field(label, control) {
  return h("label.field", {}, h("span", {}, label), control);
}

/** @param {Attributes} attributes @param {string[][]} options Each is a value, and perhaps its label. */
export function select(attributes, options, chosen = "") {
  const items = options.map(([value, label]) =>
    h("option", { value, selected: value === chosen }, label ?? value),
  );
  return h("select", attributes, items);
}

/** @param {File} file @returns {Promise<string | null>} Null if it cannot be read, as a folder cannot. */
export function base64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.error ? null : (String(reader.result).split("base64,")[1] ?? ""));
    reader.readAsDataURL(file);
  });
}

/** Tell a screen reader. @param {(string | undefined | false)[]} parts */
export function announce(parts) {
  all("#spoken")[0].textContent = parts.filter(Boolean).join("\n");
}

/** Open a sheet over the page. @param {string} title @param {...(Child | Child[])} children */
export function sheet(title, ...children) {
  const dialog = /** @type {HTMLDialogElement} */ (all("dialog")[0]);
  const close = iconButton("close", "Close", { onclick: closeSheet });
  const body = h("div.stack", { tabindex: 0, role: "group", "aria-label": title }, ...children);
  fill(dialog, h("header", {}, h("h2", { id: "sheet-title" }, title), close), body);
  dialog.onclick = (event) => {
    if (event.target === dialog) closeSheet();
  };
  if (!dialog.open) dialog.showModal();
  spendTap();
  if (!history.state?.sheet) history.pushState({ ...history.state, sheet: true }, "");
  sheetAddress = location.hash;
  (all("input", body)[0] ?? body).focus();
}

export function closeSheet() {
  const dialog = document.querySelector("dialog");
  if (dialog?.open) spendTap();
  dialog?.close();
}

// A sheet has an entry in the history, so that Back closes it. One that was closed some other way leaves its
// entry behind, and Back passes over that.

/** Where the current entry is, if it is a sheet's. */
let sheetAddress = history.state?.sheet ? location.hash : null;

addEventListener("popstate", () => {
  const leftASheet = sheetAddress === location.hash && !history.state?.sheet;
  sheetAddress = history.state?.sheet ? location.hash : null;
  if (all("dialog[open]").length) closeSheet();
  else if (leftASheet) history.back();
});

/** What was stored, for a browser that blocks its storage. It lasts until a reload. */
const unstored = new Map();

/** @param {string} key @returns {string} */
export function stored(key) {
  try {
    return unstored.get(key) ?? localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} key @param {string} text */
export function store(key, text) {
  try {
    localStorage.setItem(key, text);
  } catch {
    unstored.set(key, text);
  }
}
