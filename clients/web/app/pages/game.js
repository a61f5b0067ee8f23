// A game in progress, for its players and for spectators.

import { useRules } from "../api/catalog.js";
import { call, loadRulesets, rulesetName } from "../api/client.js";
import { Feed, hasEnded } from "../api/feed.js";
import { present } from "../api/http.js";
import { me } from "../api/session.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { every } from "../lib/screen.js";
import { duration } from "../lib/words.js";
import { chatView } from "../table/chat.js";
import { Desk } from "../table/desk.js";
import { dockView } from "../table/dock.js";
import { listenForKeys } from "../table/keys.js";
import { menuView } from "../table/menu.js";
import { proposalSheet } from "../table/proposal.js";
import { questionSheet } from "../table/questions.js";
import { rematchButton } from "../table/rematch.js";
import { outcome, standings } from "../table/result.js";
import { sceneView } from "../table/scene.js";
import { sheet } from "../table/sheet.js";
import { tradeSheet } from "../table/trade.js";
import { Turn } from "../table/turn.js";
import { unreadChat } from "../table/unread.js";
import { calledOff } from "./dead-end.js";
import { lobbyView } from "./lobby.js";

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
    Feed.open(id, { seat, openHands: query.has("hands"), inviteCode: query.get("invite") ?? "" }, signal),
    loadRulesets(),
  ]);
  const turn = new Turn(feed);
  const rematch = rematchButton(feed, signal);
  const desk = new Desk();
  const shown = { result: true };
  listenForKeys(signal);
  every(1000, signal, () => {});

  function dialog() {
    const { game } = feed;
    if (!hasEnded(game)) return proposalSheet(turn) ?? tradeSheet(turn) ?? questionSheet(turn);
    const close = () => Object.assign(shown, { result: false });
    return shown.result && sheet(outcome(game)[0], close, standings(game), afterwards(game, rematch));
  }

  function view() {
    const { game, log, problem, connected } = feed;
    const worry = connected ? feed.slow && t("table-slow-move") : problem || t("table-reconnecting");
    const trouble = worry && h("p.trouble", { role: "alert" }, worry);
    if (game.status === "GAME_STATUS_WAITING") return [!problem && trouble, lobbyView(feed)];
    if (!game.board?.hexes.length) return calledOff(game);
    useRules(game);
    const own = hasEnded(game)
      ? { dock: !shown.result && h("section.dock", {}, h(".row.centre", {}, afterwards(game, rematch))) }
      : feed.delaySeconds > 0
        ? { dock: delayDock(feed) }
        : dockView(turn, desk);
    const chat = { view: chatView(feed), unread: unreadChat(feed, desk.open === "chat") };
    return [trouble, sceneView({ game, log, desk, turn, ...own, sheet: dialog(), chat, menu: menuView(turn, desk) })];
  }

  const yours = () => feed.game.you?.decisionId !== undefined;
  const engaged = () => !hasEnded(feed.game) && feed.game.seats.some(({ player }) => player && player.id === me()?.id);
  return { view, engaged, title: () => (yours() ? `● ${t("table-your-move")}` : rulesetName(feed.game.ruleset)) };
}

/** @param {Feed} feed */
function delayDock({ game, viewer, delaySeconds }) {
  const query = new URLSearchParams(location.search);
  if (viewer.openHands) query.delete("hands");
  else query.set("hands", "open");
  const toggle =
    game.terms?.openHands &&
    h("a.button", { href: `?${query}` }, t(viewer.openHands ? "table-hide-hands" : "table-show-hands"));
  return h("section.dock", {}, h(".row.centre", {}, t("table-delayed", { time: duration(delaySeconds) }), toggle));
}

/**
 * @param {Api.Game} game
 * @param {() => Ui.Child} rematch
 */
function afterwards(game, rematch) {
  return [
    h("a.button", { href: "/" }, t("table-home")),
    h("a.button", { href: `/games/${game.id}/replay${location.search}` }, t("table-replay")),
    game.terms?.tournamentId
      ? h("a.button.primary", { href: `/tournaments/${game.terms.tournamentId}` }, t("tournaments-back"))
      : rematch(),
  ];
}
