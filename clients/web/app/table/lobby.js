// A table that waits for its players.

import { call, catalog, ensurePlayer, rulesetName } from "../api/client.js";
import { randomId } from "../api/http.js";
import { me } from "../api/session.js";
import { h } from "../lib/dom.js";
import { field, form, select } from "../lib/forms.js";
import { go } from "../lib/router.js";
import { notify } from "../lib/screen.js";
import { clockWords, label, words } from "../lib/words.js";
import { nameField, usualBot } from "../pages/fields.js";
import { chatView } from "./chat.js";
import { who } from "./colors.js";

/** @typedef {import("../api/feed.js").Feed} Feed */

/** @param {Feed} feed */
export function lobbyView(feed) {
  const { game } = feed;
  const mine = game.seats.find(({ player }) => player && player.id === me()?.id);
  const seated = mine?.controller === "CONTROLLER_PLAYER";
  const host = game.hostId !== "" && game.hostId === me()?.id;
  const open = game.seats.some(({ controller }) => controller === "CONTROLLER_OPEN");
  const awaited = game.seats.some(({ controller }) => controller === "CONTROLLER_RESERVED");
  const path = { id: game.id };
  const leave = async () => {
    await call("post", "/v1/games/{id}/leave", { path, body: {} });
    await go("/");
  };
  const start = () => call("post", "/v1/games/{id}/start", { path, body: { fillWith: usualBot() } });
  const startWords = awaited ? "Start, with bots for the absent" : open ? "Fill with bots and start" : "Start";
  const terms = [
    ...(game.terms?.rematchOf ? ["Rematch"] : []),
    game.terms?.queue ? "Ranked" : game.terms?.private ? "Private" : "Public",
    clockWords(game.terms?.clock),
  ];
  return h(
    "main.page.lobby",
    {},
    h(
      "section.panel",
      {},
      h("h1", {}, rulesetName(game.ruleset)),
      h("p.muted", {}, [...terms, ...changedOptions(game)].join(" · ")),
      h(
        "ol.chairs",
        {},
        game.seats.map((seat) => chair(feed, seat, host, seated && seat === mine)),
      ),
      !seated && (mine || open) && joinForm(feed),
      open && (seated || host) && invitation(game),
      h(
        ".row",
        {},
        host && h("button", { class: !awaited && "primary", onclick: start }, startWords),
        mine && h("button", { onclick: leave }, "Leave"),
      ),
    ),
    chatView(feed),
  );
}

/** @param {Api.Game} game */
function changedOptions({ ruleset, options = {} }) {
  const known = catalog.rulesets.find(({ id }) => id === ruleset)?.options ?? [];
  const changed = known.filter((option) => option.key in options && options[option.key] !== option.default);
  return changed.map(({ key }) =>
    options[key] === true ? label(key) : `${label(key)}: ${words(String(options[key]))}`,
  );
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
    call("post", "/v1/games/{id}/bots", { path, body: { bot, requestId: randomId() } });
  const clear = () =>
    call("post", "/v1/games/{id}/seats/{seat}/clear", { path: { ...path, seat: seat.seat }, body: {} });
  const recolor = (/** @type {string} */ color) =>
    call("post", "/v1/games/{id}/join", { path, body: { color, entropy: seat.entropy } });
  const free = catalog.colors.filter(
    (color) => color === seat.color || !game.seats.some((other) => other.color === color),
  );
  const note =
    seat.controller === "CONTROLLER_RESERVED" ? "has yet to confirm" : seat.player?.id === game.hostId && "host";
  return h(
    "li",
    { class: open && "open" },
    who(game, seat.seat),
    h("small", {}, note),
    mine &&
      select({ "aria-label": "Your colour", value: seat.color, onchange: ({ target }) => recolor(target.value) }, [
        ["", "Any colour"],
        ...free.map((color) => /** @type {const} */ ([color, label(color)])),
      ]),
    host &&
      open &&
      select({ "aria-label": "Add a bot", value: "", onchange: ({ target }) => addBot(target.value) }, [
        ["", "Add a bot…"],
        ...catalog.bots.map((bot) => /** @type {const} */ ([bot, label(bot)])),
      ]),
    host && !open && !mine && h("button", { onclick: clear }, "Remove"),
  );
}

/** @param {Feed} feed */
function joinForm(feed) {
  const join = async (/** @type {(name: string) => string} */ read) => {
    await ensurePlayer(read("name"));
    const body = { entropy: randomId(), inviteCode: feed.viewer.inviteCode };
    await call("post", "/v1/games/{id}/join", { path: { id: feed.game.id }, body });
    // The page's stream was opened for a visitor, and would never show a hand.
    await go(location.href, { replace: true });
  };
  return form("form.row.bottom", join, !me() && nameField(), h("button.primary", {}, "Take a seat"));
}

/** @param {Api.Game} game */
function invitation({ id, inviteCode }) {
  const link = location.origin + (inviteCode ? `/join/${inviteCode}` : `/games/${id}`);
  const copy = async () => {
    document.querySelector(".invite")?.querySelector("input")?.select();
    // Without HTTPS there is no clipboard, and the selected text must do.
    await navigator.clipboard?.writeText(link);
    if (navigator.clipboard) notify("The link is copied.");
  };
  const input = h("input", { readonly: true, value: link });
  return h(".row.bottom.invite", {}, field("Invite link", input), h("button", { onclick: copy }, "Copy"));
}
