import { rules, told } from "../api/catalog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { signed } from "../lib/words.js";

/**
 * What a score, or a change of it, is made of.
 * @param {Api.Schemas["PointSource"][]} sources
 */
export function scoreParts(sources = []) {
  const parts = sources.map(({ source, points }) => {
    const entry = rules.source(source);
    return h("li", { title: told(entry) }, entry?.name ?? source, " ", h("b", {}, signed(points)));
  });
  return parts.length > 0 && h("ul.score-parts", { "aria-label": t("table-points") }, parts);
}
