// The page's one call to the engine.

/** @import {Reply, Request} from "./types.js" */

const STOPPED = "fourplay is not answering. Your game is saved: run “fourplay web” again to play on.";

/**
 * If the server cannot answer, the banner says why, and the result is null.
 * @param {Request} request
 * @returns {Promise<Reply | null>}
 */
export async function call(request) {
  const banner = /** @type {HTMLElement} */ (document.querySelector("#trouble"));
  let reply = null;
  let trouble = "";
  try {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch("api", { method: "POST", headers, body: JSON.stringify(request) });
    if (response.ok) reply = await response.json();
    else trouble = await response.text();
  } catch {
    trouble = STOPPED;
  }
  if (banner.textContent !== trouble) banner.textContent = trouble;
  return reply;
}
