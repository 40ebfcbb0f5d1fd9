// Looking back over a game: a chart of its chances, and the position at any point of it.

/** @import {Request, Review} from "./types.js" */
import { board } from "./boards.js";
import { hashOf, send, state } from "./client.js";
import { announce, closeSheet, fill, h, iconButton, input, sheet } from "./dom.js";
import { animated } from "./motion.js";
import { lines, note, offers, page, rich, start, topBar } from "./prose.js";

/** A review is assistance, so its address names the position that it is for. @param {string[]} position */
export async function reviewScreen(position) {
  const seen = position.join("/");
  let reply = await send({ command: "review", seen });
  if (reply?.table?.second_try?.reviewed === seen) {
    await send({ command: "resume" });
    reply = await send({ command: "review", seen });
  }
  if (reply?.table && reply.table.position !== seen) {
    state.untold = reply;
    return location.replace(hashOf(reply.table));
  }
  if (reply?.answer) return reviewed(/** @type {Review} */ (reply.answer), seen);
  return reply && page("Review", reply.error ? note(reply.error, start) : h("p", {}, "It was stopped."));
}

/** The position that was last looked at, for coming back from a second try. */
let bookmark = { seen: "", at: 0 };

/** @param {Review} review @param {string} seen */
function reviewed(review, seen) {
  const { frames, scale } = review;
  const take = (/** @type {Request} */ request) => start({ ...request, seen });
  const last = frames.length - 1;

  const felt = h("div.felt", { inert: true });
  const now = h("div.talk.now", { tabindex: 0, role: "group", "aria-label": "This move" });
  const ways = h("div.answers");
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
  const drawBoard = () => fill(felt, board(frames[slider.valueAsNumber].scene, [], felt));

  /** @param {number} at */
  function goTo(at) {
    const frame = frames[at];
    bookmark = { seen, at };
    slider.value = String(at);
    slider.setAttribute("aria-valuetext", `${frame.title}, ${frame.standing}`);
    cursor.style.setProperty("--x", String(at / last));
    cursor.style.setProperty("--y", String(height(at)));
    animated(felt, drawBoard);
    fill(now, h("h2", {}, frame.title, h("small", {}, frame.standing)), lines(frame.lines));
    fill(ways, offers(frame.offers, take), h("button.offer", { onclick: openSummary }, "Key moves"));
    announce([...frame.lines.map((line) => line.text), ...Object.values(frame.scene.spoken)]);
  }
  /** @param {number} by */
  function step(by) {
    goTo(Math.min(Math.max(slider.valueAsNumber + by, 0), last));
  }
  function openSummary() {
    const moments = review.moments.map((moment) => {
      const onclick = () => {
        closeSheet();
        goTo(moment.position);
      };
      return h("button", { onclick }, h("span", {}, moment.sign), h("span", {}, rich(moment)));
    });
    const list = moments.length > 0 && h("div.rows.moments", {}, moments);
    sheet("Key moves", h("p", {}, rich(review.summary)), list);
  }

  const stepper = h(
    "div.stepper",
    {},
    iconButton("back", "Previous move", { onclick: () => step(-1) }),
    chart,
    iconButton("next", "Next move", { onclick: () => step(1) }),
  );
  goTo(bookmark.seen === seen ? bookmark.at : (review.mistakes[0] ?? last));
  new ResizeObserver(drawBoard).observe(felt);
  const leave = iconButton("close", "Back to the game", { href: state.table ? hashOf(state.table) : "#/" });
  const { title, deal } = frames[0].scene;
  const bar = h("div.top-bar", {}, topBar("Review", `${title} · ${deal}`, leave));
  return h("div.table.review", {}, bar, felt, h("div.panel", {}, stepper, now, ways));
}
