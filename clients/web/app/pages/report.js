// A game's report, as charts.

import { barChart, lineChart } from "../lib/charts.js";
import { h } from "../lib/dom.js";
import { label, plural, seatName } from "../lib/words.js";
import { total } from "../table/cards.js";
import { badge, emblemShape, paint, who } from "../table/colors.js";

/** @typedef {Api.Schemas["GameReport"]} Report */

/**
 * @param {string} title
 * @param {Ui.Child} picture
 * @param {Ui.Child} caption
 */
const figure = (title, picture, caption) =>
  h("figure.panel", {}, h("h2", {}, title), picture, h("figcaption.muted", {}, h("small", {}, caption)));

/**
 * @param {Api.Game} game
 * @param {Report} report
 */
export function reportView(game, report) {
  const rolled = report.dice?.rolls ? [dice(report.dice), income(game, report)] : [];
  const figures = [
    report.points.length > 0 && points(game, report),
    rolled,
    report.dice?.rolls ? pairs(game, report) : undefined,
  ];
  return h("section.page.report", { id: "report", "aria-label": "Report" }, h(".columns", {}, figures));
}

/** @param {Api.Schemas["DiceReport"]} report */
function dice({ rolls, sums, pValue }) {
  const bars = sums.map(({ sum, count, expected }) => ({ label: String(sum), value: count, expected }));
  const odds = `Fair dice stray this far in about ${Math.round(pValue * 100)}% of games.`;
  return figure(
    "Dice",
    barChart("How often each sum was rolled", bars),
    `${plural(rolls, "roll")}; the gold marks are the average. ${odds}`,
  );
}

/**
 * @param {Api.Game} game
 * @param {Report} report
 */
function income(game, report) {
  const bars = report.seats.map(({ seat, income, expectedIncome }) => ({
    label: label(game.seats[seat]?.color ?? ""),
    value: income,
    expected: expectedIncome,
    props: paint(game, seat),
  }));
  return figure(
    "Income",
    barChart("Cards produced for each seat", bars),
    "Cards from the dice. The gold marks are what those buildings earn on average.",
  );
}

/**
 * @param {Api.Game} game
 * @param {Report} report
 */
function points(game, report) {
  const series = game.seats.map((seat) => ({
    name: seatName(seat),
    values: report.points.map((sample) => sample.points[seat.seat] ?? 0),
    props: paint(game, seat.seat),
    end: [h("circle", { r: 7 }), emblemShape(seat.seat, 0, 0.6)],
  }));
  const legend = h(
    "span.row.legend",
    {},
    game.seats.map(({ seat }) => who(game, seat)),
  );
  return figure("Points", lineChart("Points by turn", series, ["Start", `Turn ${report.points.at(-1)?.turn}`]), legend);
}

/**
 * @param {Api.Game} game
 * @param {Report} report
 */
function pairs(game, report) {
  /** @param {(pair: Api.Schemas["PairReport"]) => number} count */
  const matrix = (count) => {
    const cell = (/** @type {number} */ from, /** @type {number} */ to) => {
      const pair = report.pairs.find((each) => each.from === from && each.to === to);
      return h("td.figure", {}, pair ? count(pair) : "–");
    };
    const head = game.seats.map((seat) =>
      h("th.figure", { title: seatName(seat), "aria-label": seatName(seat) }, badge(game, seat.seat)),
    );
    const rows = game.seats.map(({ seat }) =>
      h(
        "tr",
        {},
        h("td", {}, who(game, seat)),
        game.seats.map((to) => cell(seat, to.seat)),
      ),
    );
    return h("table", {}, h("thead", {}, h("tr", {}, h("th", {}, "From, to"), head)), h("tbody", {}, rows));
  };
  return [
    figure(
      "Thefts",
      matrix(({ stolen }) => stolen),
      "Cards stolen from each row's player by each column's.",
    ),
    figure(
      "Trades",
      matrix(({ traded }) => total(traded)),
      "Cards that each row's player gave to each column's in trades.",
    ),
  ];
}
