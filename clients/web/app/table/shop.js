// What the dock offers for sale. The legal actions alone say what can be bought now.

import { rules } from "../api/catalog.js";
import { t } from "../lib/language.js";
import { cardWords } from "./cards.js";
import { part } from "./moves.js";

/**
 * @param {Api.Game} game
 * @param {number} seat
 */
export function wares(game, seat) {
  const { supply = {}, tallies = {} } = game.seats[seat] ?? {};
  const { ships, settlers, crews } = game.voyage?.stocks?.find((stock) => stock.seat === seat) ?? {};
  /** @type {Record<string, number | undefined>} */
  const stock = { ship: ships, settler: settlers, crew: crews, ...supply };
  const marks = game.board?.pieces?.flatMap((piece) => (piece.owner === seat && piece.marks) || []) ?? [];
  return rules.wares.flatMap((ware) => {
    const { item, action, field, value, mark } = ware;
    const levels = rules.entry("tally", item)?.levels;
    const next = levels?.[tallies[item] ?? 0];
    if ((mark && !marks.includes(mark)) || (levels && !next)) return [];
    const [name, price] = next ? [`${ware.name} ${next.level}`, next.price] : [ware.name, ware.price];
    const left = stock[item] ?? game.decks[item.replace(/_card$/, "")];
    return {
      item,
      name,
      title: [`${name}: ${cardWords(price)}`, ware.description, next?.description].filter(Boolean).join("\n"),
      note: next || left === undefined ? "" : t("table-left", { count: left }),
      opening: { verb: action, parts: field ? [part(field, value)] : [], price },
    };
  });
}
