// Seats that a challenge or a tournament keeps for the player. Listening for them also shows the player as online.

import { every, redraw } from "../lib/screen.js";
import { call } from "./client.js";
import { hexhall, me } from "./session.js";

const POLL_MS = 2000;

/** @type {Api.GameSummary[]} */
let waiting = [];
let listening = { playerId: "", stop: new AbortController() };

/** @param {Api.GameSummary} game */
const isInvitation = ({ status, terms, seats }) =>
  status === "GAME_STATUS_WAITING" &&
  Boolean(terms?.challenge || terms?.tournamentId) &&
  seats.some(({ player, controller }) => player?.id === me()?.id && controller === "CONTROLLER_RESERVED");

/** The oldest whose lobby is not on show. */
export const invitation = () =>
  waiting.findLast((game) => isInvitation(game) && location.pathname !== `/games/${game.id}`);

/** @param {string} id */
export function forgetInvitation(id) {
  waiting = waiting.filter((game) => game.id !== id);
}

export function watchInvitations() {
  listen();
  every(POLL_MS, new AbortController().signal, async () => {
    listen();
    // The stream does not tell when one is answered elsewhere.
    if (waiting.length > 0) keep((await call("get", "/v1/games", { query: { status: "GAME_STATUS_WAITING" } })).games);
  });
}

/** @param {Api.GameSummary[]} games */
function keep(games) {
  waiting = games.filter(isInvitation);
  redraw();
}

/** Before the player ends or replaces their own session, or the stream would try to renew it. */
export function stopListening() {
  listening.stop.abort();
  [listening.playerId, waiting] = ["", []];
}

function listen() {
  const playerId = me()?.id ?? "";
  if (playerId === listening.playerId) return;
  listening.stop.abort();
  [listening, waiting] = [{ playerId, stop: new AbortController() }, []];
  if (!playerId) return;
  const hear = (/** @type {Api.Schemas["StreamMyGamesResponse"]} */ { snapshot, matchFound }) => {
    if (snapshot) keep(snapshot.games);
    if (matchFound) keep([matchFound, ...waiting]);
  };
  hexhall.followMyGames(hear, listening.stop.signal).catch(() => {});
}
