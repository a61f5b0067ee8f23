// An ended game's analysis, in its replay.

import { rules } from "../api/catalog.js";
import { call, ensurePlayer } from "../api/client.js";
import { IN_CONSOLE } from "../api/session.js";
import { lineChart } from "../lib/charts.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { every } from "../lib/screen.js";
import { signed } from "../lib/words.js";
import { emblemShape, nameOf, paint, who } from "../table/colors.js";
import { movesOf, VERB } from "../table/moves.js";
import { valueView } from "../table/questions.js";
import { figure } from "./report.js";

/** @typedef {Api.Schemas["Analysis"]} Analysis */
/** @typedef {Api.Schemas["JudgedMove"]} JudgedMove */

const POLL_MS = 1000;

/** @param {number} chance */
const percent = (chance) => Math.round(chance * 100);

/** @param {Api.Action | undefined} action */
const partsOf = (action) => (action ? (movesOf([action])[0]?.parts ?? []) : []);

/**
 * Reads a game's analysis if there is one, and follows it until it is done.
 * @param {Api.Game} last the game at its end
 * @param {string} inviteCode
 * @param {(version: number) => unknown} show
 * @param {AbortSignal} signal
 */
export async function useAnalysis(last, inviteCode, show, signal) {
  const path = { id: last.id };
  const read = async () =>
    (await call("get", "/v1/games/{id}/analysis", { path, query: { inviteCode }, signal })).analysis;
  let analysis = await read();
  const isUnderWay = () => analysis?.requested && !analysis.done;
  every(POLL_MS, signal, () => isUnderWay() && read().then((now) => (analysis = now)));

  async function ask() {
    if (!IN_CONSOLE) await ensurePlayer();
    ({ analysis } = await call("post", "/v1/games/{id}/analysis", { path, body: { inviteCode } }));
  }

  const lapses = () => analysis?.moves.filter(({ lapse }) => lapse !== "LAPSE_UNSPECIFIED") ?? [];
  const lapseAfter = (/** @type {Api.Game} */ game) => lapses().find(({ version }) => version === game.version + 1);
  const jump = (/** @type {number} */ version) => {
    window.scrollTo(0, 0);
    return show(version);
  };

  return {
    /** Where the better move would go, if the next one is a lapse. */
    places: (/** @type {Api.Game} */ game) => partsOf(lapseAfter(game)?.better).flatMap(({ place }) => place ?? []),

    /** @type {(game: Api.Game, fork: Ui.Child) => Ui.Child} */
    hint(game, fork) {
      const judged = lapseAfter(game);
      const better = judged && [t("analysis-better"), " ", moveView(game, judged.better)];
      return judged && h(".hint.row", { role: "note" }, h("span", {}, lapseView(game, judged), " · ", better), fork);
    },

    view(/** @type {Api.Game} */ game) {
      const figures = analysis?.done &&
        !analysis.failed && [
          chancesView(game, analysis, lapses(), jump),
          seatsView(game, analysis),
          momentsView(game, analysis, lapses(), jump),
        ];
      const waiting = isUnderWay() && h("progress", { value: analysis?.progress, "aria-label": t("analysis-working") });
      const start = h("button.primary", { onclick: ask }, t("analysis-ask"));
      const note = analysis?.failed ? t("analysis-failed") : waiting ? t("analysis-working") : t("analysis-offer");
      const body = figures || figure(t("analysis-title"), h(".row", {}, waiting || start), note);
      return h("section.page.report", { id: "analysis", "aria-label": t("analysis-title") }, h(".columns", {}, body));
    },
  };
}

/** @type {(game: Api.Game, action: Api.Action | undefined) => Ui.Child} */
function moveView(game, action) {
  const shown = partsOf(action).filter(({ place, value }) => !place && value !== undefined && value !== "");
  const parts = shown.map((part) =>
    part.field === VERB ? rules.name("action", String(part.value)) : valueView(game, part),
  );
  return h(
    "span.move",
    {},
    parts.map((part) => h("span", {}, part)),
  );
}

/** @type {(game: Api.Game, judged: JudgedMove) => Ui.Child} */
const lapseView = (game, { seat, lapse, cost, played }) => [
  who(game, seat),
  " ",
  h("b.down", {}, t("analysis-lapse", { lapse, cost: percent(cost) })),
  " ",
  moveView(game, played),
];

/** @type {(game: Api.Game, analysis: Analysis, lapses: JudgedMove[], jump: (version: number) => unknown) => Ui.Child} */
function chancesView(game, { chances }, lapses, jump) {
  const series = game.seats.map(({ seat }) => ({
    name: nameOf(game, seat),
    values: chances.map((sample) => 100 * (sample.chances[seat] ?? 0)),
    props: paint(game, seat),
    end: [h("circle", { r: 7 }), emblemShape(seat, 0, 0.6)],
    marks: lapses
      .filter((judged) => judged.seat === seat)
      .map(({ version, lapse, cost }) => ({
        index: chances.findLastIndex((sample) => sample.version < version),
        title: t("analysis-lapse", { lapse, cost: percent(cost) }),
        onclick: () => jump(version - 1),
      })),
  }));
  const last = t("replay-points.last", { turn: chances.at(-1)?.turn ?? 0 });
  const chart = lineChart(t("analysis-chances.chart"), series, [t("replay-points.first"), last]);
  return figure(t("analysis-chances"), chart, t("analysis-chances.caption"));
}

/** @type {(game: Api.Game, analysis: Analysis) => Ui.Child} */
function seatsView(game, { seats }) {
  const heads = [
    t("analysis-accuracy"),
    t("replay-dice"),
    t("analysis-draws"),
    t("analysis-own"),
    t("analysis-others"),
  ];
  const rows = seats.map(({ seat, accuracy, decisions, dice, draws, ownMoves, otherMoves }) => {
    const cells = [
      decisions ? Math.round(accuracy) : "–",
      ...[dice, draws, ownMoves, otherMoves].map(percent).map(signed),
    ];
    return h(
      "tr",
      {},
      h("td", {}, who(game, seat)),
      cells.map((cell) => h("td.figure", {}, cell)),
    );
  });
  const head = h(
    "tr",
    {},
    h("td", {}),
    heads.map((name) => h("th.figure", {}, name)),
  );
  const table = h(".scrolls", {}, h("table", {}, h("thead", {}, head), h("tbody", {}, rows)));
  return figure(t("analysis-split"), table, t("analysis-split.caption"));
}

/** @type {(game: Api.Game, analysis: Analysis, lapses: JudgedMove[], jump: (version: number) => unknown) => Ui.Child} */
function momentsView(game, { turningPoints }, lapses, jump) {
  const moments = [
    ...turningPoints.map(({ version, turn, seat, gain }) => ({
      version,
      words: [who(game, seat), " ", h("b.up", {}, t("analysis-turning", { turn, gain: percent(gain) }))],
    })),
    ...lapses.map((judged) => ({ version: judged.version - 1, words: lapseView(game, judged) })),
  ].sort((a, b) => a.version - b.version);
  const buttons = moments.map(({ version, words }) => h("button", { onclick: () => jump(version) }, words));
  return figure(
    t("analysis-moments"),
    h(".moments", {}, buttons),
    t("analysis-moments.caption", { count: moments.length }),
  );
}
