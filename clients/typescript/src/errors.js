export class ApiError extends Error {
  /**
   * @param {object} failure
   * @param {number} failure.code the HTTP status, or 0 if no answer came
   * @param {string} failure.message
   * @param {string} [failure.reason]
   * @param {Record<string, string>} [failure.metadata]
   * @param {number} [failure.retrySeconds]
   */
  constructor({ code, message, reason = "", metadata = {}, retrySeconds }) {
    super(message);
    /** The HTTP status, or 0 if no answer came. */
    this.status = code;
    /** The stable name of the cause, such as "NOT_YOUR_TURN". */
    this.reason = reason;
    this.metadata = metadata;
    this.retrySeconds = retrySeconds;
  }

  /** Whether the same request may succeed later. */
  get passing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

export const unreachable = () => new ApiError({ code: 0, reason: "UNREACHABLE", message: "The server cannot be reached." });

export const noAnswer = () => new ApiError({ code: 0, reason: "NO_ANSWER", message: "The server does not answer." });

/**
 * Throws what a failure of `fetch` means.
 * @param {unknown} error
 * @returns {never}
 */
export function failed(error) {
  if (error instanceof DOMException && error.name === "TimeoutError") throw noAnswer();
  throw error instanceof TypeError ? unreachable() : error;
}
