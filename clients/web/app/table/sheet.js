import { icon } from "../lib/art.js";
import { h } from "../lib/dom.js";

/**
 * A dialog that leaves the table in sight, since most choices depend on it.
 * @param {string} title
 * @param {(() => unknown) | undefined} close unset if the dialog must be answered
 * @param {Ui.Child[]} children
 */
export function sheet(title, close, ...children) {
  const mounted = (/** @type {HTMLElement} */ element) => {
    if (!(document.activeElement instanceof HTMLInputElement)) element.focus({ preventScroll: true });
    ignoreTheOpeningGesture(element);
  };
  const closer =
    close && h("button.quiet", { "aria-label": "Close", "data-key": "Escape", onclick: close }, icon("close"));
  return h(
    "section.sheet",
    { key: title, role: "dialog", "aria-label": title, tabindex: -1, mounted },
    h("header", {}, h("h2", {}, title), closer),
    children,
  );
}

/**
 * A dialog may open under the pointer, and the rest of a double click must not answer it.
 * @param {HTMLElement} element
 */
function ignoreTheOpeningGesture(element) {
  /** @param {MouseEvent} event its `detail` counts the clicks of one gesture */
  function guard(event) {
    if (event.detail <= 1) return element.removeEventListener("click", guard, true);
    event.preventDefault();
    event.stopPropagation();
  }
  element.addEventListener("click", guard, true);
}
