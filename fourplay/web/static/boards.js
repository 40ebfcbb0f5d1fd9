// Each kind of board's cards as elements. A board knows where things lie, and leaves what may move to the scene.
//
// Whatever can be tapped has `data-pick` (the cards to pick up) or `data-drop` (the place to put them).
// A card has `data-card` and `data-at`, by which motion.js follows it.

/** @import {Attributes, Child} from "./dom.js" */
/** @import {Scene} from "./types.js" */
import { h } from "./dom.js";

const FACE_DOWN = "??";
const PILES = ["a", "b", "c", "d"];
const SPOTS = ["1", "2", "3", "4"];
const BASES = ["first", "second", "third"];
/** @type {Record<string, string>} */
const SUIT_SIGNS = { C: "♣", D: "♦", H: "♥", S: "♠" };

/** @type {Record<string, (scene: Scene, picked: string[]) => HTMLElement>} */
const BOARDS = { "four-play": fourPlay, endgame: fourPlay, baseball, scorpion };

/** @param {Scene} scene @param {string[]} picked The places whose cards are picked, in order. */
export function board(scene, picked = []) {
  const element = BOARDS[scene.board](scene, picked);
  element.dataset.board = scene.board;
  element.toggleAttribute("data-learner", scene.learner);
  element.lang = scene.language;
  return element;
}

/** What is printed on a card is part of its picture, so CSS draws it. Its place has the words for it. */
function face(/** @type {string} */ tag, /** @type {string} */ print) {
  return h(tag, { "data-face": print });
}

/** A letter card: "Q", or "E*" for a Chili Pepper. @param {string} card */
export function letterCard(card, at = "") {
  const where = { "data-card": card, "data-at": at };
  if (card === FACE_DOWN) return h("span.card.back", where);
  const chili = card.endsWith("*");
  const pepper = chili && h("img", { src: "chili.svg", alt: "", draggable: "false" });
  return h(chili ? "span.card.chili" : "span.card", where, face("b", [...card][0]), pepper);
}

/** @param {string} card @param {string} at */
function playingCard(card, at) {
  if (card === FACE_DOWN) return letterCard(card, at);
  const [rank, suit] = card;
  const sign = `${SUIT_SIGNS[suit]}\ufe0e`; // Never as an emoji.
  const index = h("b", {}, face("span", rank.replace("T", "10")), face("span", sign));
  return h(`span.card.playing.${suit}`, { "data-card": card, "data-at": at }, index, face("i", sign));
}

/**
 * A button that picks cards up, or takes them, or both, with the marks that it has now.
 * @param {string} classes @param {Scene} scene @param {string[]} picked
 * @param {{pick?: string, drop?: string, label: string, more?: Attributes}} role
 * @param {...(Child | Child[])} children
 */
function place(classes, scene, picked, { pick, drop, label, more }, ...children) {
  const order = pick ? picked.indexOf(pick) + 1 : 0;
  const open = picked.length === 1 || (picked.length === 2 && picked[1] === drop);
  const target = open && scene.moves.some((move) => move.source === picked[0] && move.target === drop);
  const { advised } = scene;
  const from = advised && !advised.count && pick === advised.source;
  const marked = from || (advised && drop === advised.target);
  const attributes = {
    "data-key": `${pick}>${drop}`,
    "data-pick": pick,
    "data-drop": drop,
    "data-order": order > 0 && order,
    "data-target": target,
    "data-advised": Boolean(marked) && (from ? "from" : "to"),
    "aria-label": [label, target && "can go here", marked && "marked"].filter(Boolean).join(", "),
    "aria-pressed": pick && String(order > 0),
  };
  return h(`button.${classes}`, { ...attributes, ...more }, ...children);
}

