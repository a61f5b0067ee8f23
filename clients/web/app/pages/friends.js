// The player's friends: who is online, requests, and what they may see.

import { call, ensurePlayer } from "../api/client.js";
import { present } from "../api/http.js";
import { me } from "../api/session.js";
import { h } from "../lib/dom.js";
import { field, form, select } from "../lib/forms.js";
import { t } from "../lib/language.js";
import { every, notify } from "../lib/screen.js";
import { playerName } from "../lib/words.js";

/** @typedef {Api.Schemas["Friend"]} Friend */

const REFRESH_MS = 4000;
const PRESENCES = ["PRESENCE_GAME", "PRESENCE_ONLINE", "PRESENCE_HIDDEN"];
const CHALLENGERS = ["CHALLENGERS_ANYONE", "CHALLENGERS_FRIENDS", "CHALLENGERS_NOBODY"];

/** @param {Api.Player} player */
async function befriend(player) {
  await ensurePlayer();
  const { friendship } = await call("put", "/v1/me/friends/{playerId}", { path: { playerId: player.id } });
  notify(t(friendship === "FRIENDSHIP_FRIENDS" ? "friends-made" : "friends-asked", { name: playerName(player) }));
}

/** @param {Api.Player} player */
const challengeLink = ({ id }) => h("a.button", { href: `/new?challenge=${id}` }, t("friends-challenge"));

/** @param {Api.Player} player another's */
export const socialButtons = (player) =>
  h(".row", {}, h("button", { onclick: () => befriend(player) }, t("friends-add")), challengeLink(player));

/**
 * @param {Ui.Route} route
 * @returns {Promise<Ui.Page>}
 */
export async function friendsPage({ signal }) {
  /** @type {Api.Schemas["ListFriendsResponse"]} */
  let known = { friends: [] };
  const read = async () => {
    if (me()) known = await call("get", "/v1/me/friends", { signal });
  };
  await read();
  every(REFRESH_MS, signal, () => !document.hidden && read());

  /**
   * @param {(name: string) => string} value
   * @param {HTMLFormElement} element
   */
  async function add(value, element) {
    const { player } = await call("get", "/v1/usernames/{username}", { path: { username: value("username").trim() } });
    await befriend(present(player));
    element.reset();
    await read();
  }

  /** @param {Friend} friend */
  function row({ player: who, friendship, online, gameId }) {
    const player = present(who);
    const part = () => call("delete", "/v1/me/friends/{playerId}", { path: { playerId: player.id } }).then(read);
    const button = (/** @type {string} */ text) => h("button", { key: friendship, onclick: part }, text);
    const [state, ...buttons] =
      friendship === "FRIENDSHIP_RECEIVED"
        ? [
            t("friends-received"),
            h("button.primary", { onclick: () => befriend(player).then(read) }, t("friends-accept")),
            button(t("queue-decline")),
          ]
        : friendship === "FRIENDSHIP_SENT"
          ? [t("friends-sent"), button(t("friends-withdraw"))]
          : [
              online && t("friends-online"),
              gameId && h("a.button", { href: `/games/${gameId}` }, t("friends-watch")),
              challengeLink(player),
              button(t("friends-remove")),
            ];
    const name = h("a", { href: `/players/${player.id}` }, h("bdi", {}, playerName(player)));
    return h(
      "li",
      { key: player.id + friendship },
      h("div", {}, h("span.what", {}, name, h("small", {}, state)), h(".row", {}, buttons)),
    );
  }

  /**
   * @param {"presence" | "challengers"} setting
   * @param {string[]} values
   */
  function privacyField(setting, values) {
    /** @type {Ui.Props["onchange"]} */
    const onchange = ({ target }) => call("patch", "/v1/me/privacy", { body: { [setting]: target.value } }).then(read);
    const options = values.map((value) => /** @type {const} */ ([value, t(`friends-${value}`)]));
    return field(t(`friends-${setting}`), select({ value: known.privacy?.[setting], onchange }, options));
  }

  const urgency = (/** @type {Friend} */ { friendship, online }) =>
    friendship === "FRIENDSHIP_RECEIVED" ? 2 : Number(online);
  const username = h("input", { name: "username", required: true, minlength: 2, maxlength: 40, autocomplete: "off" });
  const view = () =>
    h(
      "main.page.medium",
      {},
      h(
        "section.panel",
        {},
        h("h1", {}, t("friends-title")),
        form("form.row.bottom", add, field(t("friends-username"), username), h("button.primary", {}, t("friends-add"))),
        known.friends.length > 0
          ? h("ul.rows.friends", {}, known.friends.toSorted((a, b) => urgency(b) - urgency(a)).map(row))
          : h("p.muted", {}, t("friends-none")),
      ),
      known.privacy &&
        h(
          "section.panel",
          {},
          h("h2", {}, t("friends-privacy")),
          h(".fields", {}, privacyField("presence", PRESENCES), privacyField("challengers", CHALLENGERS)),
        ),
    );
  return { view, title: () => t("friends-title") };
}
