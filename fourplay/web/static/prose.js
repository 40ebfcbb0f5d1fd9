// The engine's lines, notes and offers, and the frame that every screen has.

/** @import {Child} from "./dom.js" */
/** @import {Catalog, Line, Note, Offer, Request, Said, Table} from "./types.js" */
import { go, hashOf, send, state } from "./client.js";
import { all, CHILI, closeSheet, fill, form, h, iconButton, input, sheet } from "./dom.js";

/** @type {Record<string, (text: string) => Child>} */
const PARTS = {
  prose: (text) => text,
  typed: (text) => h("kbd", { translate: "no" }, text),
  letters: (text) => h("bdi", { translate: "no" }, text),
  chili: (text) => h("bdi", { translate: "no" }, text, h("img.pepper", { src: CHILI, alt: " Chili Pepper" })),
};

/** A sentence with its cards and words set apart. In a bare string, only `what is typed` is. */
export function rich(/** @type {Said | string} */ said) {
  if (typeof said === "string") return said.split("`").map((text, at) => (at % 2 ? PARTS.typed(text) : text));
  return said.parts?.map(([kind, text]) => PARTS[kind](text)) ?? [said.text];
}

/** A word that gives its meaning at a tap. @param {string} text */
export function word(text) {
  return h("button.word", { dir: "auto", translate: "no", onclick: () => define([text]) }, text);
}

/** @param {Line[]} rows */
export function lines(rows) {
  const quiet = (/** @type {string} */ text) => text && h("span.quiet", {}, text);
  return rows.map((line) => {
    const { label, tone, words } = line;
    const groups = words.map((group) => [quiet(group.before), ...group.words.map(word), quiet(group.after)]);
    const listed = groups.length > 1 ? groups.map((group) => h("span.group", {}, group)) : groups[0];
    const heading = label.trim() && h("b", {}, rich(label), " ");
    return listed ? h("p.line.words", {}, heading, listed) : h(`p.line.${tone}`, {}, heading, rich(line));
  });
}

/** @param {Offer[]} given @param {(request: Request) => unknown} take */
export function offers(given, take) {
  return given.map(({ label, assists, request }) => {
    const text = h("span", {}, rich(label), assists && h("small", {}, "counts as assistance"));
    return h("button.offer", { "data-key": label, onclick: () => take(request) }, text);
  });
}

/** @param {Note} told @param {(request: Request) => unknown} take */
export function note(told, take) {
  const ways = told.offers.length > 0 && h("span.answers", {}, offers(told.offers, take));
  return h(`p.note.${told.kind}`, {}, rich(told), " ", ways);
}

/** @param {string[]} words */
export async function define(words) {
  const reply = words.length ? await send({ command: "define", words }) : null;
  const box = input({ name: "word", "aria-label": "Word to look up", placeholder: "Look up a word" });
  const search = form(
    (typed) => define(typed.word.split(" ").filter(Boolean)),
    box,
    h("button", {}, "Look up"),
  );
  sheet("Meanings", lines(reply?.answer?.lines ?? []), reply?.error && note(reply.error, start), search);
  if (words.length) all("dialog .stack")[0].focus(); // Or a phone's keyboard would cover the meaning.
}

/**
 * Send a command that opens a game, and go to the table.
 * @param {Request} request
 * @returns {Promise<boolean | void>} Whether it did. With `replace`, Back does not return to this screen.
 */
export async function start(request, { replace = false } = {}) {
  if (request.command === "games") return go("#/history");
  const from = location.hash;
  const reply = await send(request);
  const movedOn = request.seen && reply?.table && reply.table.position !== request.seen;
  if (reply?.error && !movedOn) return sheet("That did not work", note(reply.error, start));
  if (!reply?.table || reply.cancelled || location.hash !== from) return false;
  state.untold = reply;
  if (replace) location.replace(hashOf(reply.table));
  else go(hashOf(reply.table));
  return true;
}

/**
 * For a control whose label does not say so: ask first if its command would make the game assisted.
 * @param {Request} request @param {(request: Request) => unknown} take
 */
export function withConsent(request, take) {
  const { warnings, labels } = /** @type {Table} */ (state.table);
  const { command } = request;
  if (!warnings[command]) return take(request);
  const title = command === "hint" ? "Show the move" : labels[command];
  const agree = h("button.primary", { onclick: () => take(request) }, title);
  // Cancel comes last, where one more tap on the tools would land.
  sheet(`${title}?`, h("p", {}, warnings[command]), agree, h("button", { onclick: closeSheet }, "Cancel"));
  agree.focus();
}

/** Make a screen from what the forms offer. @param {string} title @param {(catalog: Catalog) => Child[]} parts */
export async function withCatalog(title, parts) {
  const reply = await send({ command: "catalog" });
  return (
    reply && page(title, reply.error && note(reply.error, start), reply.catalog ? parts(reply.catalog) : [])
  );
}

/** It shows only while a command is slow. */
export function working() {
  // Any command cancels the search ahead of it.
  const stop = h("button", { onclick: () => send({ command: "peek" }) }, "Stop");
  return h("div.working", {}, h("span.spinner"), "Working", stop);
}

/** @param {string} title @param {Child} subtitle @param {Child} [last] */
export function topBar(title, subtitle, last) {
  document.title = `${title} · fourplay`;
  const heading = h("h1", { tabindex: -1 }, title, subtitle && h("small", {}, subtitle));
  return h(
    "header.bar",
    {},
    iconButton("home", "First screen", { href: "#/menu" }),
    heading,
    last || h("span"),
  );
}

/** A screen that may scroll. @param {string} title @param {...(Child | Child[])} children */
export function page(title, ...children) {
  return h("div.page", {}, topBar(title, null), h("div.stack", {}, ...children), working());
}

/** What some signs mean. A line may break only at the two spaces that part them. @param {string} text */
export function legend(text) {
  return h(
    "p.legend.quiet",
    {},
    text.split("  ").map((part) => h("span", {}, part)),
  );
}

/** Show text in an element for a moment. @param {HTMLElement} element @param {string} text */
export function flash(element, text) {
  const before = [...element.childNodes];
  fill(element, text);
  setTimeout(() => fill(element, before), 1500);
}
