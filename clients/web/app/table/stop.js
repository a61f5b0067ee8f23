// A host stops a game of bots, or puts a sandbox away.

import { call } from "../api/client.js";
import { hasEnded } from "../api/feed.js";
import { me } from "../api/session.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { sheet } from "./sheet.js";

/** @param {Api.Game} game */
function canStop(game) {
  const nothingAtStake = game.terms?.sandbox || game.seats.every(({ player }) => !player);
  return game.hostId === me()?.id && nothingAtStake && !hasEnded(game);
}

/**
 * @param {import("../api/feed.js").Feed} feed
 * @param {import("./desk.js").Desk} desk
 */
export function stopButton(feed, desk) {
  const kind = feed.game.terms?.sandbox ? "sandbox" : "bots";
  let sending = false;

  /** It stays `sending` until the table has caught up with the end, which closes the question. */
  async function stop() {
    sending = true;
    try {
      await call("post", "/v1/games/{id}/stop", { path: { id: feed.game.id }, body: {} });
      feed.skipAhead();
    } catch (error) {
      sending = false;
      throw error;
    }
  }

  /** @param {() => void} close */
  const question = (close) =>
    canStop(feed.game) &&
    sheet(t(`table-stop-${kind}.question`), close, h("p", {}, t(`table-stop-${kind}.effect`)), [
      h("button", { onclick: close, disabled: sending }, t(`table-stop-${kind}.keep`)),
      h("button.danger", { onclick: stop, disabled: sending }, t(`table-stop-${kind}`)),
    ]);
  return canStop(feed.game) && h("button", { onclick: () => desk.show(question) }, `${t(`table-stop-${kind}`)}…`);
}
