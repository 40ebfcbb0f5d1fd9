// The page's one call to the engine.

/** @import {Reply, Request} from "./types.js" */

/** The address that others can open. A server at home has none. @type {string} */
export const SITE = "";

const SAVED = "Your game is saved";
const NOT_SAVED = "Your latest moves could not be saved, and may be lost";

/**
 * If the server cannot answer, the banner says why, and the result is null.
 * @param {Request} request
 * @param {boolean} unsaved The last reply said that the game could not be saved.
 * @returns {Promise<Reply | null>}
 */
export async function call(request, unsaved) {
  const banner = /** @type {HTMLElement} */ (document.querySelector("#trouble"));
  let reply = null;
  let trouble = "";
  try {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch("api", { method: "POST", headers, body: JSON.stringify(request) });
    if (response.ok) reply = await response.json();
    else trouble = await response.text();
  } catch {
    trouble = `fourplay is not answering. ${unsaved ? NOT_SAVED : SAVED}. Run “fourplay web” again to play on.`;
  }
  if (banner.textContent !== trouble) banner.textContent = trouble;
  return reply;
}
