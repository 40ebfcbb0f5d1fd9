// Each kind of board's cards as elements. A board knows where things lie, and leaves what may move to the scene.
//
// Whatever can be tapped has `data-pick` (the cards to pick up) or `data-drop` (the place to put them).
// A card has `data-card` and `data-at`, by which motion.js follows it.

/** @import {Attributes, Child} from "./dom.js" */
/** @import {Scene} from "./types.js" */
import { all, CHILI, h } from "./dom.js";

const FACE_DOWN = "??";
const PILES = ["a", "b", "c", "d"];
const SPOTS = ["1", "2", "3", "4"];
const BASES = ["first", "second", "third"];
/** @type {Record<string, string>} */
const SUIT_SIGNS = { C: "♣", D: "♦", H: "♥", S: "♠" };

const TO_NAME = ".array *, .cards > :last-child, .unnamed *"; // Where a card that is drawn face down lies face up.

/** @type {Record<string, (scene: Scene, picked: string[], felt: HTMLElement) => HTMLElement>} */
const BOARDS = { "four-play": fourPlay, endgame: fourPlay, baseball, scorpion };

/**
 * @param {Scene} scene
 * @param {string[]} picked The places whose cards are picked, in order.
 * @param {HTMLElement} felt What it must fit.
 */
export function board(scene, picked, felt) {
  const element = BOARDS[scene.board](scene, picked, felt);
  const [place] = scene.asks;
  const asked = all(`.back[data-at^="${place}/"]`, element).filter((card) => card.matches(TO_NAME));
  asked[0]?.classList.add("asked");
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
  const pepper = chili && h("img", { src: CHILI, alt: "", draggable: "false" });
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
  const advised = scene.to_spell.length ? null : scene.advised;
  const from = pick && (advised ? !advised.count && pick === advised.source : scene.to_spell.includes(pick));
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
    h(
      "span.caption",
      { dir: "auto", translate: !dead && "no" },
      dead ? "✕ dead" : scene.words[name]?.join(" "),
    ),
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
    return h(
      card.endsWith("*") ? "bdi.hot" : "bdi",
      { translate: "no" },
      short(card),
      count > 1 && h("sub", {}, count),
    );
  });
  return h("p.unseen", {}, kinds.length > 0 && h("span", { lang: "en" }, "Unseen"), kinds);
}

/** Four words, and blanks for those to come. @param {string[]} words @param {string} at */
function fourWords(words, at) {
  return [0, 1, 2, 3].map((index) => wordOrBlank(words[index], `${at}/${index}`));
}

/** The space parts the words in a button's text. @param {string | undefined} word @param {string} at */
function wordOrBlank(word, at) {
  return word ? h("bdi", { "data-gain": at, translate: "no" }, ` ${word}`) : h("span.blank");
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
      h("span.tag", { "aria-hidden": "true", translate: "no" }, h("b", {}, name), held.length || ""),
    );
  });
  const spots = SPOTS.map((name) => {
    const row = spot(scene, picked, name);
    if (scene.moves.some((move) => move.action === "take" && move.source === name)) {
      const take = h("button.take", { "data-send": name, "aria-label": `Take ${spoken[name]}` }, "Take");
      all(".row", row)[0].append(take);
    }
    return row;
  });
  const bases = BASES.filter((name) => scene.shows_bases && layout[name]).map((name) => {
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
    { "data-define": scene.made.join(" "), "--words": scene.total, "data-many": scene.total > 5 },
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
      "aria-label": `${titles.hand} ${depth || "top"}: ${scene.card_names[card]}`,
    };
    // Counted from the bottom, a card keeps its number when those above it leave.
    const at = `hand/${layout.hand.length - depth}`;
    return h("button", attributes, letterCard(card, at), h("span.tag", {}, depth || "top"));
  });
  const walked = [0, 1, 2, 3].map((index) => {
    return layout.walked[index] ? letterCard(layout.walked[index], `walked/${index}`) : h("span.slot");
  });
  const turned = picked.length ? letterCard(layout.turned[0], "turned/0") : h("span.slot");
  const spots = SPOTS.filter((name) => layout[name]).map((name) => spot(scene, picked, name, false));
  return h(
    "div.board.baseball",
    { "data-studying": layout.stack.length > 0 },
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

/** Scorpion's measures in pixels. A card's `step` shows its rank whole, with the tail of a Q. */
function scorpionSizes(/** @type {HTMLElement} */ felt) {
  const card = Math.max(Math.min(felt.clientWidth * 0.133, felt.clientHeight * 0.125), 36);
  const rank = Math.max(Math.round(card * 0.34), 15);
  const top = Math.max(felt.clientHeight * 0.09, 44);
  return {
    card,
    rank,
    top,
    step: rank + 4,
    tucked: Math.round(card * 0.14),
    room: felt.clientHeight - top - 40,
  };
}

/**
 * A column that is too long to read in one lane goes on in another beside it.
 * @param {HTMLElement[]} cards @param {ReturnType<typeof scorpionSizes>} sizes
 */
function inLanes(cards, { card, step, tucked, room }) {
  /** @type {HTMLElement[][]} */
  const lanes = [[]];
  let used = 0;
  for (const each of cards) {
    if (used + card * 1.25 > room && used > 0) {
      lanes.push([]);
      used = 0;
    }
    lanes[lanes.length - 1].push(each);
    used += each.matches(".tucked") ? tucked : step;
  }
  return lanes;
}

/** @param {Scene} scene @param {string[]} picked @param {HTMLElement} felt */
function scorpion(scene, picked, felt) {
  const { layout, spoken } = scene;
  const sizes = scorpionSizes(felt);
  const movable = new Set(scene.moves.map((move) => move.source));
  const columns = ["1", "2", "3", "4", "5", "6", "7"].map((name) => {
    const held = layout[name];
    const lifted = held.includes(picked[0]) ? held.indexOf(picked[0]) : Infinity;
    const named = held.length - scene.asks.filter((place) => place === name).length;
    const cards = held.map((card, index) => {
      const face = playingCard(card, `${name}/${index}`);
      if (card === FACE_DOWN) return h(index < named ? "span.step.tucked" : "span.step.unnamed", {}, face);
      const more = { "data-movable": movable.has(card), "data-key": card, "data-lifted": index >= lifted };
      const role = { pick: card, label: scene.card_names[card], more };
      return place(scene.tucked.includes(card) ? "step.tucked" : "step", scene, picked, role, face);
    });
    const lanes = inLanes(cards, sizes).map((lane) => h("div.lane", {}, lane));
    const room = place("room", scene, picked, { drop: name, label: spoken[name] }, h("span.slot", {}, name));
    lanes[lanes.length - 1].append(room);
    return h("div.column", { "data-spot": name, role: "group", "aria-label": scene.titles[name] }, lanes);
  });
  const width = (felt.clientWidth - 4) / columns.flatMap((column) => all(".lane", column)).length - 3;
  const measures = { ...sizes, card: Math.min(sizes.card, width) };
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
    Object.fromEntries(Object.entries(measures).map(([name, pixels]) => [`--${name}`, `${pixels}px`])),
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
