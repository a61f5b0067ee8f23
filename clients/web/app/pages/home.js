import { call, ensurePlayer, loadRulesets } from "../api/client.js";
import { hasEnded } from "../api/feed.js";
import { present, randomId } from "../api/http.js";
import { me } from "../api/session.js";
import { readTickets } from "../api/tickets.js";
import { h } from "../lib/dom.js";
import { form } from "../lib/forms.js";
import { t } from "../lib/language.js";
import { go } from "../lib/router.js";
import { every } from "../lib/screen.js";
import { botField, nameField, rulesetById, rulesetField, usualSeats } from "./fields.js";
import { islet } from "./islet.js";
import { gameList } from "./lists.js";
import { queueList } from "./queues.js";

const REFRESH_MS = 5000;
const ROWS = 8;
const LATEST = 50;

/**
 * @param {Ui.Route} route
 * @returns {Promise<Ui.Page>}
 */
export async function homePage({ signal }) {
  /** @param {Api.Schemas["GameFilter"]} filter */
  const list = async (filter, pageSize = ROWS) =>
    (await call("get", "/v1/games", { query: { filter, pageSize }, signal })).games;
  // A sandbox never expires, so an old one must stay within reach, to be put away.
  async function own() {
    const latest = await list("GAME_FILTER_MINE", LATEST);
    if (latest.length < LATEST) return latest;
    const { games } = await call("get", "/v1/games", { query: { status: "GAME_STATUS_PLAYING" }, signal });
    return [...latest, ...games.filter(({ id }) => !latest.some((game) => game.id === id))];
  }
  const read = () =>
    Promise.all([
      me() ? own() : [],
      list("GAME_FILTER_OPEN"),
      list("GAME_FILTER_LIVE"),
      call("get", "/v1/queues", { signal }),
      readTickets(),
    ]);
  await loadRulesets();
  let [mine, open, live, { queues }] = await read();
  every(REFRESH_MS, signal, async () => {
    if (!document.hidden) [mine, open, live, { queues }] = await read();
  });

  const picture = islet();
  const others = (/** @type {Api.GameSummary[]} */ games) =>
    games.filter(({ id }) => !mine.some((game) => game.id === id));
  const view = () =>
    h(
      "main.page.home",
      {},
      h(
        "section.hero",
        {},
        h(
          "div",
          {},
          h("h1", {}, t("home-heading")),
          h("p.lead", {}, t("home-lead")),
          form(
            "form.quick",
            playBots,
            nameField(),
            rulesetField({}),
            botField({}),
            h("button.primary.big", {}, t("home-play-bots")),
          ),
          h(
            ".row",
            {},
            h("a.button", { href: "/new" }, t("new-title")),
            h("a.button", { href: "/maps" }, t("maps-title")),
            h("a.button", { href: "/tournaments" }, t("tournaments-title")),
            h("a.button", { href: "/friends" }, t("friends-title")),
            inviteForm(),
          ),
        ),
        picture,
      ),
      h(
        ".columns.flow",
        {},
        mine.length > 0 &&
          gameList(
            t("home-mine"),
            [...mine.filter((game) => !hasEnded(game)), ...mine.filter(hasEnded).slice(0, 4)],
            "",
          ),
        queueList(queues),
        gameList(t("home-open"), others(open), t("home-none-open")),
        gameList(t("home-watch"), others(live), t("home-none-live")),
      ),
    );
  return { view, title: () => "" };
}

/** @param {(name: string) => string} read */
async function playBots(read) {
  await ensurePlayer(read("name"));
  const players = usualSeats(rulesetById(read("ruleset")));
  const body = { ruleset: read("ruleset"), players, bots: Array(players - 1).fill(read("bot")), requestId: randomId() };
  await go(`/games/${present((await call("post", "/v1/games", { body })).game).id}`);
}

function inviteForm() {
  const open = (/** @type {(name: string) => string} */ read) => {
    // People paste the whole link as often as they type the code.
    const [, id, code = ""] = /(?:\/games\/([\w-]+)\S*|([^/]*)\/?)$/.exec(read("code").trim()) ?? [];
    const invite = /[?&]invite=([\w-]+)/.exec(read("code"))?.[1];
    return go(id ? `/games/${id}${invite ? `?invite=${invite}` : ""}` : `/join/${encodeURIComponent(code)}`);
  };
  const input = h("input", {
    name: "code",
    required: true,
    placeholder: t("home-invite-code"),
    "aria-label": t("home-invite-code"),
    autocomplete: "off",
  });
  return form("form.row.code", open, input, h("button", {}, t("home-join")));
}
