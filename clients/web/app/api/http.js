// What every caller of the API needs.

import { t } from "../lib/language.js";

export { ApiError, randomId } from "../sdk/index.js";

/**
 * A message field that the API always sets, though its schema cannot say so.
 * @template T
 * @param {T | undefined} value
 */
export function present(value) {
  if (value === undefined) throw new TypeError(t("error-incomplete"));
  return value;
}
