// Creating a table. The rulesets and their options all come from the server.

import { call, ensurePlayer, loadRulesets, offered } from "../api/client.js";
import { present, randomId } from "../api/http.js";
import { me } from "../api/session.js";
import { h } from "../lib/dom.js";
import { checkbox, field, form, select } from "../lib/forms.js";
import { t } from "../lib/language.js";
import { go } from "../lib/router.js";
import { playerName } from "../lib/words.js";
import { botField, nameField, rulesetField, usualSeats } from "./fields.js";
import { blameOptions, chosenTerms, clockField, onMap, optionsPanel, spectatorFields } from "./terms.js";

const USUAL_SECONDS = 300;

/**
 * @param {Ui.Route} route
 * @returns {Promise<Ui.Page>}
 */
export async function newPage({ query }) {
  await loadRulesets();
  const mapId = query.get("map") ?? undefined;
  const map = mapId ? present((await call("get", "/v1/maps/{id}", { path: { id: mapId } })).map) : undefined;
  const rulesets = map
    ? offered.rulesets.filter(({ takesMaps }) => takesMaps).map((one) => onMap(one, map))
    : offered.rulesets;
  let ruleset = present(rulesets.find(({ id }) => id === map?.ruleset) ?? rulesets[0]);
  let players = usualSeats(ruleset);
  /** @type {Record<string, unknown>} Only what the player changed, since a default can depend on the seats. */
  let options = {};
  const challenged = query.get("challenge");
  const invited = new Set(challenged ? [challenged] : []);
  const guests = challenged ? await possibleGuests(challenged) : [];

  /**
   * @param {(name: string) => string} read
   * @param {HTMLFormElement} element
   */
  async function create(read, element) {
    await ensurePlayer(read("name"));
    const body = {
      ...chosenTerms(read),
      ruleset: ruleset.id,
      mapId,
      players,
      options,
      bots: Array(Number(read("bots"))).fill(read("bot")),
      invite: [...invited],
      takebacks: read("takebacks") !== "",
      requestId: randomId(),
    };
    const { game } = await call("post", "/v1/games", { body }).catch(blameOptions(element, ruleset));
    await go(`/games/${present(game).id}`);
  }

  /** @param {Api.Player} guest */
  function guestBox(guest) {
    /** @type {Ui.Props["oninput"]} */
    const oninput = ({ target }) => (target.checked ? invited.add(guest.id) : invited.delete(guest.id));
    return checkbox(h("bdi", {}, playerName(guest)), { checked: invited.has(guest.id), oninput });
  }

  /** @param {string} id */
  function chooseRuleset(id) {
    ruleset = present(rulesets.find((one) => one.id === id));
    players = Math.min(Math.max(players, ruleset.minPlayers), ruleset.maxPlayers);
    options = {};
  }

  /** @param {string} count */
  function choosePlayers(count) {
    players = Number(count);
  }

  const view = () =>
    h(
      "main.page.medium",
      {},
      form(
        "form.panel",
        create,
        h("h1", {}, t("new-title")),
        map && h("p", {}, h("a", { href: `/maps/${map.id}` }, t("maps-on", { name: map.name || t("maps-unnamed") }))),
        h(
          ".fields",
          {},
          nameField(),
          rulesetField({ value: ruleset.id, onchange: ({ target }) => chooseRuleset(target.value) }, rulesets),
          clockField(USUAL_SECONDS),
          field(
            t("new-seats"),
            select(
              { key: ruleset.id, value: players, onchange: ({ target }) => choosePlayers(target.value) },
              range(ruleset.minPlayers, ruleset.maxPlayers),
            ),
          ),
          field(t("new-bot-seats"), select({ name: "bots" }, range(0, Math.max(0, players - 1 - invited.size)))),
          botField({}),
        ),
        guests.length > 0 &&
          h(
            "div",
            { role: "group", "aria-label": t("new-guests") },
            h("b", {}, t("new-guests")),
            h(".fields", {}, guests.map(guestBox)),
          ),
        checkbox(t("lobby-private"), { name: "private" }, t("new-private-hint")),
        optionsPanel(
          ruleset,
          options,
          checkbox(t("new-takebacks"), { name: "takebacks" }, t("new-takebacks-hint")),
          spectatorFields(),
        ),
        h("button.primary.big", {}, t(invited.size > 0 ? "friends-send-challenge" : "new-create")),
      ),
    );
  return { view, title: () => t("new-title") };
}

/**
 * The challenged player, and then the friends who could be invited too.
 * @param {string} id
 */
async function possibleGuests(id) {
  const { player } = await call("get", "/v1/players/{id}", { path: { id } });
  const friends = me() ? (await call("get", "/v1/me/friends")).friends : [];
  const others = friends.filter((each) => each.friendship === "FRIENDSHIP_FRIENDS" && each.player?.id !== id);
  return [player, ...others.map((each) => each.player)].map((each) => present(each));
}

/**
 * @param {number} from
 * @param {number} to
 * @returns {[number, string][]}
 */
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => [from + i, String(from + i)]);
