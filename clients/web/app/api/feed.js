// A game that keeps itself current. Each update brings the whole view, so no events are folded here.

import { t } from "../lib/language.js";
import { notify, redraw, sleep } from "../lib/screen.js";
import { stored } from "../lib/storage.js";
import { hasCatalog, loadCatalog } from "./catalog.js";
import { call } from "./client.js";
import { ApiError, present, randomId } from "./http.js";
import { readStream } from "./stream.js";
import { shareConnections } from "./tabs.js";

/** @typedef {{seat?: number, openHands?: boolean, inviteCode?: string}} Viewer */
/** @typedef {Pick<Api.Update, "version" | "events">} Entry */

const LONGEST_RECONNECT_MS = 5000;
const CHAT_POLL_MS = 4000;
/** For a tab that has to do without a stream. */
const POLL_MS = 1500;
/** A heartbeat brings the clocks, which downtime moves without an update. */
const HEARTBEAT_SECONDS = 3;
const SLOW_MOVE_MS = 2000;
/** After this a move is sent again, under the same id. */
const MOVE_TIMEOUT_MS = 5000;
/** Pacing never keeps the table further behind the server than about this. */
const LONGEST_LAG_MS = 4000;

/** How long another player's move stays on show before the next one. */
export const pace = stored("pace", 600);

/** @param {Api.Game | Api.GameSummary} game */
export const hasEnded = ({ status }) => status === "GAME_STATUS_FINISHED" || status === "GAME_STATUS_ABORTED";

/**
 * Every update of a game so far.
 * @param {string} id
 * @param {Viewer} viewer
 */
export async function readLog(id, viewer) {
  /** @type {Entry[]} */
  const log = [];
  let pageToken = "";
  do {
    const page = await call("get", "/v1/games/{id}/updates", { path: { id }, query: { ...viewer, pageToken } });
    log.push(...page.updates.map(({ version, events }) => ({ version, events })));
    pageToken = page.nextPageToken;
  } while (pageToken);
  return log;
}

/**
 * A game as it is, with its log and how far the server's clock is ahead.
 * @param {string} id
 * @param {Viewer} viewer
 */
async function readGame(id, viewer) {
  const query = { ...viewer, explain: true };
  const game = present((await call("get", "/v1/games/{id}", { path: { id }, query })).game);
  const skew = Date.parse(game.serverTime ?? "") - Date.now() || 0;
  const [log] = await Promise.all([readLog(id, viewer), game.board?.hexes.length && loadCatalog(game)]);
  return { game, skew, log: log.filter((entry) => entry.version <= game.version) };
}

export class Feed {
  /** @type {Api.ChatMessage[]} */
  chat = [];
  connected = true;
  /** Why the stream has stopped for good, if it has. */
  problem = "";
  /** A move of the player's is on its way. */
  sending = false;
  /** And it has been for too long. */
  slow = false;
  /** @type {(Entry & {game: Api.Game})[]} Received and not yet shown. */
  #backlog = [];
  #showing = false;
  #paced = true;
  #skew = 0;
  #received;

  /**
   * @param {string} id
   * @param {Viewer} viewer
   * @param {AbortSignal} signal
   */
  static async open(id, viewer, signal) {
    const { game, log, skew } = await readGame(id, viewer);
    const feed = new Feed(game, log, viewer, signal);
    feed.#skew = skew;
    return feed;
  }

  /**
   * @param {Api.Game} game
   * @param {Entry[]} log
   * @param {Viewer} viewer
   * @param {AbortSignal} signal
   */
  constructor(game, log, viewer, signal) {
    this.game = game;
    this.log = log;
    this.viewer = viewer;
    this.#received = game.version;

    this.#follow(signal);
  }

  /** The server's time, in milliseconds. */
  now() {
    return Date.now() + this.#skew;
  }

