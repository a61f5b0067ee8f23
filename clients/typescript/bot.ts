// Plays one game against three of the server's bots, over REST. HEXHALL_URL says where.
import { EventSource } from "eventsource";
import createClient from "openapi-fetch";
import type { components, paths } from "./api.js";

type Schemas = components["schemas"];
type Action = Schemas["Action"];

const baseUrl = process.env.HEXHALL_URL ?? "http://127.0.0.1:8080";
const favourites: (keyof Action)[] = ["buildCity", "buildSettlement", "buyDevelopmentCard", "roll", "endTurn"];

/** The strategy. Any listed action is legal, so it needs no knowledge of the rules. */
function choose(legal: Action[]): Action | undefined {
  const kind = favourites.find((kind) => legal.some((action) => kind in action));
  const actions = kind ? legal.filter((action) => kind in action) : legal;
  return actions[Math.floor(Math.random() * actions.length)];
}

async function ok<T>(call: Promise<{ data?: T; error?: Schemas["Error"] }>): Promise<T> {
  const { data, error } = await call;
  if (data === undefined) throw new Error(error?.error.message);
  return data;
}

const guest = await ok(createClient<paths>({ baseUrl }).POST("/v1/guests", { body: { displayName: "Tess", bot: true } }));
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${guest.token}` } });
const created = await ok(api.POST("/v1/games", { body: { players: 4, bots: ["easy", "easy", "easy"] } }));
const params = { path: { id: created.game!.id } };

// An EventSource cannot send headers, so it gets a token that is good for streams alone.
const { streamToken } = await ok(api.POST("/v1/stream-tokens", {}));
const stream = new EventSource(`${baseUrl}/v1/games/${params.path.id}/stream?streamToken=${streamToken}`);
let actedAt = 0;

async function handle({ version, status, you }: Schemas["Update"]): Promise<void> {
  if (status === "GAME_STATUS_FINISHED" || status === "GAME_STATUS_ABORTED") {
    stream.close();
    const { game } = await ok(api.GET("/v1/games/{id}", { params }));
    console.log(`Game over: seat ${game?.result?.winners[0]} won. I had ${you?.points} points in seat ${you?.seat}.`);
  } else if (version >= actedAt && you?.decisionId !== undefined) {
    const body = {
      action: choose(you.legalActions),
      commandId: crypto.randomUUID(),
      expectedDecision: you.decisionId,
      omitGame: true,
    };
    actedAt = (await ok(api.POST("/v1/games/{id}/actions", { params, body }))).version;
  }
}

// One update at a time: the next may arrive before the reply to a move does.
let handled = Promise.resolve();
stream.onmessage = (event) => {
  handled = handled.then(() => handle(JSON.parse(event.data)));
};
