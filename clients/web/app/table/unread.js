import { me } from "../api/session.js";
import { stored } from "../lib/storage.js";

/** How far the chat of the latest game has been read, so that a reload does not make it new again. */
const read = stored("chatRead", { game: "", number: 0 });

/**
 * How many lines of others are new.
 * @param {import("../api/feed.js").Feed} feed
 * @param {boolean} reading
 */
export function unreadChat({ game, chat }, reading) {
  const saved = read.get();
  const last = saved.game === game.id ? saved.number : 0;
  const fresh = chat.filter(({ number, player }) => number > last && player?.id !== me()?.id);
  const newest = fresh.at(-1);
  if (reading && newest) read.set({ game: game.id, number: newest.number });
  return reading ? 0 : fresh.length;
}
