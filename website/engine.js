// The page's one call to the engine, on the site. It takes the place of the page's own engine.js.

/** @import {Reply, Request} from "./types.js" */
import { BUILT } from "./built.js";
import { all, fill, h, store, stored } from "./dom.js";
import { keepOffline } from "./offline.js";

/** The address that others can open. @type {string} */
export const SITE = new URL("..", import.meta.url).href;

const PAUSE = 300; // Milliseconds after a command, before the work that nobody asked for.
const LAST_SCREEN = `last screen ${SITE}`;
const CANNOT_START =
  "fourplay could not start. Check your connection, and reload. It needs a recent browser.";

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
const bar = h("progress", { "aria-label": "Loading" });
const loading = h("p.loading", {}, "Loading fourplay", bar);
/** By each message's number, what takes its answer. @type {Map<number, (answer: any) => void>} */
const awaited = new Map();
let [sent, ticket, idleTimer] = [0, "", 0];
let hasAskedToKeep = false;
let warned = "";
document.body.append(loading);

/** Trouble with storage lasts, and the banner covers the top bar, so it can be closed. @param {string} trouble */
function warn(trouble) {
  if (trouble === warned) return;
  warned = trouble;
  const banner = all("#trouble")[0];
  fill(banner, trouble && [trouble, h("button", { onclick: () => fill(banner) }, "Close")]);
}

// A page that the browser keeps for Back is frozen, perhaps in a transaction that other tabs would wait for.
addEventListener("pagehide", () => worker.terminate());
addEventListener("pageshow", (event) => event.persisted && location.reload());

worker.onerror = () => fill(loading, CANNOT_START);
worker.onmessage = ({ data }) => {
  if (data.progress) bar.setAttribute("value", data.progress);
  else if (data.whole) keepOffline(SITE);
  else if (data.failure) fill(loading, CANNOT_START, h("small", {}, data.failure));
  else {
    loading.remove();
    warn(data.trouble);
    awaited.get(data.id)?.(JSON.parse(data.reply));
    awaited.delete(data.id);
  }
};

/** @param {Request} [request] Without one, the engine takes a step of its idle work. */
function post(request) {
  clearTimeout(idleTimer);
  if (!ticket || (request && !BUILT.background.includes(request.command))) {
    URL.revokeObjectURL(ticket); // That cancels the searches ahead: see worker.js.
    ticket = URL.createObjectURL(new Blob(["ticket"]));
  }
  const id = ++sent;
  worker.postMessage({ id, request: JSON.stringify(request), ticket });
  return new Promise((resolve) => awaited.set(id, resolve)).then((answer) => {
    const mayHaveWork = request || answer;
    if (id === sent && mayHaveWork)
      idleTimer = setTimeout(() => document.hidden || post(), request ? PAUSE : 0);
    return answer;
  });
}

/** The reply that drew the last screen, if it is the screen that this request asks for. */
function lastScreenFor(/** @type {Request} */ { command, address, seen }) {
  const [version, shown, reply] = JSON.parse(stored(LAST_SCREEN) || "[]");
  const wanted = command === "show" && !seen ? reply?.table?.address : (address ?? command);
  return version === import.meta.url && shown === wanted ? reply : null;
}

/** @param {Request} request @param {Reply | null} reply */
function remember(request, reply) {
  const keep = (/** @type {string} */ shown, /** @type {object} */ screen) =>
    store(LAST_SCREEN, JSON.stringify([import.meta.url, shown, { ...screen, notes: [], error: null }]));
  if (reply && request.command === "first_screen") keep(request.command, reply);
  else if (reply?.table && !reply.table.lesson) keep(reply.table.address, { ...reply, answer: null });
}

/**
 * While Python starts, the last screen is drawn. A move in it names its position, so it is safe to make.
 * @param {Request} request
 * @returns {Promise<Reply | null>}
 */
export async function call(request) {
  const lastScreen = sent === 0 && lastScreenFor(request);
  if (sent === 0) loading.classList.toggle("first", !lastScreen);
  const answered = post(request).then((reply) => {
    remember(request, reply);
    if (lastScreen) dispatchEvent(new Event("focus")); // The page then catches up.
    if (reply?.table?.actions.includes("undo") && !hasAskedToKeep) {
      hasAskedToKeep = true; // Only after a move, since Firefox puts the question to the player.
      navigator.storage?.persist?.();
    }
    return reply;
  });
  return lastScreen || answered;
}
