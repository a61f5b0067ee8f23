// Each seat's public standing. A tally or token that has no icon is shown by name.

import { hasIcon, icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { label, list, words } from "../lib/words.js";
import { playerLink } from "../pages/links.js";
import { chip, entries, pips, plus, total } from "./cards.js";
import { clock } from "./clock.js";
import { badge, isMine, nameOf, paint } from "./colors.js";
import { rollOf } from "./dice.js";
import { sheet } from "./sheet.js";
import { defence, isOnTrack, seatTracks } from "./tracks.js";
import { seatRows } from "./workshop.js";

const PREFERENCES = new Set(["asks_at_harvest", "prefers_tokens", "swaps_commodities"]);
/** Cards that count for nothing once played. */
const SPENT = new Set(["road_building", "year_of_plenty", "monopoly"]);

/**
 * @param {Api.Game} game
 * @param {import("../api/feed.js").Entry[]} log
 * @param {import("./desk.js").Desk} desk
 * @param {number} [now] the server's time; unset in a replay
 */
export function seatsView(game, log, desk, now) {
  const income = lastIncome(log);
  const seats = game.seats.map((seat) => {
    const open = () => desk.show((close, game) => seatSheet(game, seat.seat, close));
    return seatView(game, seat, income[seat.seat] ?? {}, now, open);
  });
  return h("ol.seats", { "aria-label": "Players, in turn order", "data-count": seats.length }, seats);
}

/**
 * All of one seat, of which a small screen shows only a little.
 * @param {Api.Game} game
 * @param {number} number
 * @param {() => void} close
 */
function seatSheet(game, number, close) {
  const seat = game.seats[number];
  return seat && sheet(nameOf(game, number), close, h("ol", {}, seatView(game, seat, {})));
}

/**
 * What the latest roll paid each seat.
 * @param {import("../api/feed.js").Entry[]} log
 */
function lastIncome(log) {
  /** @type {Api.Cards[]} */
  const income = [];
  const rolled = log.findLastIndex(({ events }) => events.some((event) => rollOf(event)));
  const events = rolled < 0 ? [] : log.slice(rolled).flatMap((entry) => entry.events);
  // A fork has all of its past in one update.
  for (const { cardsMoved: moved } of events.slice(events.findLastIndex((event) => rollOf(event)))) {
    if (moved?.cause !== "production" || moved.to === undefined) continue;
    for (const [kind, count] of entries(moved.cards)) income[moved.to] = plus(income[moved.to] ?? {}, kind, count);
  }
  return income;
}

/**
 * @param {Api.Game} game
 * @param {Api.Seat} seat
 * @param {Api.Cards} income
 * @param {number} [now]
 * @param {() => void} [onclick] opens the seat's sheet
 */
function seatView(game, seat, income, now, onclick) {
  const yours = game.you?.seat === seat.seat;
  const points = yours ? (game.you?.points ?? 0) : seat.points;
  const name = h("bdi", {}, nameOf(game, seat.seat));
  const awaited = game.awaitedSeats.includes(seat.seat);
  const notes = [
    isMine(game, seat.seat) && "you",
    seat.player ? seat.departure && `${words(seat.departure)}, bot plays` : seat.bot,
  ];
  const awards = game.awards.filter(({ holder }) => holder === seat.seat);
  const open = { ...seat.cards, ...seat.developmentCards };
  return h(
    "li.seat",
    { class: awaited && "awaited", "aria-current": game.activeSeat === seat.seat, ...paint(game, seat.seat) },
    h(
      "header",
      {},
      badge(game, seat.seat),
      h(
        ".name",
        {},
        playerLink(game, seat.player, name),
        h("small", {}, [...notes, seat.rating && Math.round(seat.rating)].filter(Boolean).join(" · ")),
      ),
      (now !== undefined && clock(game, seat.seat, now)) ||
        (total(income) > 0 && h("span.income", { title: "From the last roll" }, "+", pips(income))),
      h(
        onclick ? "button.points" : "b.points",
        { "aria-label": t("table-score", { name: nameOf(game, seat.seat), points, goal: seat.pointsToWin }), onclick },
        points,
        h("small", {}, `/${seat.pointsToWin}`),
      ),
    ),
    h(".counts", {}, counts(game, seat)),
    seatTracks(game, seat),
    seatRows(game, seat.seat),
    awards.length > 0 &&
      h(
        ".awards",
        {},
        awards.map(({ award, points }) =>
          h("span.award", { title: `${points} points` }, hasIcon(award) && icon(award), label(award)),
        ),
      ),
    !yours && !game.workshop && total(open) > 0 && h(".counts.open", {}, entries(open).map(named)),
  );
}

/**
 * @param {Api.Game} game
 * @param {Api.Seat} seat
 */
function counts(game, seat) {
  const decks = Object.keys(game.decks).filter((deck) => deck === "development" || seat.developmentCardCounts[deck]);
  return [
    game.workshop ? entries(seat.cards).map(named) : chip("cards", seat.cardCount, "Cards in hand"),
    "science" in game.decks && chip("knight", defence(game, seat.seat), "Strength of active knights"),
    decks.map((deck) => deckChip(deck, seat.developmentCardCounts[deck] ?? 0)),
    entries(seat.faceUpCards)
      .filter(([card]) => !SPENT.has(card))
      .map(named),
    entries(seat.tallies)
      .filter(([tally]) => !isOnTrack(tally) && !PREFERENCES.has(tally))
      .map(named),
    entries(seat.tokens).map(named),
  ];
}

/**
 * @param {string} deck
 * @param {number} count
 */
export const deckChip = (deck, count) =>
  chip(
    `${deck}-deck`,
    count,
    `${label(deck).replace(/ cards$/, "")} cards`,
    h("span", { "data-deck": deck }, icon(deck === "fish" ? deck : "development")),
  );

/** @param {readonly [string, number]} entry */
export function named([kind, count]) {
  if (hasIcon(kind)) return chip(kind, count);
  // A trade option of Hex Harvests is named after the pair of resources that buys spice.
  const pair = kind.split("_");
  if (pair.every(hasIcon))
    return h("span.chip", { title: `Spice costs ${list(pair)}` }, pair.map(icon), icon("arrow"), icon("spice"));
  return h("span.chip", {}, h("small", {}, label(kind)), count);
}
