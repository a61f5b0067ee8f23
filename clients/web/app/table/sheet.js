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
