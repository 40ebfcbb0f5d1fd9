// Looking back over a game: a chart of its chances, and the position at any point of it.

/** @import {Request, Review} from "./types.js" */
import { board } from "./boards.js";
import { hashOf, send, state } from "./client.js";
import { announce, fill, h, iconButton, input } from "./dom.js";
import { animated } from "./motion.js";
import { lines, note, offers, page, rich, start, topBar } from "./prose.js";

/** A review is assistance, so its address names the position that it is for. @param {string[]} position */
export async function reviewScreen(position) {
  const seen = position.join("/");
  const reply = await send({ command: "review", seen });
  if (reply?.table && reply.table.position !== seen) {
    state.untold = reply;
    return location.replace(hashOf(reply.table));
  }
  if (!reply?.answer)
    return page("Review", reply?.error ? note(reply.error, start) : h("p", {}, "It was stopped."));
  const review = /** @type {Review} */ (reply.answer);
  const { frames, scale } = review;
  const take = (/** @type {Request} */ request) => start({ ...request, seen });
  const last = frames.length - 1;

  const felt = h("div.felt", { inert: true });
  const now = h("div.now");
  const standing = h("b");
  const slider = input({
    type: "range",
    min: 0,
    max: last,
    "aria-label": scale.title,
    oninput: () => step(0),
  });
  const height = (/** @type {number} */ at) => (review.chances[at] - scale.floor) / (1 - scale.floor);
  const points = frames.map((_, at) => `${(100 * at) / last},${100 - 100 * height(at)}`).join("L");
  const cursor = h("span.cursor");
  const chart = h(
    "div.chart",
    { "data-top": scale.top, "data-bottom": scale.bottom },
    h(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
      h("path.area", { d: `M0,100L${points}L100,100z` }),
      h("path.curve", { d: `M${points}` }),
    ),
    review.mistakes.map((at) => h("span.mistake", { "--x": at / last, "aria-hidden": "true" }, "▲")),
    cursor,
    slider,
  );

  /** @param {number} at */
  function goTo(at) {
    const frame = frames[at];
    slider.value = String(at);
    cursor.style.setProperty("--x", String(at / last));
    cursor.style.setProperty("--y", String(height(at)));
    slider.ariaValueText = standing.textContent = `Move ${at} of ${last}, ${frame.standing}`;
    animated(felt, () => fill(felt, board(frame.scene)));
    fill(now, at < last ? [...lines(frame.lines), ...offers(frame.offers, take)] : []);
    announce([...frame.lines.map((line) => line.text), ...Object.values(frame.scene.spoken)]);
  }
  /** @param {number} by */
  function step(by) {
    goTo(Math.min(Math.max(slider.valueAsNumber + by, 0), last));
  }

  const moments = review.moments.map(({ position, sign, text }) => {
    return h("button", { onclick: () => goTo(position) }, h("span", {}, sign), h("span", {}, rich(text)));
  });
  const stepper = h(
    "div.stepper",
    {},
    iconButton("back", "Previous move", { onclick: () => step(-1) }),
    standing,
    iconButton("next", "Next move", { onclick: () => step(1) }),
  );
  goTo(review.mistakes[0] ?? 0);
  const leave = iconButton("close", "Back to the game", { href: state.table ? hashOf(state.table) : "#/" });
  const details = h(
    "div.talk",
    {},
    now,
    h("h2", {}, "The game"),
    lines(review.lines.slice(0, 1)),
    h("div.rows", {}, moments),
  );
  const bar = h(
    "div.top-bar",
    {},
    topBar("Review", `${frames[0].scene.title} · ${frames[0].scene.deal}`, leave),
  );
  return h("div.table.review", {}, bar, felt, h("div.panel", {}, chart, stepper, details));
}
