// Short names for the types that `npm run types` generates from a server's OpenAPI file.

import type { components, paths } from "./openapi.js";

export type Schemas = components["schemas"];
export type Paths = paths;
export type Session = Schemas["LogInResponse"];

export type Method = "get" | "post" | "put" | "patch" | "delete";
export type PathOf<M extends Method> = { [P in keyof Paths]: Paths[P][M] extends undefined ? never : P }[keyof Paths];
type Json<T> = T extends { content: { "application/json": infer Body } } ? Body : never;
export type Reply<Operation> = Operation extends { responses: { 200: infer Ok } } ? Json<Ok> : never;
export type Request<Operation> = Operation extends {
  parameters: { path?: infer P; query?: infer Q };
  requestBody?: infer B;
}
  ? { path?: P; query?: Q; body?: Json<B>; signal?: AbortSignal }
  : never;

export interface Parts {
  path?: object;
  query?: object;
  body?: unknown;
  signal?: AbortSignal;
}

/** The calls that a connection carries. Over REST, a game's id is in the path. */
type Items = Required<Schemas["ConnectRequest"]>;
export type Item = Exclude<keyof Items, "call" | "cancel">;
export type Asked<Name extends Item> = Items[Name] & { id?: string };
export type Answer<Name extends Item> = Name extends keyof Schemas["ConnectResponse"]
  ? NonNullable<Schemas["ConnectResponse"][Name]>
  : never;

export interface Options {
  /** The server, such as "https://catan.example". */
  url: string;
  /** The language of the server's words, such as "de". */
  language?: string;
  /** Where the session is kept. It is set to `undefined` if the server has ended it. By default, in memory. */
  store?: { get(): Session | undefined; set(session: Session | undefined): void };
  /** Gives an error another message, if it returns one. */
  reword?: (error: import("./errors.js").ApiError) => string | undefined;
}

export interface FollowOptions {
  /** See it as this seat of your sandbox or of an ended game does. */
  seat?: number;
  openHands?: boolean;
  inviteCode?: string;
  /** Fill in `you.unavailable`. */
  explain?: boolean;
  /** How often idle clocks are brought up to date. By default 15. */
  heartbeatSeconds?: number;
  /** Stops following. */
  signal?: AbortSignal;
  /** Each version after the first, in order and once, with the view after it. */
  onUpdate?: (update: Schemas["Update"], view: Schemas["Game"]) => void;
  /** Each line of chat, from the first. Without it, none are sent for. */
  onChat?: (message: Schemas["ChatMessage"]) => void;
  onHeartbeat?: (heartbeat: Schemas["Heartbeat"]) => void;
  /** The stream has broken, or works again. */
  onConnection?: (connected: boolean) => void;
  /** The server has lost versions. Drop all that came before this view. No update comes until this has settled. */
  onRollback?: (view: Schemas["Game"]) => unknown;
}
