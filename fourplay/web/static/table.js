// The game in play: the board, what the engine has said, and the controls.

/** @import {Reply, Request, Table} from "./types.js" */
import { board } from "./boards.js";
import { go, hashOf, send, state } from "./client.js";
import { all, announce, closeSheet, field, fill, form, h, icon, iconButton, input, sheet } from "./dom.js";
import { listen } from "./gestures.js";
import { animated } from "./motion.js";
import { define, lines, note, offers, page, rich, start, topBar, working } from "./prose.js";
import { resultCard, shareButton } from "./result.js";

const WATCH_EVERY = 1500; // Milliseconds between looks for a move made elsewhere.

const top = h("div.top-bar");
const felt = h("div.felt");
const talk = h("div.talk", { tabindex: 0, role: "group", "aria-label": "Messages" });
const box = input({ name: "text", id: "entry", enterkeyhint: "go" });
const entry = form(
  submit,
  box,
  iconButton("close", "Clear", { type: "button", onclick: clear }),
  iconButton("enter", "Enter", {}),
);
const pad = h("div.pad");
const tools = h("nav.tools", { "aria-label": "Commands" });
const screen = h("div.table", {}, top, felt, h("div.panel", {}, talk, entry, pad, tools), working());
entry.className = "entry";

/** The places whose cards are picked, in order. @type {string[]} */
let picked = [];
/** What is drawn. @type {Table} */
let table;
/** The reply whose notes are on show. @type {Reply | null} */
let told = null;
let thinking = false;
/** The requests that await a reply. One that is sent again meanwhile, as by a double click, is dropped. */
const awaited = new Set();

/** @param {Request} request The command that opens the game. */
export async function tableScreen(request) {
  const hash = location.hash;
  const { untold } = state;
  state.untold = null;
  const reply = untold ?? (await send(request));
  if (reply?.table && hash !== location.hash && isOnShow()) show(reply); // It overtook a later visit.
  if (!reply || hash !== location.hash) return null;
  if (reply.cancelled) return page("Stopped", h("a.button", { href: "#/" }, "Back to the game"));
  if ((reply.error && !untold) || !state.table) {
    if (request.command === "show" && reply.error?.offers.length) return location.replace("#/menu");
    return page("No game here", reply.error && note(reply.error, start));
  }
  history.replaceState(null, "", hashOf(state.table));
  fill(felt);
  fill(all("main")[0], screen); // The messages are measured as they are drawn.
  show(reply, true);
  return screen;
}

/** Once the address has changed, a late reply must not bring the old game back. */
function isOnShow() {
  return screen.isConnected && location.hash === hashOf(table);
}

/**
 * @param {Request} request
 * @param {string} seen The position on show when the player chose this. In any other it is refused.
 */
async function act(request, seen = table.position) {
  closeSheet();
  if (request.command === "review") return go(`#/review/${encodeURI(seen)}`);
  if (request.command === "games") return go("#/history");
  if (request.questions) return ask(request, seen);
  const key = JSON.stringify([request, seen]);
  if (awaited.has(key)) return null;
  awaited.add(key);
  const reply = await send({ ...request, seen }).finally(() => awaited.delete(key));
  if (!reply || reply.cancelled || !isOnShow()) return reply;
  if (reply.answer?.lines.length && !reply.answer.in_scene) {
    const take = (/** @type {Request} */ next) => act(next, seen);
    sheet(table.labels[request.command], lines(reply.answer.lines), offers(reply.answer.offers, take));
  } else if (request.command !== "result") told = reply; // What was said before is out of date.
  show(reply);
  return reply;
}

/** A form for a command's parameters. @param {Request} request @param {string} seen */
function ask({ command, title, questions }, seen) {
  const fields = Object.entries(questions ?? {}).map(([name, text]) => field(text, input({ name })));
  const run = (/** @type {Record<string, string>} */ texts) => act({ command, ...texts }, seen);
  sheet(String(title), form(run, fields, h("button.primary", {}, String(title))));
  return null;
}

/** Draw the latest table, with what a reply has to say. @param {Reply} reply */
function show(reply, opening = false) {
  const before = opening ? null : table;
  table = /** @type {Table} */ (state.table);
  const { scene } = table;
  const moved = table.position !== before?.position;
  const news = reply.notes.length > 0 || reply.error;
  if (before?.unsaved && !table.unsaved) told = reply; // The warning is out of date.
  if (moved || news) {
    told = reply;
    picked = [];
    if (moved || !table.question) box.value = opening || box.dataset.tapped ? "" : box.value;
  }
  if (hashOf(table) !== location.hash) history.pushState(null, "", hashOf(table));
  draw();

  const changed = Object.keys(scene.spoken).filter((at) => scene.spoken[at] !== before?.scene.spoken[at]);
  const said = all("p", talk).map((line) => line.textContent ?? "");
  const advised = table.advice[0]?.text !== before?.advice[0]?.text;
  if (moved || news || advised) announce([...said, ...changed.map((at) => scene.spoken[at]), table.ending]);
  if (table.settled && !before?.settled) all(".result", felt)[0]?.focus();
  if (moved && table.settled && table.result?.awaits_rating) act({ command: "result" });
  else if (table.awaits_aid) think();
}

