// What stands on every page: the bar, and whatever calls the player away.

import { forgetInvitation, invitation } from "../api/invitations.js";
import { dismissNotice, oldestNotice } from "../api/notices.js";
import { loggedOut, me } from "../api/session.js";
import { confirmMatch, declineMatch, matchElsewhere } from "../api/tickets.js";
import { h } from "../lib/dom.js";
import { select } from "../lib/forms.js";
import { language, languages, setLanguage, t } from "../lib/language.js";
import { go } from "../lib/router.js";
import { moment, playerName } from "../lib/words.js";

export function bar() {
  const player = me();
  return h(
    "header.bar",
    {},
    h(
      "a.brand",
      { href: "/", "aria-label": "Hexhall" },
      h("img", { src: "/assets/art/logo.svg", alt: "" }),
      h("span", {}, "Hexhall"),
    ),
    h(
      "nav",
      {},
      h("a", { href: "/rules" }, t("rules-link")),
      h("a", { href: "/leaderboards" }, t("shell-leaderboards")),
      h("a.wide-only", { href: "/tournaments" }, t("tournaments-title")),
      h("a.wide-only", { href: "/friends" }, t("friends-title")),
      h("a.wide-only", { href: "/maps" }, t("maps-title")),
      h("a.wide-only", { href: "/docs/", target: "_blank" }, "API"),
      languagePicker(),
      h(
        "a.me",
        { href: player ? "/account" : logInLink() },
        player ? h("bdi", {}, playerName(player)) : t("account-log-in"),
      ),
    ),
  );
}

/** Only the language's tag takes room in the bar. The menu lies over it, unseen until it opens. */
export const languagePicker = () =>
  h(
    "span.language",
    {},
    h("span", { "aria-hidden": true }, language),
    select(
      { "aria-label": t("shell-language"), value: language, onchange: ({ target }) => setLanguage(target.value) },
      languages.map(({ tag, name }) => [tag, name]),
    ),
  );

/** Logging in leads back to this page. */
export function logInLink() {
  const next = location.pathname + location.search;
  if (location.pathname === "/account") return next;
  return next === "/" ? "/account" : `/account?${new URLSearchParams({ next })}`;
}

export const calls = () => h(".calls", {}, matchCall(), invitationCall(), logInCall(), noticeCall());

/**
 * @param {string} text
 * @param {Ui.Child[]} buttons
 */
const callOut = (text, ...buttons) => h("section.call", { key: text, role: "alert" }, h("b", {}, text), buttons);

function matchCall() {
  const gameId = matchElsewhere()?.gameId;
  if (!gameId) return undefined;
  return callOut(
    t("queue-match-waits"),
    h("button.primary", { onclick: () => confirmMatch(gameId) }, t("queue-confirm")),
    h("button", { onclick: () => declineMatch(gameId) }, t("queue-decline")),
  );
}

function invitationCall() {
  const game = invitation();
  if (!game) return undefined;
  const { id, terms, hostId, seats } = game;
  const answer = (/** @type {(id: string) => Promise<unknown>} */ act) => () =>
    act(id).finally(() => forgetInvitation(id));
  // Open hands and the choice of a turn position are for the lobby to explain.
  const accept =
    terms?.openHands || terms?.chooseSeats
      ? h("button.primary", { onclick: () => go(`/games/${id}`) }, t("tournaments-to-table"))
      : h(
          "button.primary",
          { onclick: answer(confirmMatch) },
          t(terms?.challenge ? "friends-accept" : "lobby-take-seat"),
        );
  if (!terms?.challenge) return callOut(t("tournaments-table-waits"), accept);
  const name = playerName(seats.find(({ player }) => player?.id === hostId)?.player);
  return callOut(
    t("friends-challenges-you", { name }),
    accept,
    h("button", { onclick: answer(declineMatch) }, t("queue-decline")),
  );
}

function logInCall() {
  if (!loggedOut.get() || location.pathname === "/account") return undefined;
  return callOut(
    t("shell-logged-out"),
    h("a.button", { href: logInLink() }, t("shell-log-in-again")),
    h("button", { onclick: () => loggedOut.set(false) }, t("shell-not-now")),
  );
}

function noticeCall() {
  const notice = oldestNotice();
  if (!notice) return undefined;
  const { id, kind, text, expireTime } = notice;
  return callOut(
    t("shell-notice", { kind: kind.replace("NOTICE_KIND_", "") }),
    h("span", {}, [text, expireTime && t("shell-until", { time: moment(expireTime) })].filter(Boolean).join(" · ")),
    h("button", { key: id, onclick: () => dismissNotice(id) }, t("shell-understood")),
  );
}