/** A spot's row: its cards, and then the room for more. @param {Scene} scene @param {string[]} picked */
function spot(scene, picked, /** @type {string} */ name, movable = true) {
  const held = scene.layout[name];
  const label = scene.spoken[name];
  const cards = held.map((card, index) => letterCard(card, `${name}/${index}`));
  const slots = Array.from({ length: 4 - held.length }, () => h("span.slot"));
  const room = { drop: name, label: held.length ? `End of ${label}` : label };
  const dead = scene.dead.includes(name);
  return h(
    "div.spot",
    { "data-spot": name, "data-dead": dead },
    h("span.tag", { "aria-hidden": "true" }, name),
    h(
      "div.row",
      { dir: scene.right_to_left && "rtl" },
      held.length > 0 &&
        place("array", scene, picked, movable ? { pick: name, label } : fixed(held, room), cards),
      slots.length > 0 && place("room", scene, picked, room, slots),
    ),
    h("span.caption", { dir: "auto" }, dead ? "✕ dead" : scene.words[name]),
  );
}

/** An array that stays put is part of its spot, until it is a word. @param {string[]} held */
function fixed(held, /** @type {{drop: string, label: string}} */ room) {
  const more = held.length < 4 ? { tabindex: -1 } : { "data-define": held.join("") };
  return { label: room.label, more: { ...more, "data-key": `cards ${room.drop}` } };
}

/** @param {Scene} scene @param {(card: string) => Child} short */
function unseen(scene, short = (card) => [...card][0]) {
  const kinds = scene.unseen.map(([card, count]) => {
    return h(card.endsWith("*") ? "bdi.hot" : "bdi", {}, short(card), count > 1 && h("sub", {}, count));
  });
  return h("p.unseen", {}, kinds.length > 0 && h("span", { lang: "en" }, "Unseen"), kinds);
}

/** Four words, and blanks for those to come. @param {string[]} words @param {string} at */
function fourWords(words, at) {
  return [0, 1, 2, 3].map((index) => wordOrBlank(words[index], `${at}/${index}`));
}

/** The space parts the words in a button's text. @param {string | undefined} word @param {string} at */
function wordOrBlank(word, at) {
  return word ? h("bdi", { "data-gain": at }, ` ${word}`) : h("span.blank");
}

/** @param {Scene} scene @param {string[]} picked */
function fourPlay(scene, picked) {
  const { layout, spoken } = scene;
  const piles = PILES.map((name) => {
    const held = layout[name];
    // Of the face-down cards, only the one that will turn up next is drawn.
    const cards = held.map((card, index) => {
      return (card !== FACE_DOWN || index >= held.length - 2) && letterCard(card, `${name}/${index}`);
    });
    const role = {
      [held.length ? "pick" : "drop"]: name,
      label: spoken[name],
      more: { "--height": held.length },
    };
    return h(
      "div.pile",
      {},
      place("cards", scene, picked, role, held.length ? cards : h("span.slot")),
      h("span.tag", { "aria-hidden": "true" }, h("b", {}, name), held.length || ""),
    );
  });
  const spots = SPOTS.map((name) => {
    const row = spot(scene, picked, name);
    if (scene.moves.some((move) => move.action === "take" && move.source === name)) {
      row.append(h("button.take", { "data-send": name, "aria-label": `Take ${spoken[name]}` }, "Take"));
    }
    return row;
  });
  const bases = BASES.filter((name) => layout[name]).map((name) => {
    const role = { drop: name, label: spoken[name], more: { "data-define": layout[name].join(" ") } };
    return place(
      "base",
      scene,
      picked,
      role,
      h("small", {}, scene.titles[name]),
      fourWords(layout[name], name),
    );
  });
  const made = Array.from({ length: scene.total }, (_, index) =>
    wordOrBlank(scene.made[index], `made/${index}`),
  );
  const tally = h(
    "button.base.made",
    { "data-define": scene.made.join(" "), "--words": scene.total },
    h("small", {}, "Words"),
    made,
  );
  const parts = [
    h("div.piles", { dir: scene.right_to_left && "rtl" }, piles),
    h("div.spots", {}, spots),
    h("div.bases", {}, bases.length ? bases : tally),
  ];
  return h("div.board.four-play", {}, parts, unseen(scene));
}

/** The runner stands at the last base reached. @param {Scene} scene */
function diamond(scene) {
  const corners = [[50, 88], [88, 50], [50, 12], [12, 50]]; // prettier-ignore
  const [cx, cy] = corners[scene.gains % 4];
  return h(
    "svg.diamond",
    { viewBox: "0 0 100 100", role: "img", "aria-label": scene.standing },
    h("path.grass", { d: `M${corners.join("L")}z` }),
    corners.map(([x, y]) => h("path.bag", { d: `M${x} ${y - 8}l8 8-8 8-8-8z` })),
    h("circle.runner", { cx, cy, r: 9 }),
  );
}

