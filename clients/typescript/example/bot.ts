// Plays one game against three of the server's bots. HEXHALL_URL says where.
import { Hexhall, randomId, type Schemas } from "hexhall";

type Action = Schemas["Action"];

const favourites: (keyof Action)[] = ["buildCity", "buildSettlement", "buyDevelopmentCard", "roll", "endTurn"];

/** The strategy. Any listed action is legal, so it needs no knowledge of the rules. */
function choose(legal: Action[]): Action {
  const kind = favourites.find((kind) => legal.some((action) => kind in action));
  const actions = kind ? legal.filter((action) => kind in action) : legal;
  return actions[Math.floor(Math.random() * actions.length)] ?? {};
}

const hexhall = new Hexhall({ url: process.env.HEXHALL_URL ?? "http://127.0.0.1:8080" });
hexhall.session = await hexhall.call("post", "/v1/guests", {
  body: { displayName: "Tess", bot: true, requestId: randomId() },
});
const created = await hexhall.call("post", "/v1/games", {
  body: { players: 4, bots: ["easy", "easy", "easy"], requestId: randomId() },
});

const game = await hexhall.follow(created.game?.id ?? "");
for await (const { you } of game) {
  if (you?.decisionId !== undefined) await game.play(choose(you.legalActions));
}
const { id, result, you } = game.view;
console.log(`Game ${id} is over: seat ${result?.winners[0]} won. I had ${you?.points} points in seat ${you?.seat}.`);
hexhall.close();
