// The second tap of a double tap must not land on what the first one brought up.
//
// A tap is spent once it has sent a command, or changed the screen. Another at the same point is then ignored,
// until the answer has been on show for a moment.

const PAUSE = 400; // Milliseconds.
const PAUSE_ON_A_NEW_SCREEN = 900; // It takes longer to read.
const SAME_POINT = 20; // Pixels.
const REPEATS = ".stepper, [data-key=undo], [data-key=redo]"; // These are meant to be tapped again and again.

let last = { x: NaN, y: NaN, repeats: false, awaited: 0, answeredAt: -Infinity, hash: "" };

/** Call it when the page changes, or begins to. @param {Promise<unknown>} [answered] */
export async function spendTap(answered) {
  const tap = last;
  tap.awaited += 1;
  await answered;
  await new Promise(requestAnimationFrame); // A slow phone takes a while to draw the answer.
  tap.awaited -= 1;
  tap.answeredAt = performance.now();
}

/** @param {MouseEvent} event */
function onTap(event) {
  if (!event.detail) return; // It came from a key, or from a screen reader.
  const repeats = Boolean(/** @type {Element} */ (event.target).closest(REPEATS));
  const isNear = Math.hypot(event.x - last.x, event.y - last.y) < SAME_POINT;
  const pause = location.hash === last.hash ? PAUSE : PAUSE_ON_A_NEW_SCREEN;
  const isSpent = last.awaited > 0 || performance.now() - last.answeredAt < pause;
  if (isNear && isSpent && !(repeats && last.repeats)) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.type === "click") {
    last = { x: event.x, y: event.y, repeats, awaited: 0, answeredAt: -Infinity, hash: location.hash };
  }
}

addEventListener("mousedown", onTap, { capture: true }); // This is what would bring up a keyboard.
addEventListener("click", onTap, { capture: true });
