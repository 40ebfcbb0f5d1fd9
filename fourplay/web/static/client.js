// Sending commands, and keeping the latest table that they bring.

/** @import {Reply, Request, Table} from "./types.js" */
import { all } from "./dom.js";
import { call } from "./engine.js";
import { spendTap } from "./taps.js";

const UNASKED = ["think", "result"]; // The table sends these by itself.

export const state = {
  /** @type {Table | null} */
  table: null,
  /** A reply that the table has yet to tell of. @type {Reply | null} */
  untold: null,
  serial: 0,
  running: 0,
};

/**
 * The engine does one command at a time. A new one cancels the search ahead of it.
 * @param {Request} request
 * @param {boolean} unnoticed Nobody waits for it, so the page does not show that it is working.
 * @returns {Promise<Reply | null>}
 */
export async function send(request, unnoticed = false) {
  if (!unnoticed) countRunning(1);
  const answered = call(request, Boolean(state.table?.unsaved));
  if (!UNASKED.includes(request.command)) spendTap(answered);
  const reply = await answered;
  if (reply?.table && reply.serial > state.serial) {
    state.table = reply.table;
    state.serial = reply.serial;
  }
  if (reply?.animation !== undefined) document.body.toggleAttribute("data-still", !reply.animation);
  if (!unnoticed) countRunning(-1);
  return reply;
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
