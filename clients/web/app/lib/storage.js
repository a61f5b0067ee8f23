// What the browser remembers. Where it refuses storage, values last as long as the page.

/**
 * @template T
 * @param {string} name
 * @param {T} initial
 * @param {"localStorage" | "sessionStorage"} [where]
 */
export function stored(name, initial, where = "localStorage") {
  const key = `hexhall.${name}`;
  let fallback = initial;
  return {
    /** @returns {T} */
    get() {
      try {
        return JSON.parse(globalThis[where].getItem(key) ?? "null") ?? initial;
      } catch {
        return fallback;
      }
    },
    /** @param {T} value */
    set(value) {
      fallback = value;
      try {
        globalThis[where].setItem(key, JSON.stringify(value ?? null));
      } catch {
        // `fallback` has it.
      }
    },
  };
}
