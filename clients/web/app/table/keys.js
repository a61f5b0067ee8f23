// Shortcuts. A button names its own key in `data-key`, so a key works exactly when its button does.

import { focusSpot } from "../board/spots.js";
import { repeating } from "../lib/gesture.js";

/** @param {AbortSignal} signal */
export function listenForKeys(signal) {
  addEventListener("keydown", press, { signal });
}

/** @param {KeyboardEvent} event */
function press(event) {
  const typing =
    event.target instanceof Element && event.target.matches("input:not([type=checkbox]), select, textarea");
  if (typing || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  // Nothing acts behind a dialog or a drawer.
  const front = document.querySelector(".sheet") ?? document.querySelector(".drawer.open") ?? document;
  if (key === "b" && front === document) focusSpot();
  const button = front.querySelector(`button[data-key="${CSS.escape(key)}"]:enabled`);
  if (!(button instanceof HTMLElement)) return;
  event.preventDefault();
  if (!event.repeat || repeating(button)) button.click();
}
