/** @typedef {import("./types.js").Schemas} Schemas */

/**
 * The view after an update's changes. The one before stays as it is, and shares what has not changed.
 * @param {Schemas["Game"]} view
 * @param {Schemas["Change"][]} changes
 * @returns {Schemas["Game"]}
 */
export const applyChanges = (view, changes) =>
  changes.reduce((before, change) => Object(changed(before, change.path.split("/").slice(1), change)), view);

/**
 * @param {unknown} node
 * @param {string[]} path
 * @param {Schemas["Change"]} change
 * @returns {unknown}
 */
function changed(node, [step = "", ...rest], change) {
  const { op, value } = change;
  const copy = Array.isArray(node) ? [...node] : { ...Object(node) };
  if (rest.length > 0) copy[step] = changed(copy[step], rest, change);
  else if (Array.isArray(copy)) copy.splice(Number(step), op === "add" ? 0 : 1, ...(op === "remove" ? [] : [value]));
  else if (op === "remove") delete copy[step];
  else copy[step] = value;
  return copy;
}
