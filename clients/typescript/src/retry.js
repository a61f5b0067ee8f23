import { ApiError } from "./errors.js";

const WAITS_MS = [200, 500, 1000, 2000, 4000];
/** A program would rather be told than wait longer. */
const LONGEST_RETRY_SECONDS = 5;

/** An id for a command or a request. `randomUUID` needs HTTPS. */
export const randomId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/**
 * Repeats an attempt that is safe to repeat, up to five times, while the server is away or busy.
 * @template T
 * @param {() => Promise<T>} attempt
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export async function retried(attempt, signal) {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      const mayPass = error instanceof ApiError && error.passing && (error.status !== 429 || error.reason === "RATE_LIMITED");
      if (!mayPass || failures === WAITS_MS.length || (error.retrySeconds ?? 0) > LONGEST_RETRY_SECONDS) throw error;
      await backOff(failures, error, signal);
    }
  }
}

/**
 * The jitter spreads out the clients of a server that has just come back.
 * @param {number} failures before this one
 * @param {ApiError} error
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
export function backOff(failures, { retrySeconds = 0 }, signal) {
  const wait = (WAITS_MS[Math.min(failures, WAITS_MS.length - 1)] ?? 0) * (0.5 + Math.random() / 2);
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, signal?.aborted ? 0 : retrySeconds * 1000 + wait);
    signal?.addEventListener("abort", wake);
  });
}
