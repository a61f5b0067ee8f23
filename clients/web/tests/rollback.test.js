import { test } from "node:test";
import { api, becomeGuest, openGame, PHONE, useHall } from "./support/browser.js";
import { inHand } from "./support/table.js";

const { visitor, server } = useHall();

test("a table follows a server that has gone back, to a shorter past or to another one", async (t) => {
  const page = await visitor(t, {
    device: PHONE,
    expected: /Failed to load resource|WebSocket connection|establish a connection|was interrupted/,
  });
  let isCutOff = false;
  await page.routeWebSocket("**/v1/connect*", (socket) => (isCutOff ? socket.close() : socket.connectToServer()));
  await becomeGuest(page, "Ann");
  const id = await openGame(page, {
    players: 3,
    sandbox: { position: { rolled: true, seats: [{ cards: { ore: 4 } }] } },
  });
  const buy = (/** @type {string} */ good) =>
    api(page, `/v1/games/${id}/actions`, { action: { tradeWithBank: { give: { ore: 4 }, take: { [good]: 1 } } } });
  await inHand(page, "4 ore");
  await server.stop();
  const restore = server.backUp();
  const goBack = async () => {
    await server.stop();
    await restore();
    await server.start();
  };

  await server.start();
  await buy("wool");
  await inHand(page, "1 wool");
  await goBack();
  await page.getByText("The server has lost the latest moves.").waitFor();
  await inHand(page, "4 ore");

  await buy("wool");
  await inHand(page, "1 wool");
  isCutOff = true;
  await goBack();
  await buy("brick");
  isCutOff = false;
  await inHand(page, "1 brick");
  await inHand(page, "0 wool");
});
