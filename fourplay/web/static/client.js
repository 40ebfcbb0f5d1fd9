// Sending commands in order, and keeping the latest table that they bring.

/** @import {Reply, Request, Table} from "./types.js" */
import { all } from "./dom.js";
import { call } from "./engine.js";

// These are quick, and each waits for the one before it. Any other command may search, so nothing waits for it.
const STEPS = new Set(["move", "point", "spell", "choose", "undo", "redo", "watch"]);

export const state = {
  /** @type {Table | null} */
  table: null,
  /** A reply that the table has yet to tell of. @type {Reply | null} */
  untold: null,
  serial: 0,
  running: 0,
};

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * @param {Request} request
 * @param {boolean} unnoticed Nobody waits for it, so the page does not show that it is working.
 * @returns {Promise<Reply | null>}
 */
export function send(request, unnoticed = false) {
  const isStep = STEPS.has(request.command);
  const sent = queue.then(async () => {
    const reply = await call(isStep ? { ...request, seen: state.table?.position } : request);
    if (reply?.table && reply.serial > state.serial) {
      state.table = reply.table;
      state.serial = reply.serial;
    }
    return reply;
  });
  if (isStep) queue = sent;
  if (unnoticed) return sent;
  countRunning(1);
  return sent.finally(() => countRunning(-1));
}

/** @param {number} change */
function countRunning(change) {
  state.running += change;
  all("body")[0].toggleAttribute("data-busy", state.running > 0);
}

/** Go to a screen, or draw it again if it is the one on show. @param {string} hash */
export function go(hash) {
  if (location.hash === hash) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = hash;
}

/** @param {Table} table */
export function hashOf(table) {
  return table.lesson ? `#/learn/${table.scene.game}` : `#/${encodeURI(table.address)}`;
}
