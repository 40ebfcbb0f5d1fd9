// The game in play: the board, what the engine has said, and the controls.

/** @import {Reply, Request, Table} from "./types.js" */
import { board } from "./boards.js";
import { go, hashOf, send, state } from "./client.js";
import { all, announce, closeSheet, field, fill, form, h, icon, iconButton, input } from "./dom.js";
import { sheet, store, stored } from "./dom.js";
import { listen } from "./gestures.js";
import { animated } from "./motion.js";
import { pad } from "./pad.js";
import { define, lines, note, offers, page, start, topBar, withConsent, working } from "./prose.js";
import { dealLink, resultCard, shareButton } from "./result.js";
import { messages } from "./talk.js";

const WATCH_EVERY = 1500; // Milliseconds between looks for a move made elsewhere.
const LOW_WINDOW = 500; // Pixels. With less than this above a keyboard, only the cards and the box are shown.

const top = h("div.top-bar");
const felt = h("div.felt");
const talk = h("div.talk", { tabindex: 0, role: "group", "aria-label": "Messages" });
const gauges = h("p.gauges");
const box = input({ name: "text", id: "entry", enterkeyhint: "go", translate: "no" });
const entry = form(
  submit,
  box,
  iconButton("close", "Clear", { type: "button", onclick: clear }),
  iconButton("enter", "Enter", {}),
);
const keys = h("div.keys");
const tools = h("nav.tools", { "aria-label": "Commands" });
const panel = h("div.panel", {}, talk, gauges, entry, keys, tools);
const screen = h("div.table", {}, top, felt, panel, working());
entry.className = "entry";

/** The places whose cards are picked, in order. @type {string[]} */
let picked = [];
/** What is drawn. @type {Table} */
let table;
/** The reply whose notes are on show. @type {Reply | null} */
let told = null;
let thinking = false;
/** A gesture has been sent, so the cards on show are out of date. */
let moving = false;
/** The next tap on a real card is to correct it. */
let correcting = false;
/** How to correct the real card that is picked. @type {ReturnType<typeof correctionOf>} */
let correction = null;
/** Real cards are named in the order of their keys, however slow the replies. */
let naming = Promise.resolve(true);
/** The requests that await a reply. One that is sent again meanwhile, as by a double click, is dropped. */
const awaited = new Set();

/** A lesson goes on where this tab left it, or else where any did. @param {string} game */
export function lessonScreen(game) {
  const seen = history.state?.lesson ?? stored(`lesson ${game}`);
  return tableScreen(seen ? { command: "show", seen } : { command: "learn", game });
}

