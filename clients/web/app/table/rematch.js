// Asking for a rematch, and learning that another player has.

import { call } from "../api/client.js";
import { hasEnded } from "../api/feed.js";
import { present, randomId } from "../api/http.js";
import { me } from "../api/session.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { go } from "../lib/router.js";
import { every, notify } from "../lib/screen.js";

const POLL_MS = 3000;

/**
 * @param {import("../api/feed.js").Feed} feed
 * @param {AbortSignal} signal
 * @returns {() => Ui.Child}
 */
export function rematchButton(feed, signal) {
  const { id } = feed.game;
  const possible = () => hasEnded(feed.game) && feed.game.you !== undefined && !feed.game.terms?.sandbox;
  let waiting = false;

  // An ended game says nothing of its rematch, but the seat kept there is among the player's games.
  every(POLL_MS, signal, async () => {
    const rivals = feed.game.seats.some(({ player }) => player && player.id !== me()?.id);
    if (!possible() || !rivals || document.hidden) return;
    const { games } = await call("get", "/v1/games", {
      query: { filter: "GAME_FILTER_MINE", status: "GAME_STATUS_WAITING" },
      signal,
    });
    const found = games.some(({ terms }) => terms?.rematchOf === id);
    if (found && !waiting) notify(t("rematch-waits"));
    waiting = found;
  });

  const onclick = async () => {
    const { game } = await call("post", "/v1/games/{id}/rematch", { path: { id }, body: { entropy: randomId() } });
    await go(`/games/${present(game).id}`);
  };
  return () => possible() && h("button.primary", { onclick }, waiting ? t("rematch-join") : t("rematch-ask"));
}
