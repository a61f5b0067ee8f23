// A finger cannot hover. So a tap on anything that has a title, and does nothing else, shows that title.

import { h } from "./dom.js";

const ACTS = ":is(button, [role=button]):not([aria-disabled=true]), a, input, select, label, summary";
const MARGIN = 6;
/** Clear of the finger. */
const LIFT = 24;

/** @type {({text: string} & Ui.Point) | undefined} */
let tip;

/** @param {() => void} redraw */
export function showTitlesOnTap(redraw) {
  const show = (/** @type {typeof tip} */ next) => {
    if (tip === next) return;
    tip = next;
    redraw();
  };
  addEventListener("click", (event) => {
    const path = event.composedPath().filter((node) => node instanceof Element);
    const titled = path.find(titleOf);
    if (!titled || event.defaultPrevented || path.some((element) => element.matches(ACTS))) return;
    const box = titled.getBoundingClientRect();
    const point = event.detail ? { x: event.clientX, y: event.clientY } : { x: box.x + box.width / 2, y: box.y };
    show({ text: titleOf(titled), ...point });
  });
  for (const type of ["pointerdown", "keydown", "popstate"]) addEventListener(type, () => show(undefined), true);
}

/** @param {Element} element */
const titleOf = (element) =>
  element.getAttribute("title") ?? element.querySelector(":scope > title")?.textContent ?? "";

export function tipView() {
  if (!tip) return undefined;
  const { text, x, y } = tip;
  const drawn = (/** @type {HTMLElement} */ { style, offsetWidth: width, offsetHeight: height }) => {
    const above = y - LIFT - height;
    style.left = `${Math.max(MARGIN, Math.min(x - width / 2, innerWidth - width - MARGIN))}px`;
    style.top = `${above < MARGIN ? y + LIFT : above}px`;
  };
  return h("p.tip", { key: text, role: "tooltip", drawn }, text);
}

/**
 * Turns a button off, and lets it say why. Unlike `disabled`, this leaves it in reach of a tap and of the keyboard.
 * @param {string | false | undefined} reason none if the button works
 * @param {Ui.Props} props
 * @returns {Ui.Props}
 */
export const unless = (reason, props) =>
  reason
    ? { ...props, "aria-disabled": true, title: [reason, props.title].filter(Boolean).join("\n"), onclick: undefined }
    : props;
