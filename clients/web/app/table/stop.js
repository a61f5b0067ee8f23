// A host stops a game of bots, or puts a sandbox away.

import { call } from "../api/client.js";
import { hasEnded } from "../api/feed.js";
import { me } from "../api/session.js";
import { h } from "../lib/dom.js";
import { sheet } from "./sheet.js";

const SANDBOX = {
  verb: "Put away",
  question: "Put this sandbox away?",
  effect: "It takes no more moves. You can still replay it, and play on from any move in a new sandbox.",
  keep: "Keep it",
};
const BOTS = {
  verb: "Stop",
  question: "Stop this game?",
  effect: "It ends with no winner. You can still replay it.",
  keep: "Keep watching",
};

/**
 * The button, and the question that it opens.
 * @param {import("../api/feed.js").Feed} feed
 */
export function stopControl(feed) {
  const { verb, question, effect, keep } = feed.game.terms?.sandbox ? SANDBOX : BOTS;
  const state = { asking: false, sending: false };
  const ask = (/** @type {boolean} */ asking) => () => Object.assign(state, { asking });

  function possible() {
    const { game } = feed;
    const nothingAtStake = game.terms?.sandbox || game.seats.every(({ player }) => !player);
    return game.hostId === me()?.id && nothingAtStake && !hasEnded(game);
  }

  /** It stays `sending` until the table has caught up with the end, which closes the question. */
  async function stop() {
    state.sending = true;
    try {
      await call("post", "/v1/games/{id}/stop", { path: { id: feed.game.id }, body: {} });
      feed.skipAhead();
    } catch (error) {
      state.sending = false;
      throw error;
    }
  }

  function dialog() {
    const buttons = [
      h("button", { onclick: ask(false), disabled: state.sending }, keep),
      h("button.danger", { onclick: stop, disabled: state.sending }, verb),
    ];
    return sheet(question, ask(false), h("p", {}, effect), h("footer", {}, buttons));
  }

  return {
    button: () => possible() && h("button", { onclick: ask(true) }, `${verb}…`),
    dialog: () => (state.asking && possible() ? dialog() : undefined),
  };
}
