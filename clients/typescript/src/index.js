export { applyChanges } from "./changes.js";
export { Hexhall } from "./client.js";
export { ApiError } from "./errors.js";
export { FollowedGame } from "./game.js";
export { randomId } from "./retry.js";

/** @typedef {import("./types.js").Schemas} Schemas Every message of the API, by its name. */
