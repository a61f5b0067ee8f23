// Each seat's public standing. A tally or token that has no icon is shown by name.

import { called, rules, told } from "../api/catalog.js";
import { hasIcon, icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { botName } from "../lib/words.js";
import { playerLink } from "../pages/links.js";
import { chip, entries, pips, plus, total } from "./cards.js";
import { clock } from "./clock.js";
import { badge, isMine, nameOf, paint } from "./colors.js";
import { rollOf } from "./dice.js";
import { scoreParts } from "./score.js";
import { sheet } from "./sheet.js";
import { defence, isPlainTally, seatTracks } from "./tracks.js";
import { seatRows } from "./workshop.js";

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
  return h("ol.seats", { "aria-label": t("table-seats"), "data-count": seats.length }, seats);
}

/**
 * All of one seat, of which a small screen shows only a little.
 * @param {Api.Game} game
 * @param {number} number
 * @param {() => void} close
 */
function seatSheet(game, number, close) {
  const seat = game.seats[number];
  const { pointSources = [] } = (game.you?.seat === number ? game.you : seat) ?? {};
  return seat && sheet(nameOf(game, number), close, [h("ol", {}, seatView(game, seat, {})), scoreParts(pointSources)]);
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
    isMine(game, seat.seat) && t("table-you"),
    seat.player ? seat.departure && t("table-departure", { departure: seat.departure }) : seat.bot && botName(seat.bot),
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
        (total(income) > 0 && h("span.income", { title: t("table-income") }, "+", pips(income))),
      h(
        onclick ? "button.points" : "b.points",
        { "aria-label": t("table-score", { name: nameOf(game, seat.seat), points, goal: seat.pointsToWin }), onclick },
        points,
        h("small", {}, `/${seat.pointsToWin}`),
      ),
    ),
    h(".counts", {}, counts(game, seat)),
    seatTracks(seat),
    seatRows(game, seat.seat),
    awards.length > 0 && h(".awards", {}, awards.map(awardView)),
    !yours && !game.workshop && total(open) > 0 && h(".counts.open", {}, entries(open).map(named)),
  );
}

/** @param {Api.Game["awards"][number]} held */
function awardView({ award, points }) {
  const name = rules.name("award", award);
  const title = told(rules.entry("award", award), points ? `${name}: ${t("rules-points", { points })}` : name);
  return h("span.award", { title }, hasIcon(award) && icon(award), name);
}

/**
 * @param {Api.Game} game
 * @param {Api.Seat} seat
 */
function counts(game, seat) {
  const decks = Object.keys(game.decks).filter((deck) => deck === "development" || seat.developmentCardCounts[deck]);
  const active = rules.entry("mark", "active");
  return [
    game.workshop ? entries(seat.cards).map(named) : chip("cards", seat.cardCount, { name: t("table-cards-in-hand") }),
    active && chip("knight", defence(game, seat.seat), { entry: active }),
    decks.map((deck) => deckChip(deck, seat.developmentCardCounts[deck] ?? 0)),
    entries(seat.faceUpCards).map(named),
    entries(seat.tallies)
      .filter(([tally]) => isPlainTally(tally))
      .map(named),
    entries(seat.tokens).map(named),
  ];
}

/**
 * @param {string} deck
 * @param {number} count
 */
export const deckChip = (deck, count) =>
  chip(`${deck}-deck`, count, {
    entry: rules.entry("deck", deck),
    picture: h("span", { "data-deck": deck }, icon(deck === "fish" ? deck : "development")),
  });

/** @param {readonly [string, number]} entry */
export function named([kind, count]) {
  if (hasIcon(kind)) return chip(kind, count);
  const title = told(rules.find(kind));
  // A trade option of Hex Harvests is named after the pair of resources that buys spice.
  const pair = kind.split("_");
  if (pair.every(hasIcon)) return h("span.chip", { title }, pair.map(icon), icon("arrow"), icon("spice"));
  return h("span.chip", { title }, h("small", {}, called(kind)), count);
}
