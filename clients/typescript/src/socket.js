// One WebSocket at /v1/connect, from its opening to its end.

import { ApiError, noAnswer, unreachable } from "./errors.js";

/** @typedef {import("./types.js").Schemas["ConnectResponse"]} Response */
/** @typedef {{hear: (response: Response) => void, fail: (error: unknown) => void}} Listener */

/** The server sends a heartbeat after 15 seconds of silence. */
const SILENCE_MS = 20_000;
/** For a call that has one answer. */
const ANSWER_MS = 5000;

/** Node before 22 has no WebSocket of its own. */
export const platform = { WebSocket: globalThis.WebSocket };

export class Socket {
  closed = false;
  /** The token that its calls are made with, once `authenticated` has settled. */
  token = "";
  /** @type {Promise<unknown>} */
  authenticated = Promise.resolve();
  #socket;
  /** @type {Map<number, Listener>} */
  #calls = new Map();
  #lastCall = 0;
  /** @type {string[] | undefined} What waits for the opening. */
  #unsent = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #watchdog;

  /** @param {URL} url */
  constructor(url) {
    this.#socket = new platform.WebSocket(url.href.replace(/^http/, "ws"), "hexhall.json.gzip");
    this.#socket.binaryType = "arraybuffer";
    const gunzip = new DecompressionStream("gzip");
    const pieces = gunzip.writable.getWriter();
    this.#socket.onopen = () => {
      for (const text of this.#unsent ?? []) this.#socket.send(text);
      this.#unsent = undefined;
    };
    /** @type {Promise<unknown>} */
    let written = Promise.resolve();
    this.#socket.onmessage = ({ data }) => {
      written = pieces.write(new Uint8Array(data)).catch(() => {});
    };
    this.#socket.onerror = () => {};
    // The last message may say why, so it is read first.
    this.#socket.onclose = () => written.then(() => setTimeout(() => this.close(), 20));
    this.#read(gunzip.readable.pipeThrough(new TextDecoderStream()).getReader()).catch(() => this.close());
    this.#expectNews();
  }

  /**
   * Makes a call that has one answer. If none comes in time, the socket counts as dead.
   * @param {object} request
   * @returns {Promise<Response>}
   */
  ask(request) {
    const timer = setTimeout(() => this.close(noAnswer()), ANSWER_MS);
    const answer = new Promise((resolve, fail) => {
      const hear = (/** @type {Response} */ response) => {
        this.#calls.delete(call);
        resolve(response);
      };
      const call = this.#begin(request, { hear, fail });
    });
    return answer.finally(() => clearTimeout(timer));
  }

  /**
   * Reads a stream to its end. If `hear` throws, so does this.
   * @param {object} request
   * @param {(response: Response) => void} hear
   * @param {AbortSignal} signal
   */
  async stream(request, hear, signal) {
    signal.throwIfAborted();
    let [call, abort] = [0, () => {}];
    try {
      await new Promise((resolve, fail) => {
        abort = () => fail(signal.reason);
        signal.addEventListener("abort", abort);
        call = this.#begin(request, { hear: (response) => (response.done ? resolve(undefined) : hear(response)), fail });
      });
      this.#calls.delete(call);
    } finally {
      signal.removeEventListener("abort", abort);
      if (this.#calls.delete(call)) this.#send({ call, cancel: {} });
    }
  }

  /** @param {unknown} [error] what its calls fail with */
  close(error = unreachable()) {
    this.closed = true;
    clearTimeout(this.#watchdog);
    this.#socket.close();
    for (const { fail } of this.#calls.values()) fail(error);
    this.#calls.clear();
  }

  /**
   * @param {object} request
   * @param {Listener} listener
   */
  #begin(request, listener) {
    if (this.closed) throw unreachable();
    const call = ++this.#lastCall;
    this.#calls.set(call, listener);
    this.#send({ call, ...request });
    return call;
  }

  /** @param {object} request */
  #send(request) {
    if (this.#unsent) this.#unsent.push(JSON.stringify(request));
    else if (this.#socket.readyState === this.#socket.OPEN) this.#socket.send(JSON.stringify(request));
  }

  /** @param {ReadableStreamDefaultReader<string>} reader */
  async #read(reader) {
    for (let rest = ""; !this.closed; ) {
      const lines = (rest + (await reader.read()).value).split("\n");
      rest = lines.pop() ?? "";
      for (const line of lines) this.#receive(JSON.parse(line));
    }
  }

  /** @param {Response} response */
  #receive(response) {
    if (this.closed) return;
    this.#expectNews();
    const { call, error } = response;
    const listener = this.#calls.get(call);
    if (error && call === 0) return this.close(new ApiError(error));
    if (error) this.#calls.delete(call);
    try {
      if (error) throw new ApiError(error);
      listener?.hear(response);
    } catch (thrown) {
      listener?.fail(thrown);
    }
  }

  #expectNews() {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.close(noAnswer()), SILENCE_MS);
  }
}
