import { applyChanges } from "./changes.js";
import { ApiError } from "./errors.js";
import { backOff, randomId } from "./retry.js";

/** @import { Hexhall } from "./client.js" */
/** @import { FollowOptions, Schemas } from "./types.js" */

const LOST_VERSIONS = ["GAME_ROLLED_BACK", "NO_SUCH_VERSION"];

const rolledBack = () => new ApiError({ code: 409, reason: "GAME_ROLLED_BACK", message: "The server has lost versions." });

/** A game that keeps itself current. Iterate over it for the newest view, each time that there is a newer one. */
export class FollowedGame {
  #client;
  #options;
  /** @type {Schemas["Game"] | undefined} The view as this stream sent it, to which its changes apply. */
  #sent;
  #chatAfter = 0;
  #failures = 0;
  #stopped = false;
  /** @type {(() => void)[]} */
  #waiting = [];

  /**
   * @param {Hexhall} client
   * @param {string} id
   * @param {FollowOptions} options
   */
  static async open(client, id, options) {
    return new FollowedGame(client, await read(client, id, options), options);
  }

  /**
   * @param {Hexhall} client
   * @param {Schemas["Game"]} view
   * @param {FollowOptions} options
   */
  constructor(client, view, options) {
    this.#client = client;
    this.#options = options;
    /** The game as it is now. A newer view is a new object. */
    this.view = view;
    /** Settles when the game has ended or `signal` aborts. It rejects if the game can no longer be followed. */
    this.done = this.#follow(options.signal ?? new AbortController().signal).finally(() => {
      this.#stopped = true;
      this.#wake();
    });
    // Whoever iterates gets the error there.
    this.done.catch(() => {});
  }

  /**
   * Makes a move, exactly once, and waits until the view shows it. It is refused if the decision has closed.
   * @param {Schemas["Action"]} action
   * @param {Schemas["Game"]} [view] the one that it was chosen in
   */
  async play(action, view = this.view) {
    const expectedDecision = action.resign ? undefined : view.you?.decisionId;
    const move = { ...mover(view), action, expectedDecision, commandId: randomId(), omitGame: true };
    const reply = await this.#client.ask("submitAction", move);
    const before = this.view.version;
    while (!this.#stopped && before <= this.view.version && this.view.version < reply.version) await this.#news();
    return reply;
  }

  /**
   * What a move would pay, lose and score.
   * @param {Schemas["Action"]} action
   * @param {Schemas["Game"]} [view]
   */
  async preview(action, view = this.view) {
    return (await this.#client.ask("previewAction", { ...mover(view), action })).preview;
  }

  /** @param {string} text */
  async say(text) {
    return (await this.#client.ask("sendChat", { id: this.view.id, text, requestId: randomId() })).message;
  }

  async *[Symbol.asyncIterator]() {
    for (let link = ""; link !== this.view.link || !this.#stopped; ) {
      if (link === this.view.link) await this.#news();
      else {
        link = this.view.link;
        yield this.view;
      }
    }
    await this.done;
  }

  /** @param {AbortSignal} signal */
  async #follow(signal) {
    const { seat, openHands, inviteCode, explain, heartbeatSeconds = 15, onChat } = this.#options;
    const request = () => {
      this.#sent = undefined;
      const viewer = { seat, openHands, inviteCode, explain, heartbeatSeconds, chatAfter: onChat && this.#chatAfter };
      // The version that is held comes again. Its link shows whether the server still has it.
      return { ...viewer, id: this.view.id, after: this.view.version - 1, withChanges: true };
    };
    for (let isLost = false; !signal.aborted && !this.view.result; ) {
      try {
        if (isLost) await this.#startOver();
        isLost = false;
        await this.#client.stream("streamUpdates", request, (item) => this.#hear(item), signal);
        isLost = !this.#sent;
      } catch (error) {
        if (signal.aborted) break;
        if (!(error instanceof ApiError && (error.passing || LOST_VERSIONS.includes(error.reason)))) throw error;
        isLost ||= !error.passing;
        this.#options.onConnection?.(false);
        await backOff(this.#failures++, error, signal);
      }
    }
  }

  async #startOver() {
    const view = await read(this.#client, this.view.id, this.#options);
    await this.#options.onRollback?.(view);
    [this.view, this.#chatAfter] = [view, 0];
    this.#options.onConnection?.(true);
    this.#wake();
  }

  /** @param {Schemas["StreamUpdatesResponse"]} item */
  #hear({ update, chat, heartbeat }) {
    if (update?.game) {
      if (update.link !== this.view.link) throw rolledBack();
      [this.#sent, this.#failures] = [update.game, 0];
      this.#options.onConnection?.(true);
    } else if (update && this.#sent) {
      this.#sent = applyChanges(this.#sent, update.changes);
      this.view = { ...this.#sent };
      this.#options.onUpdate?.(update, this.view);
      this.#wake();
    } else if (chat) {
      this.#chatAfter = chat.number;
      this.#options.onChat?.(chat);
    } else if (heartbeat) {
      const { version = this.view.version, deadlines, expireTime } = heartbeat.clocks ?? {};
      if (!this.#sent && version < this.view.version) throw rolledBack();
      if (deadlines && version === this.view.version) this.view = { ...this.view, deadlines, expireTime };
      this.#options.onHeartbeat?.(heartbeat);
    }
  }

  /** @returns {Promise<void>} */
  #news() {
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  #wake() {
    for (const resolve of this.#waiting.splice(0)) resolve();
  }
}

/**
 * @param {Hexhall} client
 * @param {string} id
 * @param {FollowOptions} options
 */
async function read(client, id, { seat, openHands, inviteCode, explain, signal }) {
  const query = { seat, openHands, inviteCode, explain };
  return /** @type {Schemas["Game"]} */ ((await client.call("get", "/v1/games/{id}", { path: { id }, query, signal })).game);
}

/**
 * Only a sandbox has to be told who moves.
 * @param {Schemas["Game"]} view
 */
const mover = ({ id, terms, you }) => ({ id, seat: terms?.sandbox ? you?.seat : undefined });
