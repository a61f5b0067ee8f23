// The account page's list of muted and blocked players.

import { ApiError } from "../api/http.js";
import { readRelated, relate } from "../api/relations.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { playerName } from "../lib/words.js";

/** @typedef {import("../api/relations.js").Relation} Relation */

/** A banned player cannot read the lists, and still needs the rest of the page. */
export async function relationsPanel() {
  const read = async (/** @type {Relation} */ relation) =>
    (await readRelated(relation)).map((player) => ({ relation, player }));
  let entries = await Promise.all([read("blocks"), read("mutes")]).then(
    (lists) => lists.flat(),
    (error) => (error instanceof ApiError ? error : Promise.reject(error)),
  );

  /** @param {{relation: Relation, player: Api.Player}} entry */
  function row(entry) {
    const { relation, player } = entry;
    const undo = async () => {
      await relate(relation, player.id, false);
      if (Array.isArray(entries)) entries = entries.filter((other) => other !== entry);
    };
    const name = h("a", { href: `/players/${player.id}` }, h("bdi", {}, playerName(player)));
    const what = h("span.what", {}, name, h("small", {}, t(`safety-${relation}-state`)));
    const button = h("button", { onclick: undo }, t(`safety-${relation}-undo`));
    return h("li", { key: relation + player.id }, h("div", {}, what, button));
  }

  function content() {
    if (entries instanceof ApiError) return h("p.muted", {}, entries.message);
    return entries.length > 0 ? h("ul.rows", {}, entries.map(row)) : h("p.muted", {}, t("safety-nobody"));
  }

  return () => h("section.panel", { "aria-label": t("safety-list") }, h("h2", {}, t("safety-list")), content());
}
