// A game as the table shows it: the SDK keeps it current, and here others' moves are shown one at a time.

import { t } from "../lib/language.js";
import { messageOf, notify, redraw, sleep } from "../lib/screen.js";
import { stored } from "../lib/storage.js";
import { hasCatalog, loadCatalog } from "./catalog.js";
import { call } from "./client.js";
import { present } from "./http.js";
import { hexhall, me } from "./session.js";

/** @typedef {{seat?: number, openHands?: boolean, inviteCode?: string}} Viewer */
/** @typedef {Pick<Api.Update, "version" | "events">} Entry */

const CHAT_POLL_MS = 4000;
/** A heartbeat brings the clocks, which downtime moves without an update. */
const HEARTBEAT_SECONDS = 3;
const SLOW_MOVE_MS = 2000;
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
  /** @type {Entry[]} */
  log = [];
  /** @type {Api.Game | undefined} */
  #shown;
  /** @type {import("../sdk/index.js").FollowedGame | undefined} */
  #followed;

  /**
   * @param {string} id
   * @param {Viewer} viewer
   * @param {AbortSignal} signal
   */
  static async open(id, viewer, signal) {
    const feed = new Feed(viewer);
    // Nothing is shown before the log has been read.
    feed.#showing = true;
    const followed = await hexhall.follow(id, {
      ...viewer,
      explain: true,
      heartbeatSeconds: HEARTBEAT_SECONDS,
      signal,
      onUpdate: ({ version, events }, game) => feed.#receive({ version, events, game }),
      onChat: (message) => feed.hear(message),
      onHeartbeat: (heartbeat) => feed.#setClocks(heartbeat),
      onConnection: (connected) => feed.#setConnected(connected),
      onRollback: (game) => feed.#rollBack(game),
    });
    feed.#followed = followed;
    await feed.#begin(followed.view);
    feed.#show();
    feed.#followTalk(followed.done, signal);
    return feed;
  }

  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.viewer = viewer;
  }

  get game() {
    return present(this.#shown);
  }

  /** How far behind the game this viewer is kept. */
  get delaySeconds() {
    const { status, you, hostId, terms } = this.game;
    return status === "GAME_STATUS_PLAYING" && !you && hostId !== me()?.id ? (terms?.spectatorDelaySeconds ?? 0) : 0;
  }

  /** The server's time, in milliseconds. */
  now() {
    return Date.now() + this.#skew;
  }

  /** Whether the view on show is the newest one, so that a move can be made from it. */
  get ready() {
    return !this.sending && this.#backlog.length === 0;
  }

  /**
   * What a move would pay, lose and score.
   * @param {Api.Action} action
   */
  async preview(action) {
    return present(await this.#alone(present(this.#followed).preview(action, this.game)));
  }

  /** @param {Api.Action} action */
  async send(action) {
    await this.#alone(present(this.#followed).play(action, this.game));
  }

  /** @param {number} version the move's */
  async takeBack(version) {
    await this.#alone(call("post", "/v1/games/{id}/takeback", { path: { id: this.game.id }, body: { version } }));
  }

  /** @param {string} text */
  async say(text) {
    this.hear(present(await present(this.#followed).say(text)));
  }

  /**
   * No other move can be begun until this has its answer.
   * @template T
   * @param {Promise<T>} answer
   */
  #alone(answer) {
    const watch = setTimeout(() => {
      this.slow = true;
      redraw();
    }, SLOW_MOVE_MS);
    this.sending = true;
    return answer.finally(() => {
      clearTimeout(watch);
      [this.sending, this.slow] = [false, false];
    });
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

  /** @param {Api.Game} game as it has just been read */
  async #begin(game) {
    this.#skew = Date.parse(game.serverTime ?? "") - Date.now() || 0;
    const [log] = await Promise.all([readLog(game.id, this.viewer), game.board?.hexes.length && loadCatalog(game)]);
    [this.#shown, this.log] = [game, log.filter(({ version }) => version <= game.version)];
  }

  /** @param {Api.Game} game */
  async #rollBack(game) {
    [this.#backlog, this.chat] = [[], []];
    await this.#begin(game);
    notify(t("table-rolled-back"));
  }

  /**
   * The stream ends with the game, but the talk goes on.
   * @param {Promise<void>} done
   * @param {AbortSignal} signal
   */
  async #followTalk(done, signal) {
    await done.catch((error) => {
      this.problem = messageOf(error);
      this.#setConnected(false);
    });
    for (let after = 0; !signal.aborted && !this.problem; await sleep(CHAT_POLL_MS, signal)) {
      const request = { path: { id: this.game.id }, query: { after, inviteCode: this.viewer.inviteCode }, signal };
      const page = await call("get", "/v1/games/{id}/chat", request).catch(() => undefined);
      for (const message of page?.messages ?? []) this.hear(message);
      after = page?.messages.at(-1)?.number ?? after;
    }
  }

  /** @param {boolean} connected */
  #setConnected(connected) {
    this.connected = connected;
    redraw();
  }

  /** @param {Api.Schemas["Heartbeat"]} heartbeat */
  #setClocks({ serverTime = "", clocks }) {
    this.#skew = Date.parse(serverTime) - Date.now() - (this.#shown ? this.delaySeconds * 1000 : 0) || 0;
    if (!clocks || clocks.version !== this.#shown?.version) return;
    Object.assign(this.game, { deadlines: clocks.deadlines, expireTime: clocks.expireTime });
  }

  /** @param {Entry & {game: Api.Game}} update */
  #receive(update) {
    this.#backlog.push(update);
    if (!this.#showing) this.#show();
  }

  async #show() {
    this.#showing = true;
    let budget = LONGEST_LAG_MS;
    for (let next = this.#backlog.shift(); next; next = this.#backlog.shift()) {
      // A table can start with fewer seats than it had. If this fails, the next update asks again.
      if (next.game.board?.hexes.length && !hasCatalog(next.game)) await loadCatalog(next.game).catch(() => {});
      this.#shown = next.game;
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
