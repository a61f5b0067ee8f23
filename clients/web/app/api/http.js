// One HTTP exchange with the API, and its errors.

import { language, t } from "../lib/language.js";
import { plainWords } from "./refusals.js";

export class ApiError extends Error {
  /**
   * @param {number} status 0 if the server was not reached
   * @param {string} reason
   * @param {string} message
   */
  constructor(status, reason, message) {
    super(message.charAt(0).toUpperCase() + message.slice(1));
    this.status = status;
    this.reason = reason;
  }

  /** Whether the same request may succeed later. */
  get passing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/** How long a whole exchange may take, unless it says otherwise. */
const TIMEOUT_MS = 20_000;

/**
 * @typedef {{path?: object, query?: object, body?: unknown, signal?: AbortSignal, timeoutMs?: number}} Parts
 * A `timeoutMs` of 0 is for a stream, which watches for silence itself.
 */

/**
 * @param {string} method
 * @param {string} template such as "/v1/games/{id}"
 * @param {Parts} parts
 * @param {string} [token]
 */
export async function exchange(method, template, parts, token) {
  const { path = {}, query = {}, body, timeoutMs = TIMEOUT_MS } = parts;
  const signal = AbortSignal.any([parts.signal ?? [], timeoutMs ? AbortSignal.timeout(timeoutMs) : []].flat());
  const filled = template.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(Reflect.get(path, name)));
  const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value !== undefined && value !== ""));
  const headers = new Headers(token ? { authorization: `Bearer ${token}` } : {});
  headers.set("accept-language", language);
  if (body) headers.set("content-type", "application/json");
  const init = { method: method.toUpperCase(), headers, body: JSON.stringify(body), signal };
  const response = await fetch(search.size ? `${filled}?${search}` : filled, init).catch(unreachable);
  if (response.ok) return response;
  /** @type {Partial<Api.Schemas["Error"]>} */
  const { error } = await response.json().catch(() => ({}));
  const { reason = "", metadata } = error?.details[0] ?? {};
  const message = plainWords(reason, metadata) ?? error?.message ?? t("error-status", { status: response.status });
  throw new ApiError(response.status, reason, message);
}

/**
 * @param {unknown} error
 * @returns {never}
 */
export function unreachable(error) {
  if (error instanceof DOMException && error.name === "TimeoutError") {
    throw new ApiError(0, "NO_ANSWER", t("table-no-answer"));
  }
  throw error instanceof TypeError ? new ApiError(0, "UNREACHABLE", t("error-unreachable")) : error;
}

/** An id for a request, or a player's share of a game's randomness. `randomUUID` needs HTTPS. */
export const randomId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/**
 * A message field that the API always sets, though its schema cannot say so.
 * @template T
 * @param {T | undefined} value
 */
export function present(value) {
  if (value === undefined) throw new TypeError(t("error-incomplete"));
  return value;
}
