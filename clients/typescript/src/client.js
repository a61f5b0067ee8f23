import { ApiError, failed } from "./errors.js";
import { FollowedGame } from "./game.js";
import { backOff, retried } from "./retry.js";
import { Socket } from "./socket.js";

/** @import { Answer, Asked, FollowOptions, Item, Method, Options, Parts, PathOf, Paths, Reply, Request, Schemas, Session } from "./types.js" */

const TIMEOUT_MS = 20_000;

/** One player's way to a server. It keeps their token fresh, and opens one connection when it needs one. */
export class Hexhall {
  #options;
  #store;
  /** @type {Promise<void> | undefined} */
  #renewal;
  /** @type {Socket | undefined} */
  #socket;

  /** @param {Options} options */
  constructor(options) {
    /** @type {Session | undefined} */
    let kept;
    this.#options = options;
    this.#store = options.store ?? { get: () => kept, set: (session) => void (kept = session) };
  }

  /** Set it to the reply of a sign-up or a login. */
  get session() {
    return this.#store.get();
  }

  set session(session) {
    this.#store.set(session);
  }

  /**
   * Calls a route. A read, or a write with a `commandId` or `requestId`, is repeated while the server is away.
   * @template {Method} M
   * @template {PathOf<M>} P
   * @param {M} method
   * @param {P} path as in the OpenAPI file, such as "/v1/games/{id}"
   * @param {Request<Paths[P][M]>} [request]
   * @returns {Promise<Reply<Paths[P][M]>>}
   */
  call(method, path, request) {
    const parts = /** @type {Parts} */ (request ?? {});
    const { commandId, requestId } = Object(parts.body);
    const attempt = () => this.#withToken((token) => this.#exchange(method, path, parts, token));
    return method === "get" || commandId || requestId ? retried(attempt, parts.signal) : attempt();
  }

  /**
   * Reads a game, and keeps it current until it ends.
   * @param {string} id
   * @param {FollowOptions} [options]
   */
  follow(id, options = {}) {
    return FollowedGame.open(this, id, options);
  }

  /**
   * Tells what concerns the player in all their games, until `signal` aborts. After a break it begins anew with a snapshot.
   * @param {(news: Schemas["StreamMyGamesResponse"]) => void} hear
   * @param {AbortSignal} signal
   */
  async followMyGames(hear, signal) {
    for (let failures = 0; !signal.aborted; ) {
      const heard = (/** @type {Schemas["StreamMyGamesResponse"]} */ news) => {
        failures = 0;
        hear(news);
      };
      await this.stream("streamMyGames", {}, heard, signal).catch((error) => {
        if (error instanceof ApiError && error.passing) return backOff(failures++, error, signal);
        if (!signal.aborted) throw error;
      });
    }
  }

  /**
   * Makes a call on the connection, and repeats it while the server is away. Give it a `commandId` or `requestId`.
   * @template {"submitAction" | "previewAction" | "sendChat"} Name
   * @param {Name} name
   * @param {Asked<Name>} request
   * @returns {Promise<Answer<Name>>}
   */
  ask(name, request) {
    const attempt = async (/** @type {string} */ token) => (await this.#connected(token)).ask({ [name]: request });
    return retried(async () => Object(await this.#withToken(attempt))[name]);
  }

  /**
   * Reads one stream on the connection, until it ends or breaks.
   * @template {Extract<Item, `stream${string}`>} Name
   * @param {Name} name
   * @param {Asked<Name> | (() => Asked<Name>)} request
   * @param {(item: Answer<Name>) => void} hear
   * @param {AbortSignal} signal
   */
  stream(name, request, hear, signal) {
    return this.#withToken(async (token) => {
      const socket = await this.#connected(token);
      const asked = { [name]: typeof request === "function" ? request() : request };
      await socket.stream(asked, (response) => name in response && hear(Object(response)[name]), signal);
    });
  }

  /** Closes the connection, which lets a Node program end. Whatever is still followed opens another. */
  close() {
    this.#socket?.close();
  }

  /** @param {string} token */
  async #connected(token) {
    if (!token && this.#socket?.token) this.close();
    if (!this.#socket || this.#socket.closed) this.#socket = new Socket(this.#url("/v1/connect", { language: this.#options.language }));
    const socket = this.#socket;
    if (socket.token !== token) {
      socket.token = token;
      socket.authenticated = socket.ask({ authenticate: { token } });
      // Or its calls would be made as whoever it was before.
      socket.authenticated.catch((error) => socket.close(error));
    }
    await socket.authenticated;
    return socket;
  }

  /**
   * @template T
   * @param {(token: string) => Promise<T>} attempt
   * @returns {Promise<T>}
   */
  async #withToken(attempt) {
    const token = () => this.session?.token ?? "";
    const first = token();
    try {
      return await attempt(first).catch(async (error) => {
        if (!(first && error instanceof ApiError && error.status === 401 && error.reason.includes("TOKEN"))) throw error;
        if (token() === first) await this.#renew();
        return attempt(token());
      });
    } catch (error) {
      if (error instanceof ApiError) error.message = this.#options.reword?.(error) ?? error.message;
      throw error;
    }
  }

  #renew() {
    const body = { refreshToken: this.session?.refreshToken };
    // The player may have logged in or out meanwhile.
    const replace = (/** @type {Session | undefined} */ session) => {
      if (this.session?.refreshToken === body.refreshToken) this.#store.set(session);
    };
    this.#renewal ??= this.#exchange("post", "/v1/sessions/refresh", { body }, "")
      .then(replace)
      .catch((error) => {
        // A refresh token is a guest's only way back in, so it outlasts an outage and a ban.
        if (!(error instanceof ApiError) || error.status !== 401) throw error;
        replace(undefined);
      })
      .finally(() => {
        this.#renewal = undefined;
      });
    return this.#renewal;
  }

  /**
   * @param {string} method
   * @param {string} template
   * @param {Parts} parts
   * @param {string} token
   */
  async #exchange(method, template, { path = {}, query = {}, body, signal }, token) {
    const filled = template.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(Reflect.get(path, name)));
    const headers = new Headers(token ? { authorization: `Bearer ${token}` } : {});
    if (this.#options.language) headers.set("accept-language", this.#options.language);
    if (body) headers.set("content-type", "application/json");
    const limited = AbortSignal.any([signal ?? [], AbortSignal.timeout(TIMEOUT_MS)].flat());
    const init = { method: method.toUpperCase(), headers, body: JSON.stringify(body), signal: limited };
    const response = await fetch(this.#url(filled, query), init).catch(failed);
    if (response.ok) return response.json().catch(failed);
    /** @type {Partial<Schemas["Error"]>} */
    const { error } = await response.json().catch(() => ({}));
    const message = error?.message ?? `The server answered with the status ${response.status}.`;
    const retrySeconds = Number(response.headers.get("retry-after")) || undefined;
    throw new ApiError({ ...error?.details[0], code: response.status, message, retrySeconds });
  }

  /**
   * @param {string} path
   * @param {object} query
   */
  #url(path, query) {
    const url = new URL(this.#options.url.replace(/\/$/, "") + path);
    url.search = String(new URLSearchParams(Object.entries(query).filter(([, value]) => value !== undefined && value !== "")));
    return url;
  }
}
