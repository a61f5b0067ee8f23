// A table that waits for its players.

import { call, ensurePlayer, offered, rulesetName } from "../api/client.js";
import { randomId } from "../api/http.js";
import { me } from "../api/session.js";
import { h } from "../lib/dom.js";
import { field, form, select } from "../lib/forms.js";
import { t } from "../lib/language.js";
import { go } from "../lib/router.js";
import { notify } from "../lib/screen.js";
import { botName, clockWords, duration } from "../lib/words.js";
import { chatView } from "../table/chat.js";
import { who } from "../table/colors.js";
import { deadEnd } from "./dead-end.js";
import { nameField, usualBot } from "./fields.js";
import { playerLink } from "./links.js";
import { termsWords } from "./terms.js";

/** @typedef {import("../api/feed.js").Feed} Feed */

/** @param {Feed} feed */
export function lobbyView(feed) {
  const { game } = feed;
  if (feed.problem) return deadEnd(t("lobby-closed-to-you"), feed.problem);
  if (wasRemoved(feed)) return deadEnd(t("lobby-closed-to-you"), t("lobby-removed"));
  const mine = game.seats.find(({ player }) => player && player.id === me()?.id);
  const seated = mine?.controller === "CONTROLLER_PLAYER";
  const host = game.hostId !== "" && game.hostId === me()?.id;
  const open = game.seats.some(({ controller }) => controller === "CONTROLLER_OPEN");
  const awaited = game.seats.some(({ controller }) => controller === "CONTROLLER_RESERVED");
  const path = { id: game.id };
  const leave = async () => {
    await call("post", "/v1/games/{id}/leave", { path, body: {} });
    await go(game.terms?.tournamentId ? `/tournaments/${game.terms.tournamentId}` : "/");
  };
  const start = () => call("post", "/v1/games/{id}/start", { path, body: { fillWith: usualBot() } });
  const startWords = awaited ? t("lobby-start-without") : open ? t("lobby-fill") : t("lobby-start");
  const terms = [
    ...(game.terms?.rematchOf ? [t("rematch-ask")] : []),
    game.terms?.tournamentId
      ? t("tournaments-one")
      : game.terms?.queue
        ? t("queue-ranked")
        : game.terms?.private
          ? t("lobby-private")
          : t("lobby-public"),
    clockWords(game.terms?.clock),
    ...termsWords(game.terms),
  ];
  return h(
    "main.page.lobby",
    {},
    h(
      "section.panel",
      {},
      h("h1", {}, rulesetName(game.ruleset)),
      h("p.muted", {}, [...terms, ...changedOptions(game)].join(" · ")),
      game.terms?.mapId && h("a.button", { href: `/maps/${game.terms.mapId}`, target: "_blank" }, t("maps-see")),
      h(
        "ol.chairs",
        {},
        game.seats.map((seat) => chair(feed, seat, host, seated && seat === mine)),
      ),
      !seated && (mine ? !mine.departure : open) && joinForm(feed),
      open && (seated || host) && invitation(game, host),
      expiry(feed),
      h(
        ".row",
        {},
        host && h("button", { class: !awaited && "primary", onclick: start }, startWords),
        mine &&
          !mine.departure &&
          h("button", { onclick: leave }, t(!seated && game.terms?.challenge ? "queue-decline" : "lobby-leave")),
      ),
    ),
    chatView(feed),
  );
}

/**
 * A public lobby stays in view of a player who is removed, so only its log tells.
 * @param {Feed} feed
 */
function wasRemoved({ log }) {
  /** @type {number | undefined} */
  let own;
  for (const { table } of log.flatMap(({ events }) => events)) {
    if (table?.seatTaken && table.seatTaken.occupant?.playerId === me()?.id) own = table.seatTaken.seat;
    if (!table?.seatOpened || table.seatOpened.seat !== own) continue;
    if (table.seatOpened.barred) return true;
    own = undefined;
  }
  return false;
}

/** @param {Feed} feed */
function expiry(feed) {
  const { expireTime } = feed.game;
  if (!expireTime) return undefined;
  const time = duration((Date.parse(expireTime) - feed.now()) / 1000);
  return h("p.muted", { role: "timer" }, t(feed.game.terms?.standIns ? "lobby-starts" : "lobby-expires", { time }));
}

/**
 * A menu that acts at once. It goes back to what the game says, whatever comes of that.
 * @param {string} caption
 * @param {string} value
 * @param {(readonly [string, string])[]} options
 * @param {(choice: string) => Promise<unknown>} act
 */
function menu(caption, value, options, act) {
  /** @type {Ui.Props["onchange"]} */
  const onchange = ({ target }) => {
    const choice = target.value;
    target.value = value;
    return act(choice);
  };
  return select({ key: caption, "aria-label": caption, value, onchange }, options);
}