/** Ask for the aids that take a search, and learn what other windows have done. */
async function think() {
  if (thinking) return;
  thinking = true;
  const reply = await send({ command: "think", seen: table.position }, !table.awaits_aid);
  thinking = false;
  if (!reply?.table || !isOnShow()) return;
  if (state.table?.position !== table.position) closeSheet(); // It was for another position.
  if (reply.notes.length || JSON.stringify(state.table) !== JSON.stringify(table)) show(reply);
  else if (table.awaits_aid && reply.cancelled) think();
}

function draw() {
  const { scene, lesson, result, question } = table;
  const subtitle = lesson ? `${lesson.done} of ${lesson.steps} steps` : `${scene.deal} · ${scene.standing}`;
  const rules = iconButton("rules", "Rules", {
    onclick: () => act({ command: "rules", words: [scene.game] }),
  });
  const progress = h("div.progress", {
    "--done": lesson ? lesson.done / lesson.steps : scene.gains / scene.total,
  });
  fill(top, topBar(lesson?.title ?? scene.title, subtitle, rules), progress);
  screen.toggleAttribute("data-no-cards", Boolean(question) && !table.cards_asked);
  screen.toggleAttribute("data-words", scene.may_type_words || Boolean(question));
  screen.dataset.position = table.position;
  screen.dataset.state = table.settled ? "settled" : question ? "asking" : lesson ? "lesson" : scene.status;
  if (table.settled && result) fill(felt, resultCard(result, table.ending, offers(table.next_steps, act)));
  else if (!isDragging()) animated(felt, () => fill(felt, board(scene, picked)));
  box.placeholder = question ? "Name the cards" : "Type a word or a move";
  box.ariaLabel = question || box.placeholder;
  box.inputMode = question ? "none" : "text"; // The pad takes the place of a phone's keyboard.
  const erase = iconButton("back", "Erase", {
    onclick: () => (box.value = box.value.trimEnd().slice(0, -1)),
  });
  fill(pad, question ? [...table.keys.map(padKey), erase] : []);
  const more = h("button", { "data-key": "more", onclick: openMore }, icon("more"), "More");
  const third = table.actions.includes("correct") ? "follow" : "words";
  fill(tools, ["undo", "redo", "hint", third].map(tool), more);
  drawTalk();
}

function drawTalk() {
  const { lesson, ending, settled, question, unsaved } = table;
  const notes = [...(told?.error ? [{ ...told.error, kind: "error" }] : []), ...(told?.notes ?? [])];
  if (table.lost && !notes.length) notes.push(table.lost);
  const playOn = { label: table.labels.play_on, request: { command: "play_on" } };
  fill(
    talk,
    unsaved && h("p.note.error", {}, unsaved),
    question && h("p.lead", {}, rich(question)),
    notes.map((each) => each.text !== unsaved && note(each, act)),
    table.answers.length > 0 && h("p.answers", {}, offers(table.answers, act)),
    told?.choices.length ? h("p.choices", {}, offers(told.choices, act)) : null,
    lesson &&
      h("p.lead", {}, rich(lesson.text), " ", lesson.done === lesson.steps && offers([playOn], act)[0]),
    ending && !settled && h("p.lead", {}, rich(ending), " ", offers(table.next_steps, act)),
    table.invitation && h("p.quiet", {}, table.invitation),
    lines([...table.advice, ...table.aids]),
  );
  if (!talk.childElementCount) talk.append(h("div.quiet", {}, table.guide));
  const notation = table.notation.flatMap(([typed, meaning]) => [
    h("kbd", {}, typed),
    h("span", {}, meaning),
  ]);
  if (!ending && !question) talk.append(h("div.notation.quiet", {}, notation));
  talk.scrollTop = 0;
  screen.classList.remove("wordy");
  screen.classList.toggle("wordy", talk.scrollHeight > talk.clientHeight + 1);
}

/** @param {string} command */
function tool(command) {
  const idle =
    !table.actions.includes(command) || (Boolean(table.lesson || table.question) && command !== "undo");
  const attributes = {
    "data-key": command,
    "aria-disabled": String(idle),
    onclick: () => idle || act({ command }),
  };
  return h("button", attributes, icon(command), table.labels[command]);
}

