// One tournament, kept current by its stream.

import { call } from "../api/client.js";
import { present } from "../api/http.js";
import { me } from "../api/session.js";
import { redraw, sleep } from "../lib/screen.js";
import { isOver } from "./words.js";

const RETRY_MS = 2000;

export class Live {
  /** @type {Api.Schemas["TournamentStanding"][]} */
  standings = [];
  /** @type {Api.Schemas["TournamentTable"][]} */
  tables = [];
  /** @type {Map<string, Api.Schemas["TournamentAct"]>} */
  acts = new Map();
  #stop = new AbortController();

  /**
   * @param {string} id
   * @param {string} inviteCode
   * @param {AbortSignal} signal
   */
  static async open(id, inviteCode, signal) {
    const { tournament } = await call("get", "/v1/tournaments/{id}", { path: { id }, query: { inviteCode }, signal });
    const live = new Live(present(tournament));
    signal.addEventListener("abort", () => live.#stop.abort());
    if (!signal.aborted) live.follow();
    return live;
  }

  /** @param {Api.Schemas["Tournament"]} tournament */
  constructor(tournament) {
    this.tournament = tournament;
  }

  /** Opens the stream anew, as whoever the player is now. */
  async follow() {
    this.#stop.abort();
    this.#stop = new AbortController();
    const { signal } = this.#stop;
    while (!signal.aborted && !(await this.#listen(signal).catch(() => false))) await sleep(RETRY_MS, signal);
  }

  /**
   * @param {AbortSignal} signal
   * @returns {Promise<boolean>} whether it heard the end
   */
  async #listen(signal) {
    const { id, inviteCode } = this.tournament;
    const token = me() && (await call("post", "/v1/stream-tokens", { body: {}, signal })).streamToken;
    const source = new EventSource(
      `/v1/tournaments/${id}/stream?${new URLSearchParams({ inviteCode, ...(token && { streamToken: token }) })}`,
    );
    /** @type {Promise<boolean>} */
    const ended = new Promise((resolve) => {
      /**
       * @template T
       * @param {string} name
       * @param {(part: T) => unknown} keep
       */
      const on = (name, keep) =>
        source.addEventListener(name, ({ data }) => {
          keep(JSON.parse(data));
          redraw();
        });
      on("standings", (/** @type {Pick<Live, "standings">} */ { standings }) => Object.assign(this, { standings }));
      on("tables", (/** @type {Pick<Live, "tables">} */ { tables }) => Object.assign(this, { tables }));
      on("act", (/** @type {Api.Schemas["TournamentAct"]} */ act) => this.acts.set(act.id, act));
      on("tournament", (/** @type {Api.Schemas["Tournament"]} */ tournament) => {
        this.tournament = tournament;
        if (isOver(tournament)) resolve(true);
      });
      source.addEventListener("error", () => resolve(false));
      signal.addEventListener("abort", () => resolve(false));
    });
    return ended.finally(() => source.close());
  }
}
