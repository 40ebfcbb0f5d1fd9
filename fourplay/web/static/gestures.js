// Taps, drags and arrow keys on a board.

import { all } from "./dom.js";

const DRAG_FROM = 10; // Pixels. A tap may slip a little.

/**
 * @param {HTMLElement} felt It holds the board, and outlives each drawing of it.
 * @param {{tap(button: HTMLElement, card: HTMLElement | null): void, mayLift(): boolean,
 *   lift(source: string): void, drop(source: string, target?: string): void}} on
 * @returns {() => boolean} Whether cards are being dragged.
 */
export function listen(felt, on) {
  /** @type {{source: string, from?: string, x: number, y: number, cards: HTMLElement[]} | null} */
  let held = null;

  felt.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return;
    const button = /** @type {HTMLElement} */ (event.target).closest("button");
    const source = event.button === 0 && on.mayLift() && button?.dataset.pick;
    held = source ? { source, from: placeOf(button), x: event.x, y: event.y, cards: [] } : null;
  });
  felt.addEventListener("pointermove", (event) => {
    if (!held || !event.buttons || !event.isPrimary) return;
    const [x, y] = [event.x - held.x, event.y - held.y];
    if (!held.cards.length && Math.hypot(x, y) > DRAG_FROM) {
      felt.setPointerCapture(event.pointerId);
      on.lift(held.source);
      held.cards = carried(felt, held.source);
    }
    for (const card of held.cards) {
      card.classList.add("dragged");
      card.style.translate = `${x}px ${y}px`;
    }
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    felt.addEventListener(type, (event) => {
      if (!event.isPrimary) return;
      const dragged = held;
      held = null;
      if (!dragged?.cards.length) return;
      const target = type === "pointerup" ? placeOf(document.elementFromPoint(event.x, event.y)) : undefined;
      on.drop(dragged.source, target === dragged.from ? undefined : target);
    });
  }
  felt.addEventListener("click", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const button = target.closest("button");
    // In an array, the finger may mean any of the cards. Elsewhere only the last one is face up.
    if (button) on.tap(button, target.closest(".array .card") ?? button.querySelector(".card:last-child"));
  });
  felt.addEventListener("keydown", (event) => {
    if (!event.key.startsWith("Arrow") || event.altKey) return;
    event.preventDefault();
    neighbour(felt, /** @type {HTMLElement} */ (event.target), event.key)?.focus();
  });
  return () => Boolean(held?.cards.length);
}

/** @param {Element | null} element */
function placeOf(element) {
  const place = /** @type {HTMLElement | null} */ (element?.closest("[data-spot], [data-drop]:not(.room)"));
  return place?.dataset.spot ?? place?.dataset.drop;
}

/** A pile gives its top card, an array all of its cards, and a column a card with those that lie on it. */
function carried(/** @type {HTMLElement} */ felt, /** @type {string} */ source) {
  const pick = `[data-pick="${CSS.escape(source)}"]`;
  return all(`${pick}:not(.cards) .card, ${pick} .card:last-child, [data-lifted] .card`, felt);
}

/** @param {HTMLElement} element */
function centre(element) {
  const box = element.getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** The nearest button in an arrow's direction. @param {HTMLElement} felt @param {HTMLElement} from */
function neighbour(felt, from, /** @type {string} */ key) {
  const here = centre(from);
  const sign = key === "ArrowLeft" || key === "ArrowUp" ? -1 : 1;
  const sideways = key === "ArrowLeft" || key === "ArrowRight";
  const ahead = all("button:not([tabindex])", felt).flatMap((button) => {
    const [x, y] = [centre(button).x - here.x, centre(button).y - here.y];
    const [along, across] = sideways ? [x * sign, y] : [y * sign, x];
    return along > 1 ? [{ button, distance: along + 3 * Math.abs(across) }] : [];
  });
  return ahead.sort((one, other) => one.distance - other.distance)[0]?.button;
}
