// Ways to set a scene at the table, and to see what came of it.

import { api, becomeGuest, gameOf, openGame } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */

/**
 * Opens a sandbox in which seat 0 has rolled and owns a settlement with a road.
 * @param {Page} page
 * @param {Api.Schemas["SeatPosition"]} own
 * @param {Api.Schemas["Position"]} [position]
 */
export async function stage(page, own, position = {}, ruleset = "base") {
  await becomeGuest(page, "Ann");
  const seats = [{ settlements: ["0,-1,N"], roads: ["0,-1,NE"], ...own }, ...(position.seats ?? [])];
  return openGame(page, { ruleset, players: 3, sandbox: { position: { rolled: true, ...position, seats } } });
}

/**
 * @param {Page} page
 * @param {string} place
 */
export const spot = (page, place) => page.locator(`.spot[data-place="${place}"]`);

/**
 * @param {Page} page
 * @param {string} name such as "2 ore"
 */
export const inHand = (page, name) =>
  page
    .locator(".hand")
    .getByRole("img", { name: new RegExp(`^${name.replace(" ", " × ")}$`, "i") })
    .waitFor();

/**
 * Makes a move for a seat of a sandbox, from outside the page.
 * @param {Page} page
 * @param {string} id
 * @param {number} seat
 * @param {Api.Action} action
 * @param {Api.Schemas["Outcome"]} [outcome]
 */
export const move = (page, id, seat, action, outcome) =>
  api(page, `/v1/games/${id}/actions`, { seat, action, outcome });

/**
 * Waits until the page shows the game's latest version, with no move on its way.
 * @param {Page} page
 */
export async function settled(page) {
  await page.locator('.table[aria-busy="false"]').waitFor();
  await page.locator(`.table[aria-busy="false"][data-version="${(await gameOf(page)).version}"]`).waitFor();
}

/**
 * Makes the plainest moves for the page's player through the API, until the game is as wanted.
 * @param {Page} page
 * @param {(game: Api.Game) => unknown} wanted
 */
export async function playUntil(page, wanted) {
  for (;;) {
    const game = await gameOf(page);
    if (wanted(game)) return game;
    if (game.result) throw new Error("The game ended first.");
    const legal = game.you?.legalActions ?? [];
    const action = legal.find(({ endTurn, pass, declineOffer }) => endTurn ?? pass ?? declineOffer) ?? legal[0];
    // A bot may close its offer in between.
    if (action)
      await api(page, `/v1/games/${game.id}/actions`, { action }).catch((error) => {
        if (!action.declineOffer) throw error;
      });
    else await page.waitForTimeout(30);
  }
}

/** @param {string} kind */
export const asked = (kind) => (/** @type {Api.Game} */ game) =>
  game.decisions.some((decision) => decision.id === game.you?.decisionId && decision.kind === kind);

/**
 * The moves in a sandbox's log. It is put away, since only an ended game is exported.
 * @param {Page} page
 * @param {string} id
 * @returns {Promise<Api.Action[]>}
 */
export async function storedMoves(page, id) {
  await api(page, `/v1/games/${id}/stop`, {});
  /** @type {Api.Schemas["Export"]} */
  const { records } = await api(page, `/v1/games/${id}/export`);
  return records.flatMap(({ record }) => record?.move?.action ?? []);
}

/**
 * A double click whose second half comes once the first has had its effect, as a person's does on a quick server.
 * @param {Page} page
 * @param {Ui.Point} point
 * @param {() => Promise<unknown>} between
 */
export async function doubleClick(page, { x, y }, between) {
  await page.mouse.click(x, y);
  await between();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

/** @param {import("playwright-core").Locator} locator */
export async function middleOf(locator) {
  const box = await locator.boundingBox();
  if (!box) throw new Error(`${locator} is not on show.`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/**
 * Lets a test see and change each move that the page sends on its connection. Call it before the page opens one.
 * @param {Page} page
 * @param {(move: Api.Schemas["SubmitActionRequest"]) => unknown} hear "lose" loses the move, and "deafen" all that the
 *   server sends on this connection from then on
 */
export const onMoves = (page, hear) =>
  page.routeWebSocket("**/v1/connect*", (socket) => {
    const server = socket.connectToServer();
    socket.onMessage(async (text) => {
      const request = JSON.parse(String(text));
      const fate = request.submitAction && (await hear(request.submitAction));
      if (fate === "deafen") server.onMessage(() => {});
      if (fate !== "lose") server.send(JSON.stringify(request));
    });
  });