/** @param {Request} request The command that opens the game. */
export async function tableScreen(request) {
  const hash = location.hash;
  const { untold } = state;
  state.untold = null;
  const reply = untold ?? (await send(request));
  if (reply?.table && hash !== location.hash && isOnShow()) show(reply); // It overtook a later visit.
  if (!reply || hash !== location.hash) return null;
  if (reply.cancelled) return page("Stopped", h("a.button", { href: "#/" }, "Back to the game"));
  if ((reply.error && !untold && !request.seen) || !state.table) {
    if (request.command === "show" && reply.error?.offers.length) return location.replace("#/menu");
    return page("No game here", reply.error && note(reply.error, start));
  }
  history.replaceState(history.state, "", hashOf(state.table));
  fill(felt);
  fill(all("main")[0], screen); // The messages and the cards are measured as they are drawn.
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
 * @returns {Promise<Reply | null | void>}
 */
async function act(request, seen = table.position) {
  closeSheet();
  if (request.command === "review") return go(`#/review/${encodeURI(seen)}`);
  if (request.command === "games") return go("#/history");
  if (request.command === "correct" && request.questions && table.pad) return beginCorrecting();
  if (request.questions) return ask(request, seen);
  if (isTaught() && !["play_on", "rules", "undo"].includes(request.command)) {
    await act({ command: "play_on" });
    return table.lesson ? null : act(request);
  }
  const key = JSON.stringify([request, seen]);
  if (awaited.has(key)) return null;
  awaited.add(key);
  const reply = await send({ ...request, seen }).finally(() => awaited.delete(key));
  if (!reply || reply.cancelled || !isOnShow()) return reply;
  if (reply.answer?.lines.length && !reply.answer.in_scene) {
    const take = (/** @type {Request} */ next) => act(next, seen);
    const ways = offers(reply.answer.offers, take);
    sheet(table.labels[request.command], h("div.answer", {}, lines(reply.answer.lines)), ways);
  } else if (request.command !== "result") told = reply; // What was said before is out of date.
  show(reply);
  return reply;
}

/** After a lesson's last step, a move or a hint plays on. */
function isTaught() {
  return Boolean(table.lesson && table.lesson.done === table.lesson.steps);
}

/** A form for a command's parameters. @param {Request} request @param {string} seen */
function ask({ command, title, questions }, seen) {
  const fields = Object.entries(questions ?? {}).map(([name, text]) => field(text, input({ name })));
  const run = (/** @type {Record<string, string>} */ texts) => act({ command, ...texts }, seen);
  sheet(String(title), form(run, fields, h("button.primary", {}, String(title))));
}

/** Draw the latest table, with what a reply has to say. @param {Reply} reply */
function show(reply, opening = false) {
  const before = opening ? null : table;
  table = /** @type {Table} */ (state.table);
  if (table.asks_deck) return location.replace("#/deck/play");
  const { scene } = table;
  const moved = table.position !== before?.position;
  const news = reply.notes.length > 0 || reply.error;
  if (before?.unsaved && !table.unsaved) told = reply; // The warning is out of date.
  if (moved || news) {
    told = reply;
    picked = [];
    correcting = false;
    if (opening || box.dataset.tapped) box.value = "";
  }
  if (hashOf(table) !== location.hash) history.pushState(null, "", hashOf(table));
  if (moved && table.lesson) {
    history.replaceState({ ...history.state, lesson: table.position }, "");
    store(`lesson ${scene.game}`, isTaught() ? "" : table.position);
  }
  // The pad is kept from one card to the next, since its first key may be pressed already.
  if (!(table.question && before?.question && table.address === before.address)) {
    fill(keys, table.question && table.pad && pad(table.pad, nameCard));
  }
  draw();

  const changed = Object.keys(scene.spoken).filter((at) => scene.spoken[at] !== before?.scene.spoken[at]);
  const said = all("p", talk).map((line) => line.textContent ?? "");
  const spoken = [...said, ...changed.map((at) => scene.spoken[at]), table.settled && table.ending?.text];
  if (moved || news || table.advice?.text !== before?.advice?.text) announce(spoken);
  if (table.settled && !before?.settled) all(".result", felt)[0]?.focus();
  if (moved && table.settled && table.result?.awaits_rating) act({ command: "result" });
  else if (table.awaits_aid) think();
}

/** Ask for the aids that take a search, and learn what other windows have done. */
async function think() {
  if (thinking || table.lesson) return;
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
  const step = lesson && (isTaught() ? "Done" : `Step ${lesson.done + 1} of ${lesson.steps}`);
  const rules = iconButton("rules", "Rules", {
    onclick: () => act({ command: "rules", words: [scene.game] }),
  });
  const progress = h("div.progress", {
    "--done": lesson ? lesson.done / lesson.steps : scene.gains / scene.total,
  });
  fill(
    top,
    topBar(
      lesson?.title ?? scene.title,
      step ?? `${scene.deal} · ${scene.standing.replaceAll(" ", "\u00a0")}`,
      rules,
    ),
    progress,
  );
  screen.toggleAttribute("data-words", scene.may_type_words && !question && !table.ending);
  screen.dataset.position = table.position;
  screen.dataset.state = table.settled ? "settled" : question ? "asking" : lesson ? "lesson" : scene.status;
  box.placeholder = question ? "Or type the cards" : `Type ${scene.may_type_words ? "a word or " : ""}a move`;
  box.setAttribute("aria-label", question || box.placeholder);
  const readings = Object.entries(table.gauges).map(([label, reading]) => {
    return h("span", {}, h("b", {}, label), " ", reading);
  });
  fill(gauges, readings);
  const more = h("button", { "data-key": "more", onclick: openMore }, icon("more"), "More");
  const third = table.actions.includes("correct") ? "follow" : scene.uses_words && "words";
  fill(tools, tool("undo"), tool("redo"), tool("hint"), third && tool(third), more);
  drawTalk();
  if (table.settled && result) fill(felt, resultCard(result, table.ending, offers(table.next_steps, act)));
  else if (!isDragging()) animated(felt, drawBoard);
}

function drawBoard() {
  fill(felt, board(table.scene, picked, felt));
}

/** A long message first borrows the room of the empty box, so that the cards stay where they are. */
function drawTalk() {
  fillTalk();
  screen.classList.remove("wordy");
  talk.style.removeProperty("--needed");
  screen.classList.toggle("wordy", talk.scrollHeight > talk.clientHeight + 1);
  talk.style.setProperty("--needed", `${talk.scrollHeight}px`);
  talk.scrollTop = 0;
}

function fillTalk() {
  /** @param {string} label @param {() => unknown} onclick */
  const button = (label, onclick) => h("div.answers", {}, h("button.offer", { onclick }, label));
  if (correcting) fill(talk, h("p.lead", {}, "Tap the card that is wrong."), button("Cancel", clear));
  else if (correction && picked.length === 1) {
    fill(talk, h("div.quiet", {}, "Tap where it goes, or:"), button(correction.title, correction.open));
  } else fill(talk, messages(table, told, act));
}

/** @param {string} command */
function tool(command) {
  const isHeldUp = table.question || (table.lesson && !isTaught());
  const idle = !table.actions.includes(command) || (Boolean(isHeldUp) && command !== "undo");
  const attributes = {
    "data-key": command,
    "aria-disabled": String(idle),
    onclick: () => idle || moving || withConsent({ command }, act),
  };
  return h("button", attributes, icon(command), table.labels[command]);
}

function openMore() {
  const { menu, lesson, result, ending, settled, position } = table;
  const button = (/** @type {string} */ label, /** @type {() => unknown} */ onclick) =>
    h("button", { onclick }, label);
  const take = (/** @type {Request} */ request) => act(request, position);
  const notOnTheBar = menu.filter(({ request }) => !all(`[data-key=${request.command}]`, tools).length);
  const choices = h(
    "div.menu",
    {},
    lesson
      ? button("Start the lesson again", () => act({ command: "learn", game: table.scene.game }))
      : notOnTheBar.map(({ label, request }) => button(label, () => withConsent(request, take))),
    result &&
      !settled &&
      button(table.labels.result, () => sheet(result.heading, resultCard(result, ending))),
    button(table.labels.define, () => define([])),
    !lesson && !table.pad && dealLink() !== "" && shareButton("Link to this deal", dealLink()),
    h("a.button", { href: "#/settings" }, "Level and settings"),
  );
  sheet("This game", choices);
}

async function submit() {
  const text = box.value;
  if (box.dataset.tapped && picked.length) return finishGesture({ command: "spell", words: picked });
  if (!text.trim()) return;
  box.value = "";
  const reply = await act({ command: "move", text });
  if (!box.value && (!reply || (reply.error && table.question))) box.value = text; // It can be mended.
  // A long message takes the box's room once it is left. Were that by a tap, the button tapped would jump away.
  if (!box.value && !table.question && screen.matches(".wordy")) box.blur();
}

// Real cards.

/** A card that was tapped ahead is dropped if the one before it was refused, or was the last. */
function nameCard(/** @type {string} */ text) {
  const isFirst = !awaited.size;
  naming = naming.then(async (wasTaken) => {
    if (!(isFirst || wasTaken) || !table.question) return false;
    const reply = await act({ command: "enter", text });
    return Boolean(reply && !reply.error);
  });
}

function beginCorrecting() {
  clear();
  correcting = true;
  fillTalk();
}

/** What opens the pad for a real card that was tapped, if it is one. @param {HTMLElement | null} card */
function correctionOf(card) {
  const { pad: cardKeys, scene, position } = table;
  const [place, index] = card?.dataset.at?.split("/") ?? [];
  const face = card?.dataset.card ?? "??";
  if (!cardKeys || !place || face === "??") return null;
  const beneath = scene.layout[place].length - 1 - Number(index);
  const title = `Correct the ${scene.card_names[face]}`;
  const correct = (/** @type {string} */ right) =>
    act({ command: "correct_card", place, beneath, card: right }, position);
  const open = () => sheet(title, h("p", {}, "What should it be? ", cardKeys.tip), pad(cardKeys, correct));
  return { title, open };
}

// Gestures.

function clear() {
  box.value = "";
  correcting = false;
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
  if (table.pad) fillTalk();
  drawBoard();
  if (places.length > 1 && cards.length >= 4) finishGesture({ command: "spell", words: places });
}

/** A gesture ends when its move is sent. If no reply comes, the cards go back. @param {Request} request */
async function finishGesture(request) {
  picked = [];
  if (box.dataset.tapped) box.value = "";
  moving = true;
  const reply = await act(request);
  moving = false;
  if ((!reply || reply.cancelled) && !table.settled) animated(felt, drawBoard);
}

/** @param {HTMLElement} button @param {HTMLElement | null} card The one under the finger. */
function tap(button, card) {
  if (moving || !button.closest(".board")) return;
  correction = correctionOf(card);
  if (correcting || table.question) return correction?.open();
  const { pick: source, drop, send: alone, depth, define: words } = button.dataset;
  const spot = /** @type {HTMLElement | null} */ (button.closest("[data-spot]"))?.dataset.spot;
  const held = table.scene.layout.turned?.length ? "turned" : picked[0];
  const point = (/** @type {string} */ from, target = "") =>
    finishGesture({ command: "point", source: from, target, depth });

  if (alone) return point(alone, drop);
  if (words !== undefined && !button.hasAttribute("data-target")) return words && define(words.split(" "));
  if (held && !source) return (drop ?? spot) && point(held, drop ?? spot);
  if (!source || source === "turned") return;
  if (picked.includes(source)) {
    correction = null;
    return pick(picked.slice(0, picked.indexOf(source)));
  }
  // In Scorpion one card is picked at a time, and any card of a marked column stands for that column.
  const isInColumn = button.matches(".step");
  const isMarked = table.scene.moves.some((move) => move.source === held && move.target === spot);
  if (isInColumn && isMarked) return point(held, spot);
  pick(isInColumn ? [source] : [...picked, source]);
}

const isDragging = listen(felt, {
  tap,
  mayLift: () => !moving && !correcting && !table.question,
  lift: (source) => {
    correction = null;
    pick([source]);
  },
  drop: (source, target) => (target ? finishGesture({ command: "point", source, target }) : clear()),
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
    withConsent({ command }, act);
  } else if (key === "escape" && !table.settled) clear();
  else if (key.startsWith("arrow") && document.activeElement?.matches("body, h1"))
    all("button", felt)[0]?.focus();
  else if (key === "arrowup" && document.activeElement === box) all("button", felt)[0]?.focus();
  else if (/^([\p{L}\p{N}]|backspace|process)$/u.test(key) && !event.ctrlKey && !event.metaKey) box.focus();
});

/** A phone's keyboard covers the page without making it shorter, so the table is fitted to what is left. */
function fitAboveKeyboard() {
  if (!visualViewport) return;
  const { height, offsetTop, scale } = visualViewport;
  const isTyping = document.activeElement === box && matchMedia("(pointer: coarse)").matches;
  const isCovered = isTyping && scale === 1;
  screen.style.height = isCovered ? `${height}px` : "";
  screen.style.top = isCovered ? `${offsetTop}px` : "";
  screen.toggleAttribute("data-low", isCovered && height < LOW_WINDOW);
}

visualViewport?.addEventListener("resize", fitAboveKeyboard);
visualViewport?.addEventListener("scroll", fitAboveKeyboard);
addEventListener("resize", () => isOnShow() && drawTalk());
new ResizeObserver(() => all(".scorpion", felt).length && !isDragging() && drawBoard()).observe(felt);
setInterval(() => document.hidden || state.running || !isOnShow() || think(), WATCH_EVERY);
