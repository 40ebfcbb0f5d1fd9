// Taps, drags and arrow keys on a board.

import { all } from "./dom.js";

const DRAG_FROM = 8; // Pixels.
const FINGER = 22; // How far a touch may miss a thin card.

/**
 * @param {HTMLElement} felt It holds the board, and outlives each drawing of it.
 * @param {{tap(button: HTMLElement): void, lift(source: string): void, drop(target?: string): void}} on
 * @returns {() => boolean} Whether cards are being dragged.
 */
export function listen(felt, on) {
  /** @type {{source: string, x: number, y: number, cards: HTMLElement[]} | null} */
  let held = null;
  let touch = false;

  felt.addEventListener("pointerdown", (event) => {
    touch = event.pointerType === "touch";
    const source = aimedAt(event, touch)?.dataset.pick;
    held = source && event.button === 0 ? { source, x: event.x, y: event.y, cards: [] } : null;
  });
  felt.addEventListener("pointermove", (event) => {
    if (!held || !event.buttons) return;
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
      const dragged = held?.cards.length;
      held = null;
      if (!dragged) return;
      const under = type === "pointerup" ? document.elementFromPoint(event.x, event.y) : null;
      const place = /** @type {HTMLElement | null} */ (under?.closest("[data-spot], [data-drop]"));
      on.drop(place?.dataset.spot ?? place?.dataset.drop);
    });
  }
  felt.addEventListener("click", (event) => {
    const button = aimedAt(event, touch && event.detail > 0);
    if (button) on.tap(button);
  });
  felt.addEventListener("keydown", (event) => {
    if (!event.key.startsWith("Arrow") || event.altKey) return;
    event.preventDefault();
    neighbour(felt, /** @type {HTMLElement} */ (event.target), event.key)?.focus();
  });
  return () => Boolean(held?.cards.length);
}

/** A finger that lands just beside a covered card which can move is taken to mean that card. */
function aimedAt(/** @type {MouseEvent} */ event, /** @type {boolean} */ touch) {
  const button = /** @type {HTMLElement} */ (event.target).closest("button");
  if (!touch || !button?.matches(".step:not([data-movable])")) return button;
  const near = all("[data-movable]", /** @type {HTMLElement} */ (button.parentElement));
  return near.find((card) => Math.abs(centre(card).y - event.y) < FINGER) ?? button;
}

/** A pile gives its top card, an array all of its cards, and a column a card with those that lie on it. */
function carried(/** @type {HTMLElement} */ felt, /** @type {string} */ source) {
  const pick = `[data-pick="${CSS.escape(source)}"]`;
  return all(`${pick}:not(.cards) .card, ${pick} .card:last-child, .step${pick} ~ .step .card`, felt);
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
