import { icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";

/**
 * A dialog that leaves the table in sight, since most choices depend on it. Its buttons stay in view
 * while the rest scrolls.
 * @param {string} title
 * @param {(() => unknown) | undefined} close unset if the dialog must be answered
 * @param {Ui.Child} body
 * @param {Ui.Child} [buttons]
 */
export function sheet(title, close, body, buttons) {
  const mounted = (/** @type {HTMLElement} */ element) => {
    if (!(document.activeElement instanceof HTMLInputElement)) element.focus({ preventScroll: true });
  };
  const closer = { "aria-label": t("table-close"), "data-key": "Escape", onclick: close };
  return h(
    "section.sheet",
    { key: title, role: "dialog", "aria-label": title, tabindex: -1, mounted },
    h("header", {}, h("h2", {}, title), close && h("button.quiet", closer, icon("close"))),
    h(".body", {}, body),
    h("footer", {}, buttons),
  );
}
