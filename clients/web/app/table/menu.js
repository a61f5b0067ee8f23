// A player's settings for one game, and their ways out of it and back into it.

import { call } from "../api/client.js";
import { hasEnded, pace } from "../api/feed.js";
import { me } from "../api/session.js";
import { h } from "../lib/dom.js";
import { select } from "../lib/forms.js";
import { t } from "../lib/language.js";
import { go } from "../lib/router.js";
import { day } from "../lib/words.js";
import { who } from "./colors.js";
import { sheet } from "./sheet.js";
import { stopButton } from "./stop.js";

/** @typedef {import("./turn.js").Turn} Turn */
/** @typedef {import("./desk.js").Desk} Desk */

const PACES = { slow: 1200, normal: 600, fast: 200, instant: 0 };

/** @type {Record<string, string>} */
const RESIGNATIONS = {
  RESIGNATION_BOT_TAKES_OVER: "bot",
  RESIGNATION_ENDS_GAME: "ends",
  RESIGNATION_CALLS_OFF: "calls-off",
};

const AUTO_PASSES = /** @type {const} */ ([
  ["AUTO_PASS_NEVER", "never"],
  ["AUTO_PASS_WHEN_FORCED", "forced"],
  ["AUTO_PASS_ALWAYS", "always"],
]);

/**
 * @param {Turn} turn
 * @param {Desk} desk
 */
export function menuView(turn, desk) {
  const { game } = turn;
  const resign = () => desk.show((close) => resignSheet(turn, close));
  return h(
    ".row.menu",
    {},
    select(
      { "aria-label": t("table-pace"), value: pace.get(), onchange: ({ target }) => pace.set(Number(target.value)) },
      Object.entries(PACES).map(([name, ms]) => [ms, t(`table-pace-${name}`)]),
    ),
    autoPassButton(turn, desk),
    isPlaying(game) && h("button", { onclick: resign }, `${t("table-resign")}…`),
    stopButton(turn.feed, desk),
  );
}

/** @param {Api.Game} game */
const isPlaying = (game) => game.you?.resignation !== undefined && !game.terms?.sandbox;

/**
 * @param {Turn} turn
 * @param {() => void} close
 */
function resignSheet(turn, close) {
  const { you, terms } = turn.game;
  const effect = RESIGNATIONS[you?.resignation ?? ""];
  const rated = terms?.queue && t("table-resign-rated");
  return (
    effect &&
    sheet(t("table-resign-question"), close, h("p", {}, t(`table-resign-${effect}`), " ", rated), [
      h("button", { onclick: close }, t("table-keep-playing")),
      h("button.danger", { onclick: () => turn.send({ resign: {} }) }, t("table-resign")),
    ])
  );
}

/**
 * It is offered once the game has had a special build phase.
 * @param {Turn} turn
 * @param {Desk} desk
 */
export function autoPassButton({ feed }, desk) {
  const slots = feed.log.some(({ events }) => events.some(({ turnBegan }) => turnBegan?.kind === "special_build"));
  const onclick = () => desk.show((close) => isPlaying(feed.game) && autoPassSheet(feed.game, close));
  return slots && isPlaying(feed.game) && h("button.auto-pass", { onclick }, `${t("table-auto-pass")}…`);
}

/**
 * @param {Api.Game} game
 * @param {() => void} close
 */
function autoPassSheet({ id, you }, close) {
  const choices = AUTO_PASSES.map(([when, name]) => {
    const onclick = () => call("post", "/v1/games/{id}/auto-pass", { path: { id }, body: { when } }).then(close);
    return h(
      "button.answer.wordy",
      { "aria-pressed": when === (you?.autoPass ?? "AUTO_PASS_NEVER"), onclick },
      t(`table-auto-pass-${name}`),
      h("small", {}, t(`table-auto-pass-${name}.tells`)),
    );
  });
  return sheet(t("table-auto-pass-question"), close, h(".answers", {}, choices));
}

/**
 * What can be done about the seat itself: change it in a sandbox, take it back, or claim the win.
 * @param {Api.Game} game
 */
export function seatControls(game) {
  if (hasEnded(game)) return undefined;
  const request = { path: { id: game.id }, body: {} };
  const bar = (/** @type {string} */ text, /** @type {Ui.Child} */ buttons) =>
    h(".row.seat-controls", {}, h("span", {}, text), buttons);
  if (game.terms?.sandbox && game.hostId === me()?.id) {
    const button = (/** @type {Api.Seat} */ { seat }) =>
      h(
        "button",
        { "aria-pressed": game.you?.seat === seat, onclick: () => go(`?seat=${seat}`, { replace: true }) },
        who(game, seat),
      );
    return bar(t("table-play-as"), game.seats.map(button));
  }
  const own = game.you && game.seats[game.you.seat];
  if (own?.departure === "timed_out" && !game.terms?.queue && !game.terms?.tournamentId) {
    const onclick = () => call("post", "/v1/games/{id}/reclaim", request);
    const text = game.expireTime ? t("table-paused-until", { day: day(game.expireTime) }) : t("table-bot-played");
    return bar(text, h("button.primary", { onclick }, t("table-reclaim")));
  }
  const rivals = game.seats.filter((seat) => seat.player && seat !== own);
  if (own && !own.departure && rivals.length > 0 && rivals.every(({ departure }) => departure)) {
    const onclick = () => call("post", "/v1/games/{id}/claim", request);
    return bar(t("table-all-left"), h("button.primary", { onclick }, t("table-claim")));
  }
  return undefined;
}
