// A game's report, as charts.

import { barChart, lineChart } from "../lib/charts.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { total } from "../table/cards.js";
import { badge, emblemShape, nameOf, paint, who } from "../table/colors.js";

/** @typedef {Api.Schemas["GameReport"]} Report */

/**
 * @param {string} title
 * @param {Ui.Child} picture
 * @param {Ui.Child} caption
 */
export const figure = (title, picture, caption) =>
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
  return h("section.page.report", { id: "report", "aria-label": t("replay-report") }, h(".columns", {}, figures));
}

/** @param {Api.Schemas["DiceReport"]} report */
function dice({ rolls, sums, pValue }) {
  const bars = sums.map(({ sum, count, expected }) => ({ label: String(sum), value: count, expected }));
  return figure(
    t("replay-dice"),
    barChart(t("replay-dice.chart"), bars),
    t("replay-dice.caption", { rolls, percent: Math.round(pValue * 100) }),
  );
}

/**
 * @param {Api.Game} game
 * @param {Report} report
 */
function income(game, report) {
  const bars = report.seats.map(({ seat, income, expectedIncome }) => ({
    label: t(`color-${game.seats[seat]?.color}`),
    value: income,
    expected: expectedIncome,
    props: paint(game, seat),
  }));
  return figure(t("replay-income"), barChart(t("replay-income.chart"), bars), t("replay-income.caption"));
}

/**
 * @param {Api.Game} game
 * @param {Report} report
 */
function points(game, report) {
  const series = game.seats.map((seat) => ({
    name: nameOf(game, seat.seat),
    values: report.points.map((sample) => sample.points[seat.seat] ?? 0),
    props: paint(game, seat.seat),
    end: [h("circle", { r: 7 }), emblemShape(seat.seat, 0, 0.6)],
  }));
  const legend = h(
    "span.row.legend",
    {},
    game.seats.map(({ seat }) => who(game, seat)),
  );
  const last = t("replay-points.last", { turn: report.points.at(-1)?.turn ?? 0 });
  return figure(
    t("replay-points"),
    lineChart(t("replay-points.chart"), series, [t("replay-points.first"), last]),
    legend,
  );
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
    const head = game.seats.map(({ seat }) =>
      h("th.figure", { title: nameOf(game, seat), "aria-label": nameOf(game, seat) }, badge(game, seat)),
    );
    const rows = game.seats.map(({ seat }) =>
      h(
        "tr",
        {},
        h("td", {}, who(game, seat)),
        game.seats.map((to) => cell(seat, to.seat)),
      ),
    );
    return h("table", {}, h("thead", {}, h("tr", {}, h("th", {}, t("replay-from-to")), head)), h("tbody", {}, rows));
  };
  return [
    figure(
      t("replay-thefts"),
      matrix(({ stolen }) => stolen),
      t("replay-thefts.caption"),
    ),
    figure(
      t("replay-trades"),
      matrix(({ traded }) => total(traded)),
      t("replay-trades.caption"),
    ),
  ];
}