/** @param {Table["keys"][0]} key */
function padKey({ text, name, ends }) {
  const onclick = () => {
    box.value += text + (ends && table.cards_asked > 1 ? " " : "");
    if (ends && table.cards_asked === 1) entry.requestSubmit();
  };
  const face = text === "*" ? h("img", { src: "chili.svg", alt: "" }) : text;
  return h("button", { "aria-label": name, "data-key": text, onclick }, face);
}

function openMore() {
  const { menu, lesson, result, ending, settled, position } = table;
  const button = (/** @type {string} */ label, /** @type {() => unknown} */ onclick) =>
    h("button", { onclick }, label);
  const notOnTheBar = menu.filter(({ request }) => !all(`[data-key=${request.command}]`, tools).length);
  const choices = h(
    "div.menu",
    {},
    !lesson && notOnTheBar.map(({ label, request }) => button(label, () => act(request, position))),
    result &&
      !settled &&
      button(table.labels.result, () => sheet(result.heading, resultCard(result, ending))),
    button(table.labels.define, () => define([])),
    shareButton("Link to this deal", location.href),
    h("a.button", { href: "#/settings" }, "Level and settings"),
  );
  sheet("This game", choices);
}

async function submit() {
  const text = box.value;
  if (box.dataset.tapped && picked.length) return act({ command: "spell", words: picked });
  if (!text.trim()) return;
  box.value = "";
  const reply = await act({ command: "move", text });
  if (!box.value && (!reply || (reply.error && table.question))) box.value = text; // It can be mended.
  // A long message takes the box's room once it is left. Were that by a tap, the button tapped would jump away.
  if (!box.value && !table.question && screen.matches(".wordy")) talk.focus();
}

function clear() {
  box.value = "";
  pick([]);
}

/** The letters of the picked places are spelled out in the box. @param {string[]} places */
function pick(places) {
  const { layout } = table.scene;
  const buttons = places.flatMap((place) => all(`:is(.cards, .array)[data-pick="${place}"]`, felt));
  const cards = buttons.flatMap((button) =>
    layout[button.dataset.pick ?? ""].slice(button.matches(".cards") ? -1 : 0),
  );
  picked = places;
  if (cards.length || box.dataset.tapped) box.value = cards.join("").replaceAll("*", "");
  box.dataset.tapped = cards.length ? "yes" : "";
  fill(felt, board(table.scene, picked));
  if (places.length > 1 && cards.length >= 4) act({ command: "spell", words: places });
}

/** @param {HTMLElement} button */
function tap(button) {
  if (!button.closest(".board")) return;
  const { pick: source, drop, send: alone, depth, define: words } = button.dataset;
  const spot = /** @type {HTMLElement | null} */ (button.closest("[data-spot]"))?.dataset.spot;
  const held = table.scene.layout.turned ? "turned" : picked[0];
  const point = (/** @type {string} */ from, target = "") =>
    act({ command: "point", source: from, target, depth });

  if (alone) return point(alone, drop);
  if (words !== undefined && !button.hasAttribute("data-target")) return words && define(words.split(" "));
  if (held && !source) return (drop ?? spot) && point(held, drop ?? spot);
  if (!source || source === "turned") return;
  if (!button.matches(".step")) {
    return pick(picked.includes(source) ? picked.slice(0, picked.indexOf(source)) : [...picked, source]);
  }
  // In a column, a second tap sends a card to where it fits, and any card of a marked column stands for it.
  if (source === held) return point(held);
  const marked = table.scene.moves.some((move) => move.source === held && move.target === spot);
  return marked ? point(held, spot) : pick([source]);
}

const isDragging = listen(felt, {
  tap,
  lift: (source) => pick([source]),
  drop: (target) =>
    target && target !== picked[0] ? act({ command: "point", source: picked[0], target }) : clear(),
});

box.addEventListener("input", () => {
  box.dataset.tapped = "";
  if (picked.length) pick([]);
});

addEventListener("keydown", (event) => {
  if (!screen.isConnected || all("dialog[open]").length || event.altKey) return;
  const key = event.key.toLowerCase();
  const commands =
    event.ctrlKey || event.metaKey ? { z: event.shiftKey ? "redo" : "undo", y: "redo" } : { "?": "hint" };
  const command = /** @type {Record<string, string | undefined>} */ (commands)[key];
  if (command) {
    event.preventDefault();
    act({ command });
  } else if (key === "escape" && !table.settled) clear();
  else if (key.startsWith("arrow") && document.activeElement?.matches("body, h1"))
    all("button", felt)[0]?.focus();
  else if (key === "arrowup" && document.activeElement === box) all("button", felt)[0]?.focus();
  else if (/^([\p{L}\p{N}]|backspace|process)$/u.test(key) && !event.ctrlKey && !event.metaKey) box.focus();
});

setInterval(() => document.hidden || state.running || !isOnShow() || think(), WATCH_EVERY);
