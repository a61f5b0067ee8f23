// What the browser remembers. Where it refuses storage, values last as long as the page.

/**
 * @template T
 * @param {string} name
 * @param {T} initial
 */
export function stored(name, initial) {
  const key = `hexhall.${name}`;
  let fallback = initial;
  return {
    /** @returns {T} */
    get() {
      try {
        return JSON.parse(localStorage.getItem(key) ?? "null") ?? initial;
      } catch {
        return fallback;
      }
    },
    /** @param {T} value */
    set(value) {
      fallback = value;
      try {
        localStorage.setItem(key, JSON.stringify(value ?? null));
      } catch {
        // `fallback` has it.
      }
    },
  };
}
