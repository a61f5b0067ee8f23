import { call } from "../api/client.js";
import { lineChart } from "../lib/charts.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { appId, page, section, table } from "./parts.js";

const SPANS = [14, 30, 92];
const FIGURES = /** @type {const} */ ([
  "players",
  "gamesStarted",
  "gamesFinished",
  "gamesAbandoned",
  "ticketsMatched",
  "meanWaitSeconds",
]);

/** @param {Ui.Route} route */
export async function activityPage({ query }) {
  const span = Number(query.get("days")) || SPANS[0];
  const { days } = await call("get", "/v1/statistics", { query: { appId: appId(), days: span } });
  const names = FIGURES.map((figure) => t(`console-${figure}`));
  const charts = FIGURES.map((figure, index) => {
    const name = names[index] ?? "";
    return section(
      name,
      lineChart(
        name,
        [{ name, values: days.map((day) => day[figure]) }],
        [days[0]?.date ?? "", days.at(-1)?.date ?? ""],
      ),
    );
  });
  const rows = days.toReversed().map((day) => [day.date, ...FIGURES.map((figure) => Math.round(day[figure]))]);
  const spans = SPANS.map((count) =>
    h("a.button", { href: `?days=${count}`, "aria-current": count === span }, t("common-days", { count })),
  );
  return page(t("console-activity"), () => [
    h(".tabs", {}, spans),
    h(".columns", {}, charts),
    section(t("console-activity"), table([t("console-day"), ...names], rows)),
  ]);
}
