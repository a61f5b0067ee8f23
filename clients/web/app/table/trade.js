// One dialog for trades with the bank and with players. Its draft is the player's until they send or close it,
// whatever happens in the game meanwhile.

import { h } from "../lib/dom.js";
import { checkbox } from "../lib/forms.js";
import { t } from "../lib/language.js";
import { unless } from "../lib/tips.js";
import { cardPicker, entries, plus, total } from "./cards.js";
import { botsPatience } from "./clock.js";
import { who } from "./colors.js";
import { sheet } from "./sheet.js";

/** @typedef {import("./turn.js").Turn} Turn */
/** @typedef {{give: Api.Cards, take: Api.Cards, kinds: string[], without: number[], counterTo?: number}} Draft */

/** @param {Turn} turn */
export const canTrade = (turn) => turn.can("tradeWithBank") || turn.choiceFor("offerTrade")?.counterOnly === false;

/**
 * @param {Turn} turn
 * @param {Partial<Draft>} [draft]
 */
export function openTrade(turn, draft) {
  turn.cancel();
  turn.trade = { give: {}, take: {}, kinds: [], without: [], ...draft };
}

/** @param {Turn} turn */
export function tradeSheet(turn) {
  const offer = turn.choiceFor("offerTrade");
  const lots = turn.moves.flatMap(({ action }) => action.tradeWithBank ?? []);
  const { trade: draft, game } = turn;
  // It steps aside for another move, such as a discard, and comes back after it.
  const busy = turn.begun || (game.you?.decisionId !== undefined && !offer && lots.length === 0);
  if (!draft || !game.you || busy) return undefined;
  const { give, take, counterTo } = draft;
  const held = { ...game.seats[game.you.seat]?.tokens, ...game.you.cards, ...offer?.from };
  const listed = [...(offer?.kinds ?? []), ...lots.flatMap((lot) => Object.keys({ ...lot.give, ...lot.take }))];
  draft.kinds = [...new Set([...draft.kinds, ...listed])];
  const countering = counterTo !== undefined;
  const countered = game.offers.find(({ id }) => id === counterTo);
  const rates = countering ? {} : game.you.bankRates;

  /** @param {"give" | "take"} side */
  const change = (side) => (/** @type {string} */ kind, /** @type {number} */ by) => {
    draft[side] = plus(draft[side], kind, by);
  };
  const giving = cardPicker({
    name: t("table-you-give"),
    kinds: draft.kinds,
    picked: give,
    canAdd: (kind) => (give[kind] ?? 0) < (held[kind] ?? 0) && !take[kind],
    change: change("give"),
    note: (kind) => t("table-of-count", { count: held[kind] ?? 0 }) + (rates[kind] ? `\n${rates[kind]}:1` : ""),
  });
  const taking = cardPicker({
    name: t("table-you-get"),
    kinds: draft.kinds,
    picked: take,
    canAdd: (kind) => !give[kind],
    change: change("take"),
    note: () => "",
  });

  const to = offer?.seats.filter((seat) => !draft.without.includes(seat)) ?? [];
  const closed = countering
    ? !offer?.counterable.includes(counterTo) && t("table-offer-closed")
    : !canTrade(turn) && t("table-trade-later");
  const unfit =
    closed ||
    (entries(give).some(([kind, count]) => count > (held[kind] ?? 0)) && t("table-trade-cards-gone")) ||
    ((total(give) === 0 || total(take) === 0) && t("table-trade-both-sides"));
  const close = () => {
    turn.trade = undefined;
  };
  const toBank = unless(unfit || (!bankMayAgree(draft, rates, lots) && t("table-trade-not-at-rate")), {
    onclick: () => turn.send({ tradeWithBank: { give, take } }),
  });
  const toPlayers = unless(unfit || (to.length === 0 && t("table-trade-to-nobody")), {
    onclick: () => turn.send({ offerTrade: { give, take, ...(countering ? { counterTo } : { to }) } }),
  });
  return sheet(
    countering ? t("table-counter-offer") : t("table-trade"),
    close,
    [
      h(".sides", {}, h("h3", {}, t("table-you-give")), giving, h("h3", {}, t("table-you-get")), taking),
      !countering && offer && offer.seats.length > 1 && addressees(turn, draft, offer.seats),
    ],
    [
      closed ? h("span.muted", {}, closed) : countered && botsPatience(turn.feed, countered),
      !countering && lots.length > 0 && h("button", toBank, t("table-trade-with-bank")),
      (offer || lots.length === 0) && h("button.primary", toPlayers, t("table-make-offer")),
    ],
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
  return h(".row.addressees", { role: "group", "aria-label": t("table-offer-it-to") }, boxes);
}
