// Any version of a game, as any seat saw it. The server makes each view; none is worked out here.

import { loadCatalog, useRules } from "../api/catalog.js";
import { call, ensurePlayer, loadRulesets } from "../api/client.js";
import { hasEnded, readLog } from "../api/feed.js";
import { present, randomId } from "../api/http.js";
import { IN_CONSOLE } from "../api/session.js";
import { icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { saveJson } from "../lib/files.js";
import { field, select } from "../lib/forms.js";
import { t } from "../lib/language.js";
import { go } from "../lib/router.js";
import { every } from "../lib/screen.js";
import { unless } from "../lib/tips.js";
import { nameOf } from "../table/colors.js";
import { Desk } from "../table/desk.js";
import { handView } from "../table/dock.js";
import { heldCards } from "../table/held.js";
import { listenForKeys } from "../table/keys.js";
import { sceneView } from "../table/scene.js";
import { ownRows } from "../table/workshop.js";
import { useAnalysis } from "./analysis.js";
import { reportView } from "./report.js";

const STEP_MS = 500;

/**
 * @param {Ui.Route} route
 * @returns {Promise<Ui.Page>}
 */
export async function replayPage({ params: [id = ""], query, signal }) {
  const [path, inviteCode] = [{ id }, query.get("invite") ?? ""];
  const [reply, { report }] = await Promise.all([
    call("get", "/v1/games/{id}", { path, query: { inviteCode } }),
    call("get", "/v1/games/{id}/report", { path, query: { inviteCode } }),
    loadRulesets(),
  ]);
  const last = present(reply.game);
  const ended = hasEnded(last);
  let eyes = ended ? "all" : "own";
  const viewer = () => ({ inviteCode, openHands: eyes === "all", seat: /^\d/.test(eyes) ? Number(eyes) : undefined });
  let log = await readLog(id, viewer());
  const first = log.find(({ events }) => events.some((event) => event.table?.gameStarted))?.version;
  if (!first) throw new Error(t("replay-not-started"));
  await loadCatalog(last);

  let [game, wanted, playing, loading, stale] = [last, last.version, false, false, false];

  /** One request is out at a time, however fast the slider moves. */
  const show = async (/** @type {number} */ version) => {
    wanted = Math.min(Math.max(version, first), last.version);
    stale = true;
    if (loading) return;
    loading = true;
    try {
      while (stale) {
        stale = false;
        game = present(
          (await call("get", "/v1/games/{id}", { path, query: { ...viewer(), version: wanted }, signal })).game,
        );
      }
    } finally {
      loading = false;
    }
  };

  /** @param {string} value */
  async function lookAs(value) {
    eyes = value;
    const read = await readLog(id, viewer());
    if (eyes === value) log = read;
    await show(wanted);
  }

  function togglePlay() {
    playing = !playing;
    return playing && wanted === last.version && show(0);
  }

  async function fork() {
    await ensurePlayer();
    const body = { version: game.version, inviteCode, requestId: randomId() };
    await go(
      `/games/${present((await call("post", "/v1/games/{id}/fork", { path, body })).game).id}?seat=${game.awaitedSeats[0] ?? 0}`,
    );
  }

  await show(Number(query.get("version")) || last.version);
  const analysis = ended ? await useAnalysis(last, inviteCode, show, signal) : undefined;
  listenForKeys(signal);
  every(STEP_MS, signal, () => {
    playing &&= wanted < last.version;
    return playing && show(wanted + 1);
  });

  /** @type {(name: string, picture: string, key: string, onclick: () => unknown) => Ui.VNode} */
  const key = (name, picture, key, onclick) =>
    h(
      "button",
      { "aria-label": name, title: name, "data-key": key, "data-repeats": key !== "p", onclick },
      icon(picture),
    );
  const transport = () =>
    h(
      ".transport",
      {},
      key(t("replay-start"), "first", "Home", () => show(0)),
      key(t("replay-back"), "back", "ArrowLeft", () => show(wanted - 1)),
      key(playing ? t("replay-pause") : t("replay-play"), playing ? "pause" : "play", "p", togglePlay),
      key(t("replay-on"), "forward", "ArrowRight", () => show(wanted + 1)),
      key(t("replay-end"), "last", "End", () => show(last.version)),
      h("input", {
        type: "range",
        min: first,
        max: last.version,
        value: wanted,
        "aria-label": t("replay-move"),
        oninput: ({ target }) => show(target.valueAsNumber),
      }),
      h("output", {}, `${wanted - first} / ${last.version - first}`),
    );
  /** @type {[string | number, string][]} */
  const views = [
    ["all", t("replay-all-hands")],
    ...last.seats.map(
      (seat) => /** @type {[number, string]} */ ([seat.seat, t("replay-as", { name: nameOf(last, seat.seat) })]),
    ),
  ];
  const tools = () =>
    h(
      "section.panel",
      {},
      ended && field(t("replay-view"), select({ value: eyes, onchange: ({ target }) => lookAs(target.value) }, views)),
      h(
        ".row.menu",
        {},
        h("button", { onclick: () => document.querySelector("#report")?.scrollIntoView() }, t("replay-report")),
        ended &&
          h("button", { onclick: () => document.querySelector("#analysis")?.scrollIntoView() }, t("analysis-title")),
        ended && h("button", { onclick: () => download(id, inviteCode) }, t("replay-export")),
        ended &&
          !IN_CONSOLE &&
          h("button", unless(hasEnded(game) && t("replay-fork-earlier"), { onclick: fork }), t("replay-fork")),
      ),
    );

  const charts = reportView(last, present(report));
  const desk = new Desk();
  const view = () => {
    useRules(last);
    const { you } = game;
    const held =
      you &&
      h(
        ".extras",
        {},
        heldCards(you, () => ({ "aria-disabled": true })),
      );
    const dock = h(
      "section.dock",
      {},
      transport(),
      analysis?.hint(game, !IN_CONSOLE && h("button", { onclick: fork }, t("analysis-try"))),
      ownRows(game),
      you && h(".holdings", {}, handView(game, you), held),
    );
    return [
      sceneView({
        game,
        log: log.filter(({ version }) => version <= game.version),
        desk,
        marked: analysis?.places(game),
        dock,
        menu: tools(),
      }),
      analysis?.view(game),
      charts,
    ];
  };
  return { view, title: () => t("replay-title") };
}

/**
 * A plain link could not carry the token that a private game needs.
 * @param {string} id
 * @param {string} inviteCode
 */
async function download(id, inviteCode) {
  const exported = await call("get", "/v1/games/{id}/export", { path: { id }, query: { inviteCode } });
  saveJson(`hexhall-${id}`, exported);
}
