// Cards move by comparing two drawings: what has gone from one place, and come to another, flies between them.

import { all } from "./dom.js";

const TIMING = { duration: 220, easing: "cubic-bezier(.2, .7, .3, 1)" };

/** @param {HTMLElement} within */
function cardsIn(within) {
  const drawn = all("[data-at]:not([data-at=''])", within).map((element) => {
    const { at, card } = element.dataset;
    return { element, at, card, box: element.getBoundingClientRect() };
  });
  return new Map(drawn.map((each) => [`${each.at} ${each.card}`, each]));
}

/** @param {DOMRect} from @param {DOMRect} to */
function offset(from, to) {
  return `${from.x - to.x}px ${from.y - to.y}px`;
}

/** @param {HTMLElement} within @param {() => void} redraw */
export function animated(within, redraw) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches || "still" in document.body.dataset)
    return redraw();
  const before = cardsIn(within);
  const gains = new Set(all("[data-gain]", within).map((each) => each.dataset.gain));
  redraw();
  const after = cardsIn(within);
  const gone = [...before].filter(([key]) => !after.has(key)).map(([, each]) => each);
  /** @param {(card: (typeof gone)[0]) => boolean} matches */
  const claim = (matches) => (gone.some(matches) ? gone.splice(gone.findIndex(matches), 1)[0] : null);

  for (const [key, { element, at, card, box }] of after) {
    if (before.has(key) || card === "??") continue;
    const turned = claim((old) => old.at === at && old.card === "??");
    const origin = turned ?? claim((old) => old.card === card) ?? claim((old) => old.card === "??");
    const start = origin ? { translate: offset(origin.box, box) } : { opacity: 0 };
    const scale = origin?.card === "??" ? "0 1" : "1";
    const inFlight = { zIndex: 5, pointerEvents: "none" }; // A tap is meant for what lies beneath.
    element.animate([{ ...start, scale, ...inFlight }, inFlight], TIMING);
  }
  const gain = all("[data-gain]", within).find((each) => !gains.has(each.dataset.gain));
  if (!gain) return;
  gain.animate([{ scale: 1.6, opacity: 0 }, {}], { ...TIMING, delay: 250, fill: "backwards" });
  for (const { element, box } of gone.filter((old) => old.card !== "??")) {
    element.classList.add("ghost");
    Object.assign(element.style, { left: `${box.x}px`, top: `${box.y}px` });
    element.style.setProperty("--card", `${box.width}px`);
    document.body.append(element);
    const away = { translate: offset(gain.getBoundingClientRect(), box), scale: 0.3, opacity: 0.2 };
    element.animate([{}, away], { duration: 400, easing: "ease-in" }).onfinish = () => element.remove();
  }
}
