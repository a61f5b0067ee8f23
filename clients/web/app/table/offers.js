// The offers that lie on the table.

import { call } from "../api/client.js";
import { icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { t, tParts } from "../lib/language.js";
import { pips } from "./cards.js";
import { botsPatience } from "./clock.js";
import { badge, who } from "./colors.js";
import { openTrade } from "./trade.js";

/** @typedef {import("./turn.js").Turn} Turn */

/**
 * @param {Api.Game} game
 * @param {Turn} [turn] unset for someone who only watches
 */
export function offersView(game, turn) {
  const views = game.offers.map((offer) => {
    const answer = (/** @type {string} */ verb, /** @type {string} */ text, style = "") => {
      const move = turn?.moves.find((each) => each.verb === verb && each.args.offer === offer.id);
      return move && h("button", { class: style, "data-verb": verb, onclick: () => turn?.send(move.action) }, text);
    };
    const counterable = turn?.choiceFor("offerTrade")?.counterable.includes(offer.id);
    const replies = offer.to.map((seat) =>
      h("span.reply", { class: offer.declined.includes(seat) && "declined" }, badge(game, seat)),
    );
    const isCounter = offer.counterTo !== undefined;
    return h(
      "article.offer",
      { key: offer.id, "aria-label": isCounter ? t("table-counter-offer") : t("table-offer") },
      h(
        "header",
        {},
        who(game, offer.seat),
        icon("arrow"),
        replies,
        isCounter && h("small", {}, t("table-counter-offer")),
        turn && botsPatience(turn.feed, offer),
      ),
      h("p", {}, tParts("table-offer-terms", { give: pips(offer.give), take: pips(offer.take) })),
      h(
        "footer",
        {},
        answer("acceptOffer", t("table-accept"), "primary"),
        turn && counterable && h("button", { onclick: () => counter(turn, offer) }, t("table-counter")),
        answer("declineOffer", t("table-decline")),
        answer("withdrawOffer", t("table-withdraw")),
      ),
    );
  });
  return h(".offers", { "aria-live": "polite" }, views);
}

/**
 * Opens the offer's terms, cut to what the hand can pay, and asks a bot to wait meanwhile.
 * @param {Turn} turn
 * @param {Api.Offer} offer
 */
async function counter(turn, offer) {
  const held = turn.choiceFor("offerTrade")?.from ?? {};
  const capped = Object.entries(offer.take).map(([kind, count]) => [kind, Math.min(count, held[kind] ?? 0)]);
  const give = Object.fromEntries(capped.filter(([, count]) => count));
  openTrade(turn, { give, take: offer.give, counterTo: offer.id });
  if (!botsPatience(turn.feed, offer)) return;
  // If it is too late, the dialog says that the offer is closed.
  const path = { id: turn.game.id, offer: offer.id };
  await call("post", "/v1/games/{id}/offers/{offer}/consider", { path, body: {} }).catch(() => {});
}
