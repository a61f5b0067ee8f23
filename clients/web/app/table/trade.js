// One dialog for trades with the bank and with players, and the offers that lie on the table.

import { icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { checkbox } from "../lib/forms.js";
import { cardPicker, pips, plus, total } from "./cards.js";
import { badge, who } from "./colors.js";
import { sheet } from "./sheet.js";

/** @typedef {import("./turn.js").Turn} Turn */
/** @typedef {{give: Api.Cards, take: Api.Cards, without: number[], counterTo?: number}} Draft */

/** @param {Turn} turn */
export const canTrade = (turn) => turn.can("tradeWithBank") || turn.choiceFor("offerTrade")?.counterOnly === false;

/**
 * @param {Turn} turn
 * @param {Partial<Draft>} [draft]
 */
export function openTrade(turn, draft) {
  turn.cancel();
  turn.trade = { give: {}, take: {}, without: [], ...draft };
}

/** @param {Turn} turn */
export function tradeSheet(turn) {
  const { trade: draft, game } = turn;
  const offer = turn.choiceFor("offerTrade");
  const lots = turn.moves.flatMap(({ action }) => action.tradeWithBank ?? []);
  if (!draft || !game.you || (!offer && lots.length === 0)) return undefined;
  const { give, take, counterTo } = draft;
  const held = { ...game.seats[game.you.seat]?.tokens, ...game.you.cards, ...offer?.from };
  const kinds = [...(offer?.kinds ?? []), ...lots.flatMap((lot) => Object.keys({ ...lot.give, ...lot.take }))];
  const countering = counterTo !== undefined;
  const lapsed = countering && !offer?.counterable.includes(counterTo);
  const rates = countering ? {} : game.you.bankRates;

  /** @param {"give" | "take"} side */
  const change = (side) => (/** @type {string} */ kind, /** @type {number} */ by) => {
    draft[side] = plus(draft[side], kind, by);
  };
  const giving = cardPicker({
    name: "You give",
    kinds,
    picked: give,
    canAdd: (kind) => (give[kind] ?? 0) < (held[kind] ?? 0) && !take[kind],
    change: change("give"),
    note: (kind) => `of ${held[kind] ?? 0}${rates[kind] ? `\n${rates[kind]}:1` : ""}`,
  });
  const taking = cardPicker({
    name: "You get",
    kinds,
    picked: take,
    canAdd: (kind) => !give[kind],
    change: change("take"),
    note: () => "",
  });

  const complete = total(give) > 0 && total(take) > 0;
  const to = offer?.seats.filter((seat) => !draft.without.includes(seat)) ?? [];
  const toBank = () => turn.send({ tradeWithBank: { give, take } });
  const toPlayers = () =>
    turn.send({ offerTrade: { give, take, ...(counterTo === undefined ? { to } : { counterTo }) } });
  return sheet(
    countering ? "Counter-offer" : "Trade",
    () => turn.cancel(),
    h(".sides", {}, h("h3", {}, "You give"), giving, h("h3", {}, "You get"), taking),
    !countering && offer && offer.seats.length > 1 && addressees(turn, draft, offer.seats),
    h(
      "footer",
      {},
      !countering &&
        lots.length > 0 &&
        h(
          "button",
          { disabled: !complete || !bankMayAgree(draft, rates, lots), onclick: toBank },
          "Trade with the bank",
        ),
      lapsed && h("span.muted", {}, "That offer is closed."),
      offer &&
        h("button.primary", { disabled: !complete || lapsed || to.length === 0, onclick: toPlayers }, "Make the offer"),
    ),
  );
}

/**
 * Whether the trade is a listed one, or adds up at the rates that the server states. The server decides.
 * @param {Draft} draft
 * @param {Api.Cards} rates
 * @param {Api.Schemas["TradeWithBank"][]} lots
 */
function bankMayAgree({ give, take }, rates, lots) {
  const same = (/** @type {Api.Cards} */ a, /** @type {Api.Cards} */ b = {}) =>
    Object.keys({ ...a, ...b }).every((kind) => a[kind] === b[kind]);
  const shares = Object.entries(give).map(([kind, count]) => count / (rates[kind] ?? Number.NaN));
  const addsUp = shares.every(Number.isInteger) && shares.reduce((sum, share) => sum + share, 0) === total(take);
  return addsUp || lots.some((lot) => same(give, lot.give) && same(take, lot.take));
}

/**
 * @param {Turn} turn
 * @param {Draft} draft
 * @param {number[]} seats
 */
function addressees({ game }, draft, seats) {
  const boxes = seats.map((seat) =>
    checkbox(who(game, seat), {
      checked: !draft.without.includes(seat),
      onchange: ({ target }) => {
        draft.without = target.checked ? draft.without.filter((other) => other !== seat) : [...draft.without, seat];
      },
    }),
  );
  return h(".row.addressees", { role: "group", "aria-label": "Offer it to" }, boxes);
}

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
    const counter = () =>
      turn && openTrade(turn, { give: affordable(turn, offer.take), take: offer.give, counterTo: offer.id });
    const counterable = turn?.choiceFor("offerTrade")?.counterable.includes(offer.id);
    const replies = offer.to.map((seat) =>
      h("span.reply", { class: offer.declined.includes(seat) && "declined" }, badge(game, seat)),
    );
    const isCounter = offer.counterTo !== undefined;
    return h(
      "article.offer",
      { key: offer.id, "aria-label": isCounter ? "Counter-offer" : "Trade offer" },
      h("header", {}, who(game, offer.seat), icon("arrow"), replies, isCounter && h("small", {}, "Counter-offer")),
      h("p", {}, "gives", pips(offer.give), "for", pips(offer.take)),
      h(
        "footer",
        {},
        answer("acceptOffer", "Accept", "primary"),
        counterable && h("button", { onclick: counter }, "Counter"),
        answer("declineOffer", "Decline"),
        answer("withdrawOffer", "Withdraw"),
      ),
    );
  });
  return h(".offers", { "aria-live": "polite" }, views);
}

/**
 * @param {Turn} turn
 * @param {Api.Cards} cards
 */
function affordable(turn, cards) {
  const held = turn.choiceFor("offerTrade")?.from ?? {};
  const capped = Object.entries(cards).map(([kind, count]) => [kind, Math.min(count, held[kind] ?? 0)]);
  return Object.fromEntries(capped.filter(([, count]) => count));
}