/** @param {Api.Game} game */
function changedOptions({ ruleset, options = {} }) {
  const known = offered.rulesets.find(({ id }) => id === ruleset)?.options ?? [];
  const changed = known.filter((option) => option.key in options && options[option.key] !== option.default);
  return changed.map(({ key, name, valueNames }) => {
    const value = String(options[key]);
    if (typeof options[key] !== "boolean") return `${name}: ${valueNames[value] ?? value}`;
    return options[key] ? name : t("lobby-option-off", { name });
  });
}

/**
 * @param {Feed} feed
 * @param {Api.Seat} seat
 * @param {boolean} host
 * @param {boolean} mine
 */
function chair({ game }, seat, host, mine) {
  const path = { id: game.id };
  const open = seat.controller === "CONTROLLER_OPEN";
  const addBot = (/** @type {string} */ bot) =>
    call("post", "/v1/games/{id}/bots", { path, body: { bot, seat: seat.seat, requestId: randomId() } });
  const clear = () =>
    call("post", "/v1/games/{id}/seats/{seat}/clear", { path: { ...path, seat: seat.seat }, body: {} });
  const recolor = (/** @type {string} */ color) =>
    call("post", "/v1/games/{id}/join", { path, body: { color, entropy: seat.entropy } });
  const free = offered.colors.filter(
    (color) => color === seat.color || !game.seats.some((other) => other.color === color),
  );
  const colors = free.map((color) => /** @type {const} */ ([color, t(`color-${color}`)]));
  const bots = offered.bots.map((bot) => /** @type {const} */ ([bot, botName(bot)]));
  const note =
    seat.controller === "CONTROLLER_RESERVED"
      ? t("lobby-unconfirmed")
      : seat.departure
        ? t("table-departure", { departure: seat.departure })
        : seat.player?.id === game.hostId && t("lobby-host");
  return h(
    "li",
    { key: seat.seat, class: open && "open" },
    playerLink(game, seat.player, who(game, seat.seat)),
    h("small", {}, note),
    mine && menu(t("lobby-color"), seat.color || "any", [["any", t("lobby-any-color")], ...colors], recolor),
    host && open && menu(t("lobby-add-bot"), "", [["", t("lobby-add-bot-menu")], ...bots], addBot),
    host && !open && !mine && h("button", { onclick: clear }, t("lobby-remove")),
  );
}

/** @param {Feed} feed */
function joinForm(feed) {
  const join = async (/** @type {(name: string) => string} */ read) => {
    await ensurePlayer(read("name"));
    const preferredSeats = feed.game.terms?.chooseSeats ? nearest(Number(read("position")), feed.game.seats) : [];
    const body = { entropy: randomId(), inviteCode: feed.viewer.inviteCode, preferredSeats };
    await call("post", "/v1/games/{id}/join", { path: { id: feed.game.id }, body });
    // The page's stream was opened for a visitor, and would never show a hand.
    await go(location.href, { replace: true });
  };
  const positions = feed.game.seats.map(({ seat }) => /** @type {const} */ ([seat, String(seat + 1)]));
  const position = feed.game.terms?.chooseSeats && field(t("lobby-position"), select({ name: "position" }, positions));
  return form("form.row.bottom", join, !me() && nameField(), position, h("button.primary", {}, t("lobby-take-seat")));
}

/**
 * Every place in the turn order, those nearest to the wanted one first.
 * @param {number} wanted
 * @param {Api.Seat[]} seats
 */
const nearest = (wanted, seats) =>
  seats.map(({ seat }) => seat).sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted));

/**
 * @param {Api.Game} game
 * @param {boolean} host
 */
function invitation({ id, inviteCode }, host) {
  const link = location.origin + (inviteCode ? `/join/${inviteCode}` : `/games/${id}`);
  const copy = async () => {
    document.querySelector(".invite")?.querySelector("input")?.select();
    // Without HTTPS there is no clipboard, and the selected text must do.
    await navigator.clipboard?.writeText(link);
    if (navigator.clipboard) notify(t("lobby-link-copied"));
  };
  const change = async () => {
    await call("post", "/v1/games/{id}/invite-code", { path: { id }, body: { requestId: randomId() } });
    notify(t("lobby-link-changed"));
  };
  const input = h("input", { readonly: true, value: link });
  return h(
    ".row.bottom.invite",
    {},
    field(t("lobby-link"), input),
    h("button", { onclick: copy }, t("lobby-copy")),
    host && inviteCode && h("button", { onclick: change }, t("lobby-change-link")),
  );
}
