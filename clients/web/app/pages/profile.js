import { call, loadRulesets } from "../api/client.js";
import { present } from "../api/http.js";
import { me } from "../api/session.js";
import { lineChart } from "../lib/charts.js";
import { h } from "../lib/dom.js";
import { language, t } from "../lib/language.js";
import { day, playerName } from "../lib/words.js";
import { socialButtons } from "./friends.js";
import { gameList } from "./lists.js";
import { queueName } from "./queues.js";
import { safetyPanel } from "./safety.js";

/**
 * @param {Ui.Route} route
 * @returns {Promise<Ui.Page>}
 */
export async function profilePage({ params: [id = ""] }) {
  const readMatches = (pageToken = "") =>
    call("get", "/v1/players/{id}/matches", { path: { id }, query: { pageSize: 10, pageToken } });
  const [reply, { queues }, history] = await Promise.all([
    call("get", "/v1/players/{id}/profile", { path: { id } }),
    call("get", "/v1/queues"),
    readMatches(),
    loadRulesets(),
  ]);
  const { player, ratings, total } = present(reply.profile);
  const graphs = await Promise.all(ratings.map((rating) => ratingPanel(id, rating, queues)));
  const safety = player && me()?.id !== player.id && !player.deleted && (await safetyPanel(player.id));

  async function more() {
    const { matches, nextPageToken } = await readMatches(history.nextPageToken);
    Object.assign(history, { matches: [...history.matches, ...matches], nextPageToken });
  }

  const kind = player?.bot ? t("profile-bot") : player?.guest ? t("field-guest") : player?.username;
  const view = () =>
    h(
      "main.page.medium",
      {},
      h(
        "section.panel",
        {},
        h(".heading", {}, h("h1", {}, h("bdi", {}, playerName(player))), h("bdi.muted", {}, kind)),
        total && facts(total),
        player && safety && socialButtons(player),
      ),
      graphs.length > 0 && h(".columns", {}, graphs),
      gameList(
        t("profile-games"),
        history.matches.flatMap(({ game }) => game ?? []),
        t("profile-no-games"),
        player?.id,
      ),
      history.nextPageToken && h("button", { onclick: more }, t("profile-earlier")),
      safety ? safety() : undefined,
    );
  return { view, title: () => playerName(player) };
}

/** @param {Api.Schemas["Statistics"]} statistics */
function facts({ games, wins, averagePlace, averagePoints, trades, leaves }) {
  const mean = (/** @type {number} */ value) =>
    games ? value.toLocaleString(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 }) : "–";
  const figures = {
    [t("profile-games")]: games,
    [t("profile-wins")]: wins,
    [t("profile-mean-place")]: mean(averagePlace),
    [t("profile-mean-points")]: mean(averagePoints),
    [t("profile-trades")]: trades,
    [t("profile-leaves")]: leaves,
  };
  return h(
    "dl.facts",
    {},
    Object.entries(figures).map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))),
  );
}

/**
 * @param {string} id
 * @param {Api.Schemas["QueueRating"]} rating
 * @param {Api.Schemas["Queue"][]} queues
 */
async function ratingPanel(id, { queue, rating, games, rank, provisional }, queues) {
  const reply = await call("get", "/v1/players/{id}/ratings/{queue}", {
    path: { id, queue },
    query: { pageSize: 200 },
  });
  const changes = reply.changes.toReversed();
  const [first] = changes;
  const known = queues.find((each) => each.id === queue);
  const values = first ? [first.rating - first.change, ...changes.map((change) => change.rating)] : [rating];
  const href = `/leaderboards/${encodeURIComponent(queue)}${rank ? `?around=${id}` : ""}`;
  return h(
    "figure.panel",
    {},
    h(
      ".heading",
      {},
      h("h2", {}, h("a", { href }, known ? queueName(known) : queue)),
      h("b.points", {}, Math.round(rating)),
    ),
    lineChart(
      t("profile-rating-chart"),
      [{ name: t("profile-rating"), values }],
      [day(first?.time), day(changes.at(-1)?.time)],
    ),
    h(
      "figcaption",
      {},
      h(
        "small",
        {},
        [
          rank && t("profile-rank", { rank }),
          t("profile-game-count", { count: games }),
          provisional && t("profile-provisional"),
        ]
          .filter(Boolean)
          .join(" · "),
      ),
    ),
  );
}
