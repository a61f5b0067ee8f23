// A player's name leads to their page, where they can be muted, blocked or reported.

import { h } from "../lib/dom.js";

/**
 * The link carries the game that a report would be about, and a spectator's code for it.
 * @param {Api.Game} game
 * @param {Api.Player | undefined} player
 * @param {Ui.Child} name
 */
export function playerLink(game, player, name) {
  if (!player) return name;
  const invite = new URLSearchParams(location.search).get("invite");
  const query = new URLSearchParams({ game: game.id, ...(invite && { invite }) });
  return h("a.player", { href: `/players/${player.id}?${query}` }, name);
}
