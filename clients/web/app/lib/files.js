/**
 * Has the browser save a value as a JSON file.
 * @param {string} name without its ending
 * @param {unknown} value
 * @param {number} [indent]
 */
export function saveJson(name, value, indent) {
  const href = URL.createObjectURL(new Blob([JSON.stringify(value, undefined, indent)], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `${name}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