/** @param {Scene} scene */
function baseball(scene) {
  const { layout, spoken, titles, advised } = scene;
  const picked = layout.turned.length ? ["turned"] : [];
  const known = layout.stack.length ? layout.stack.slice(1) : scene.made;
  const rounds = scene.milestones.slice(0, 3).map((title, round) => {
    return h("span.base", {}, h("small", {}, title), fourWords(known.slice(4 * round, 4 * round + 4), title));
  });
  const hand = layout.hand.map((card, depth) => {
    const attributes = {
      "data-key": `hand ${depth}`,
      "data-send": "hand",
      "data-depth": depth,
      "data-advised": advised?.source === "hand" && advised.count === depth && "from",
      "aria-label": `${titles.hand} ${depth + 1}: ${scene.card_names[card]}`,
    };
    // Counted from the bottom, a card keeps its number when those above it leave.
    const at = `hand/${layout.hand.length - depth}`;
    return h("button", attributes, letterCard(card, at), h("span.tag", {}, depth + 1));
  });
  const walked = [0, 1, 2, 3].map((index) => {
    return layout.walked[index] ? letterCard(layout.walked[index], `walked/${index}`) : h("span.slot");
  });
  const turned = picked.length ? letterCard(layout.turned[0], "turned/0") : h("span.slot");
  const spots = SPOTS.filter((name) => layout[name]).map((name) => spot(scene, picked, name, false));
  return h(
    "div.board.baseball",
    {},
    h("div.park", {}, diamond(scene), h("button.bases", { "data-define": known.join(" ") }, rounds)),
    h("div.spots", {}, spots),
    h(
      "div.beside",
      {},
      place(
        "turned",
        scene,
        [],
        { pick: "turned", label: spoken.turned },
        h("small", {}, titles.turned),
        turned,
      ),
      place(
        "walked",
        scene,
        picked,
        { drop: "walked", label: spoken.walked },
        h("small", {}, titles.walked),
        walked,
      ),
    ),
    h("div.hand", { dir: scene.right_to_left && "rtl" }, hand),
    unseen(scene),
  );
}

/** @param {Scene} scene @param {string[]} picked */
function scorpion(scene, picked) {
  const { layout, spoken } = scene;
  const movable = new Set(scene.moves.map((move) => move.source));
  const columns = ["1", "2", "3", "4", "5", "6", "7"].map((name) => {
    const cards = layout[name].map((card, index) => {
      const face = playingCard(card, `${name}/${index}`);
      if (card === FACE_DOWN) return h("span.step.tucked", {}, face);
      const more = { "data-movable": movable.has(card), "data-key": card };
      const role = { pick: card, label: scene.card_names[card], more };
      return place(scene.tucked.includes(card) ? "step.tucked" : "step", scene, picked, role, face);
    });
    const room = place("room", scene, picked, { drop: name, label: spoken[name] }, h("span.slot", {}, name));
    return h(
      "div.column",
      { "data-spot": name, role: "group", "aria-label": scene.titles[name] },
      cards,
      room,
    );
  });
  const waiting = scene.moves.find((move) => move.action === "take");
  const runs = [0, 1, 2, 3].map((index) => {
    const king = layout.foundation[index];
    return king ? h("span", { "data-gain": king }, playingCard(king, "")) : h("span.slot");
  });
  const stock = layout.stock.map((card, index) => playingCard(card, `stock/${index}`));
  const deals = { "data-send": "stock", "data-advised": scene.advised?.source === "stock" && "from" };
  const takes = { "data-send": waiting?.source, "data-target": Boolean(waiting) };
  return h(
    "div.board.scorpion",
    {},
    h(
      "div.top",
      {},
      place("stock", scene, [], { label: spoken.stock, more: deals }, stock.length ? stock : h("span.slot")),
      unseen(scene, (card) => card[0].replace("T", "10") + SUIT_SIGNS[card[1]]),
      place("foundation", scene, [], { drop: "foundation", label: spoken.foundation, more: takes }, runs),
    ),
    h("div.columns", {}, columns),
  );
}
