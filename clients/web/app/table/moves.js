// Turns the list of legal actions into questions. It knows no rule and no kind of action: the player
// narrows the list one field at a time, and what is left is sent back unchanged.

const PLACE = /^-?\d+,-?\d+(,[A-Z]+)?$/;
/** The fields that hold the number of one of the player's ships. */
const SHIP_FIELDS = new Set(["ship", "scrap"]);
export const VERB = "(verb)";

/**
 * Ships can share an edge, so each of the player's own counts as a place.
 * @param {number} ship
 */
export const shipPlace = (ship) => `ship ${ship}`;

/** @typedef {{field: string, value: unknown, key: string, place?: string}} Part */
/** @typedef {{verb: string, args: Record<string, unknown>, action: Api.Action, parts: Part[]}} Move */
/** @typedef {{field: string, answers: Part[]}} Question */

/**
 * @param {string} field
 * @param {unknown} value
 * @returns {Part}
 */
export function part(field, value) {
  const ship = typeof value === "number" && SHIP_FIELDS.has(field) ? shipPlace(value) : undefined;
  const place = typeof value === "string" && PLACE.test(value) ? value : ship;
  return { field, value, place, key: `${field}=${JSON.stringify(value)}` };
}

/**
 * @param {Api.Action[]} actions
 * @returns {Move[]}
 */
export function movesOf(actions) {
  const moves = actions.flatMap((action) => Object.entries(action).map(([verb, args]) => ({ verb, args, action })));
  return [...Map.groupBy(moves, (move) => move.verb)].flatMap(([verb, alike]) => {
    // An unset field is an answer too, such as robbing nobody.
    // The fullest move gives their order.
    const names = alike.map(({ args }) => Object.keys(args)).sort((a, b) => b.length - a.length);
    const fields = [...new Set(names.flat())];
    const all = alike.map((move) => {
      const args = /** @type {Record<string, unknown>} */ (move.args);
      return { ...move, args, parts: [part(VERB, verb), ...fields.flatMap((field) => partsOf(field, args[field]))] };
    });
    return withOnePlace(all);
  });
}

/**
 * Where each move gives its one place in either of two fields, they are asked for as one.
 * @param {Move[]} moves
 */
function withOnePlace(moves) {
  const places = moves.map(({ parts }) => parts.filter(({ place }) => place));
  const fields = new Set(places.flat().map(({ field }) => field));
  if (fields.size < 2 || places.some(({ length }) => length !== 1)) return moves;
  const merged = (/** @type {Part} */ each) =>
    !fields.has(each.field) ? each : each.place ? { ...each, field: "where" } : [];
  return moves.map((move) => ({ ...move, parts: move.parts.flatMap(merged) }));
}

/**
 * A list of places, or a first and a second, may be clicked in any order.
 * @param {string} field
 * @param {unknown} value
 */
function partsOf(field, value) {
  if (field === "second") return [part("first", value)];
  const each = Array.isArray(value) ? value.map((item) => part(field, item)) : [];
  return each.length > 0 && each.every(({ place }) => place) ? each : [part(field, value)];
}

/** @param {Move} move */
export const firstPlace = (move) => move.parts.find(({ place }) => place);

/**
 * The part of a move that an answer settles. A place that was clicked before any verb was chosen has
 * no field, and stands for the move's first place.
 * @param {Move} move
 * @param {Part} answer
 */
function has(move, answer) {
  if (answer.field) return move.parts.find(({ key }) => key === answer.key);
  const first = firstPlace(move);
  return first?.place === answer.place ? first : undefined;
}

/**
 * @param {Move[]} moves
 * @param {Part[]} answers
 */
export const matching = (moves, answers) => moves.filter((move) => answers.every((answer) => has(move, answer)));

/**
 * What must be asked next, or nothing if the answers leave one move. A place is asked for even when
 * there is only one, so that the player sees where the piece will go.
 * @param {Move[]} moves those that match the answers
 * @param {Part[]} answers
 * @returns {Question | undefined}
 */
export function nextQuestion(moves, answers) {
  const open = moves.flatMap((move) => {
    const settled = answers.map((answer) => has(move, answer));
    return move.parts.filter((each) => !settled.includes(each));
  });
  for (const [field, parts] of Map.groupBy(open, (each) => each.field)) {
    const distinct = [...new Map(parts.map((each) => [each.key, each])).values()];
    if (distinct.length > 1 || distinct[0]?.place) return { field, answers: distinct };
  }
  return undefined;
}
