import { h } from "./dom.js";

/**
 * @param {string} caption
 * @param {Ui.Child} control
 * @param {string} [hint]
 */
export const field = (caption, control, hint) =>
  h("label.field", {}, h("span", {}, caption), control, hint && h("small", {}, hint));

/**
 * @param {Ui.Props} props
 * @param {(readonly [value: string | number, text: string])[]} options
 */
export const select = (props, options) =>
  h(
    "select",
    props,
    options.map(([value, text]) => h("option", { key: value, value }, text)),
  );

/**
 * @param {Ui.Child} caption
 * @param {Ui.Props} props
 * @param {string} [hint]
 */
export const checkbox = (caption, props, hint) =>
  h(
    "label.check",
    {},
    h("input", { type: "checkbox", ...props }),
    h("span", {}, caption, hint && h("small", {}, hint)),
  );

/**
 * A form whose buttons rest while its handler runs.
 * @param {string} selector
 * @param {(read: (name: string) => string, form: HTMLFormElement) => unknown} submit
 * @param {Ui.Child[]} children
 */
export function form(selector, submit, ...children) {
  /** @type {Ui.Props["onsubmit"]} */
  const onsubmit = async ({ target }) => {
    if (target.ariaBusy) return;
    const data = new FormData(target);
    target.ariaBusy = "true";
    try {
      await submit((name) => String(data.get(name) ?? ""), target);
    } finally {
      target.ariaBusy = null;
    }
  };
  return h(selector, { onsubmit }, children);
}
