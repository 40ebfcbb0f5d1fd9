// The engine's lines, notes and offers, and the frame that every screen has.

/** @import {Child} from "./dom.js" */
/** @import {Line, Note, Offer, Request} from "./types.js" */
import { go, hashOf, send, state } from "./client.js";
import { all, fill, form, h, iconButton, input, sheet } from "./dom.js";

const LEFTWARD = String.raw`[\p{Script=Hebrew}\p{Script=Arabic}]+`;
const SET_APART = new RegExp(`(\`[^\`]+\`|(?:___ ?)?${LEFTWARD}(?:[ _,]+${LEFTWARD})*(?: ?___)?)`, "u");

/** Set `notation` as keys, and keep a right-to-left phrase, gaps and all, in its own order. @param {string} text */
export function rich(text) {
  return text.split(SET_APART).map((part, index) => {
    if (index % 2 === 0) return part;
    return part.startsWith("`") ? h("kbd", {}, part.slice(1, -1)) : h("bdi", {}, part);
  });
}

/** A word that gives its meaning at a tap. @param {string} text */
export function word(text) {
  return h("button.word", { dir: "auto", onclick: () => define([text]) }, text);
}

/** @param {Line[]} rows */
export function lines(rows) {
  const quiet = (/** @type {string} */ text) => text && h("span.quiet", {}, text);
  return rows.map(({ text, label, tone, words }) => {
    const groups = words.map((group) => [quiet(group.before), ...group.words.map(word), quiet(group.after)]);
    const listed = groups.length > 1 ? groups.map((group) => h("span.group", {}, group)) : groups[0];
    const heading = label.trim() && h("b", {}, rich(label), " ");
    return listed ? h("p.line.words", {}, heading, listed) : h(`p.line.${tone}`, {}, heading, rich(text));
  });
}

/** @param {Offer[]} given @param {(request: Request) => unknown} take */
export function offers(given, take) {
  return given.map(({ label, request }) => {
    return h("button.offer", { "data-key": label, onclick: () => take(request) }, rich(label));
  });
}

/** @param {Note} told @param {(request: Request) => unknown} take */
export function note(told, take) {
  return h(`p.note.${told.kind}`, {}, rich(told.text), " ", offers(told.offers, take));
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

/** Send a command that opens a game, and go to the table. @param {Request} request */
export async function start(request) {
  if (request.command === "games") return go("#/history");
  const reply = await send(request);
  const movedOn = request.seen && reply?.table && reply.table.position !== request.seen;
  if (reply?.error && !movedOn) sheet("That did not work", note(reply.error, start));
  else if (reply?.table && !reply.cancelled) {
    state.untold = reply;
    go(hashOf(reply.table));
  }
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

/** Show text in an element for a moment. @param {HTMLElement} element @param {string} text */
export function flash(element, text) {
  const before = [...element.childNodes];
  fill(element, text);
  setTimeout(() => fill(element, before), 1500);
}
