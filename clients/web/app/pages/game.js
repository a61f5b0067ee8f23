// A game in progress, for its players and for spectators.

import { call, loadCatalog, rulesetName } from "../api/client.js";
import { Feed, hasEnded, pace } from "../api/feed.js";
import { present } from "../api/http.js";
import { me } from "../api/session.js";
import { h } from "../lib/dom.js";
import { select } from "../lib/forms.js";
import { go } from "../lib/router.js";
import { every } from "../lib/screen.js";
import { chatView } from "../table/chat.js";
import { who } from "../table/colors.js";
import { dockView } from "../table/dock.js";
import { listenForKeys } from "../table/keys.js";
import { questionSheet } from "../table/questions.js";
import { rematchButton } from "../table/rematch.js";
import { outcome, standings } from "../table/result.js";
import { sceneView } from "../table/scene.js";
import { sheet } from "../table/sheet.js";
import { stopControl } from "../table/stop.js";
import { tradeSheet } from "../table/trade.js";
import { Turn } from "../table/turn.js";
import { calledOff } from "./dead-end.js";
import { lobbyView } from "./lobby.js";

/** @type {[number, string][]} */
const PACES = [
  [1200, "Slow moves"],
  [600, "Normal moves"],
  [200, "Fast moves"],
  [0, "Instant moves"],
];

/**
 * @param {Ui.Route} route
 * @returns {Promise<Ui.Page>}
 */
export async function invitePage(route) {
  const [code = ""] = route.params;
  const { id } = present((await call("get", "/v1/invites/{inviteCode}", { path: { inviteCode: code } })).game);
  const query = new URLSearchParams({ invite: code });
  history.replaceState(null, "", `/games/${id}?${query}`);
  return gamePage({ ...route, params: [id], query });
}

/**
 * @param {Ui.Route} route
 * @returns {Promise<Ui.Page>}
 */
export async function gamePage({ params: [id = ""], query, signal }) {
  const seat = query.has("seat") ? Number(query.get("seat")) : undefined;
  const [feed] = await Promise.all([
    Feed.open(id, { seat, inviteCode: query.get("invite") ?? "" }, signal),
    loadCatalog(),
  ]);
  const turn = new Turn(feed);
  const rematch = rematchButton(feed, signal);
  const stop = stopControl(feed);
  const shown = { result: true, resign: false };
  listenForKeys(signal);
  every(1000, signal, () => {});

  function dialog() {
    const { game } = feed;
    if (hasEnded(game)) {
      const close = () => Object.assign(shown, { result: false });
      return (
        shown.result && sheet(outcome(game)[0], close, standings(game), h("footer", {}, afterwards(game, rematch)))
      );
    }
    if (!shown.resign) return stop.dialog() ?? tradeSheet(turn) ?? questionSheet(turn);
    const close = () => Object.assign(shown, { resign: false });
    const resign = () => turn.send({ resign: {} }).then(close);
    const buttons = [
      h("button", { onclick: close }, "Keep playing"),
      h("button.danger", { onclick: resign }, "Resign"),
    ];
    return sheet(
      "Leave this game?",
      close,
      h("p", {}, "A bot takes your seat for good, and you finish last."),
      h("footer", {}, buttons),
    );
  }

  function menu() {
    const { game } = feed;
    const playing =
      game.you && !hasEnded(game) && game.seats[game.you.seat]?.departure !== "resigned" && !game.terms?.sandbox;
    return h(
      ".row.menu",
      {},
      select(
        {
          "aria-label": "Pace of others' moves",
          value: pace.get(),
          onchange: ({ target }) => pace.set(Number(target.value)),
        },
        PACES,
      ),
      playing && h("button", { onclick: () => Object.assign(shown, { resign: true }) }, "Resign…"),
      stop.button(),
    );
  }

  function view() {
    const { game, log, problem, connected } = feed;
    const trouble = !connected && h("p.trouble", { role: "alert" }, problem || "The connection is lost. Reconnecting…");
    if (game.status === "GAME_STATUS_WAITING") return [!problem && trouble, lobbyView(feed)];
    if (!game.board?.hexes.length) return calledOff(game);
    const after = hasEnded(game) && {
      dock: !shown.result && h("section.dock", {}, h(".row.centre", {}, afterwards(game, rematch))),
      extras: undefined,
    };
    const { dock, extras } = after || dockView(turn);
    const below = [!after && seatControls(game), dock];
    return [
      trouble,
      sceneView({ game, log, turn, sheet: dialog(), dock: below, side: [chatView(feed), menu(), extras] }),
    ];
  }

  const yours = () => feed.game.you?.decisionId !== undefined;
  const engaged = () => !hasEnded(feed.game) && feed.game.seats.some(({ player }) => player && player.id === me()?.id);
  return { view, engaged, title: () => (yours() ? "● Your move" : rulesetName(feed.game.ruleset)) };
}

/**
 * @param {Api.Game} game
 * @param {() => Ui.Child} rematch
 */
function afterwards(game, rematch) {
  return [
    h("a.button", { href: "/" }, "Home"),
    h("a.button", { href: `/games/${game.id}/replay${location.search}` }, "Replay and report"),
    rematch(),
  ];
}

/**
 * What can be done about the seat itself: change it in a sandbox, take it back, or claim the win.
 * @param {Api.Game} game
 */
function seatControls(game) {
  const request = { path: { id: game.id }, body: {} };
  const bar = (/** @type {string} */ text, /** @type {Ui.Child} */ buttons) =>
    h(".row.seat-controls", {}, text, buttons);
  if (game.terms?.sandbox && game.hostId === me()?.id) {
    const button = (/** @type {Api.Seat} */ { seat }) =>
      h(
        "button",
        { "aria-pressed": game.you?.seat === seat, onclick: () => go(`?seat=${seat}`, { replace: true }) },
        who(game, seat),
      );
    return bar("Sandbox. Play as", game.seats.map(button));
  }
  const own = game.you && game.seats[game.you.seat];
  if (own?.departure === "timed_out" && !game.terms?.queue) {
    const onclick = () => call("post", "/v1/games/{id}/reclaim", request);
    return bar("A bot has been playing for you.", h("button.primary", { onclick }, "Take my seat back"));
  }
  const rivals = game.seats.filter((seat) => seat.player && seat !== own);
  if (own && !own.departure && rivals.length > 0 && rivals.every(({ departure }) => departure)) {
    const onclick = () => call("post", "/v1/games/{id}/claim", request);
    return bar("Everyone else has left.", h("button.primary", { onclick }, "Claim the win"));
  }
  return undefined;
}