  /** The newest view, which may not be on show yet. */
  get #latest() {
    return this.#backlog.at(-1)?.game ?? this.game;
  }

  /** Whether the view on show is the newest one, so that a move can be made from it. */
  get ready() {
    return !this.sending && this.#backlog.length === 0;
  }

  /** Only a sandbox has to be told who moves. */
  get #seat() {
    return this.game.terms?.sandbox ? this.game.you?.seat : undefined;
  }

  /**
   * What a move would pay, lose and score. No other move can be begun meanwhile.
   * @param {Api.Action} action
   */
  async preview(action) {
    const request = { path: { id: this.game.id }, body: { action, seat: this.#seat }, timeoutMs: MOVE_TIMEOUT_MS };
    this.sending = true;
    try {
      return present((await call("post", "/v1/games/{id}/preview", request)).preview);
    } finally {
      this.sending = false;
    }
  }

  /** @param {Api.Action} action */
  async send(action) {
    const [{ id, you }, seat] = [this.game, this.#seat];
    const expectedDecision = action.resign ? undefined : you?.decisionId;
    const overtaken = new AbortController();
    const watch = setInterval(() => {
      this.slow = true;
      // The stream has shown the decision made, so the reply is no longer worth the wait.
      if (expectedDecision !== undefined && this.#latest.you?.decisionId !== expectedDecision) overtaken.abort();
      redraw();
    }, SLOW_MOVE_MS);
    this.sending = true;
    try {
      const body = { action, seat, expectedDecision, commandId: randomId(), explain: true };
      const request = { path: { id }, body, signal: overtaken.signal, timeoutMs: MOVE_TIMEOUT_MS };
      const reply = await call("post", "/v1/games/{id}/actions", request);
      // A reply shows the mover's seat, but a sandbox that is opened for no seat follows whichever is awaited.
      if (seat === undefined || seat === this.viewer.seat) this.#receive(reply);
      // Another player's move may have come first. Then the stream brings both.
      for (let tries = 0; this.#received < reply.version && tries < 200; tries++) await sleep(15);
    } finally {
      clearInterval(watch);
      [this.sending, this.slow] = [false, false];
    }
  }

  /** Shows every further move at once. */
  skipAhead() {
    this.#paced = false;
  }

  /** @param {Api.ChatMessage} message */
  hear(message) {
    if (!this.chat.some(({ number }) => number === message.number)) {
      this.chat = [...this.chat, message].sort((a, b) => a.number - b.number);
    }
    redraw();
  }

  /** @param {AbortSignal} signal */
  async #follow(signal) {
    const path = { id: this.game.id };
    let [wait, chatAfter] = [0, 0];
    const opened = () => {
      [wait, this.connected] = [0, true];
      redraw();
    };
    const hear = (/** @type {Api.ChatMessage} */ message) => {
      chatAfter = message.number;
      this.hear(message);
    };
    const receive = (/** @type {string} */ name, /** @type {unknown} */ data) => {
      if (name === "message") this.#receive(/** @type {Api.Update} */ (data));
      if (name === "chat") hear(/** @type {Api.ChatMessage} */ (data));
      if (name === "heartbeat") this.#setClocks(/** @type {Api.Schemas["Heartbeat"]} */ (data));
    };
    const pollChat = async () => {
      const query = { after: chatAfter, inviteCode: this.viewer.inviteCode };
      (await call("get", "/v1/games/{id}/chat", { path, query, signal })).messages.forEach(hear);
      opened();
    };
    const over = new AbortController();
    const connection = shareConnections(AbortSignal.any([signal, over.signal]));
    while (!signal.aborted && !this.problem) {
      const { held, changed } = connection();
      const period = AbortSignal.any([signal, changed]);
      try {
        if (hasEnded(this.#latest)) {
          // The stream ends with the game, but the talk goes on.
          over.abort();
          await pollChat();
          await sleep(CHAT_POLL_MS, signal);
        } else {
          if (wait && !(await this.#isBorneOut(signal))) {
            await this.#readAnew();
            chatAfter = 0;
          }
          const query = { ...this.viewer, after: this.#received, withGame: true, explain: true };
          if (held) {
            const streamed = { ...query, chatAfter, heartbeatSeconds: HEARTBEAT_SECONDS };
            await readStream("/v1/games/{id}/stream", { path, query: streamed, signal: period }, opened, receive);
          } else {
            const { updates } = await call("get", "/v1/games/{id}/updates", { path, query, signal });
            for (const update of updates) this.#receive(update);
            await pollChat();
            await sleep(POLL_MS, period);
          }
        }
      } catch (error) {
        if (period.aborted) continue;
        if (error instanceof ApiError && !error.passing) this.problem = error.message;
        this.connected = false;
        redraw();
      }
      wait = Math.min(LONGEST_RECONNECT_MS, wait * 2 + 250);
      // The jitter spreads out the clients of a server that has just come back.
      await sleep(wait * (0.5 + Math.random() / 2), signal);
    }
  }

  /**
   * Whether the server still has the last version received. After a failover it may not.
   * @param {AbortSignal} signal
   */
  async #isBorneOut(signal) {
    const { id, version, link } = this.#latest;
    try {
      const { game } = await call("get", "/v1/games/{id}", {
        path: { id },
        query: { ...this.viewer, version },
        signal,
      });
      return game?.link === link;
    } catch (error) {
      if (error instanceof ApiError && ["NO_SUCH_VERSION", "GAME_ROLLED_BACK"].includes(error.reason)) return false;
      throw error;
    }
  }

  async #readAnew() {
    const { game, log, skew } = await readGame(this.game.id, this.viewer);
    [this.game, this.log, this.#skew, this.#received] = [game, log, skew, game.version];
    [this.#backlog, this.chat] = [[], []];
    notify(t("table-rolled-back"));
  }

  /** @param {Api.Schemas["Heartbeat"]} heartbeat */
  #setClocks({ serverTime = "", clocks }) {
    this.#skew = Date.parse(serverTime) - Date.now() || 0;
    if (clocks?.version !== this.game.version) return;
    Object.assign(this.game, { deadlines: clocks.deadlines, expireTime: clocks.expireTime });
  }

  /** @param {Entry & {game?: Api.Game}} update */
  #receive({ version, events, game }) {
    if (!game || version !== this.#received + 1) return;
    this.#received = version;
    this.#backlog.push({ version, events, game });
    if (!this.#showing) this.#show();
  }

  async #show() {
    this.#showing = true;
    let budget = LONGEST_LAG_MS;
    for (let next = this.#backlog.shift(); next; next = this.#backlog.shift()) {
      // A table can start with fewer seats than it had. If this fails, the next update asks again.
      if (next.game.board?.hexes.length && !hasCatalog(next.game)) await loadCatalog(next.game).catch(() => {});
      this.game = next.game;
      this.log = [...this.log, { version: next.version, events: next.events }];
      redraw();
      const { you, status, terms } = next.game;
      const watching = status === "GAME_STATUS_PLAYING" && !terms?.sandbox && you?.decisionId === undefined;
      if (!watching || !this.#paced || !pace.get() || document.hidden) continue;
      // Once the player's own clock is running, the rest of the backlog must fit the budget.
      const latest = this.#backlog.at(-1)?.game.you;
      // A bot waits only seconds for the answer to its offer.
      if ((latest ?? you)?.legalActions.some(({ declineOffer }) => declineOffer)) continue;
      const awaited = latest?.decisionId !== undefined;
      const pause = Math.min(pace.get(), (awaited ? budget : 3 * LONGEST_LAG_MS) / (this.#backlog.length + 1));
      if (awaited) budget -= pause;
      await sleep(pause);
    }
    this.#showing = false;
  }
}
