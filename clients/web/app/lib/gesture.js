// One gesture is one act. Whatever the first click of a double click does, the second lands on a page that has
// changed, so it is dropped before any handler sees it. So are the repeats of a key that is held down.
//
// A control that is meant to be pressed in bursts, such as "one more", opts out with `data-repeats`.

/** Not every browser counts the taps of a double tap, so they are told by time and place. */
const DOUBLE_TAP = { ms: 350, pixels: 30 };

/** @param {EventTarget | null} target */
export const repeating = (target) => (target instanceof Element ? target.closest("[data-repeats]") : null);

/** @type {PointerEvent | undefined} */
let touch;

/** Whether the latest click was made with a finger or a pen, which not every browser's click says. */
export const byTouch = () => touch !== undefined;

export function guardGestures() {
  /** @type {PointerEvent | undefined} The last touch that made a click. */
  let tap;
  let tappedAgain = false;
  /** @type {EventTarget[]} What the gesture's first click hit. */
  let first = [];

  /** @param {PointerEvent} event */
  function press(event) {
    touch = event.pointerType === "mouse" ? undefined : event;
    tappedAgain = touch !== undefined && tap !== undefined && isDoubleTap(tap, touch);
  }

  /** @param {MouseEvent} event its `detail` counts the clicks of one gesture, and is 0 for a key */
  function click(event) {
    if (event.detail === 0) return;
    tap = touch;
    const burst = repeating(event.target);
    if (event.detail === 1 && !tappedAgain) first = event.composedPath();
    else if (!burst || !first.includes(burst)) drop(event);
  }

  /** @param {KeyboardEvent} event */
  function key(event) {
    const presses = event.key === "Enter" || event.key === " ";
    const typing = event.target instanceof HTMLInputElement && event.key === " ";
    if (event.repeat && presses && !typing && event.target !== document.body && !repeating(event.target)) drop(event);
  }

  addEventListener("pointerdown", press, true);
  addEventListener("click", click, true);
  addEventListener("keydown", key, true);
}

/**
 * @param {PointerEvent} before
 * @param {PointerEvent} after
 */
const isDoubleTap = (before, after) =>
  after.timeStamp - before.timeStamp < DOUBLE_TAP.ms &&
  Math.hypot(after.clientX - before.clientX, after.clientY - before.clientY) < DOUBLE_TAP.pixels;

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
