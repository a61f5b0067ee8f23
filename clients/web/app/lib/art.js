// The drawings are groups in three SVG files, each centred on its origin and named `sheet-kind`.

import { h } from "./dom.js";

const SHEETS = ["icons", "terrain", "pieces"];

/** Puts the drawings into the document, so that they are there even while the server is away. */
export async function loadArt() {
  const holder = Object.assign(document.createElement("div"), { className: "art", ariaHidden: "true" });
  holder.append(...(await Promise.all(SHEETS.map(loadSheet))));
  document.body.append(holder);
}

/**
 * @param {string} name
 * @returns {Promise<Element | string>}
 */
function loadSheet(name) {
  // Unlike `fetch`, this yields a document without passing text to a parser, which the policy forbids.
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    request.onloadend = () => resolve(request.responseXML?.documentElement ?? "");
    request.open("GET", `/assets/art/${name}.svg`);
    request.send();
  });
}

/** @param {string} id */
export const hasArt = (id) => document.getElementById(id) !== null;

/**
 * A drawing, inside an SVG element.
 * @param {string} id
 */
export const art = (id, x = 0, y = 0, scale = 1) =>
  h("use", { href: `#${id}`, transform: `translate(${x} ${y}) scale(${scale})` });

/**
 * A small picture for running text. A kind that has none gets its first letters.
 * @param {string} kind
 */
export function icon(kind) {
  const piece = `piece-${kind}`;
  const picture = hasArt(`icon-${kind}`)
    ? art(`icon-${kind}`)
    : hasArt(piece)
      ? art(piece, 0, 1, 0.52)
      : initials(kind);
  return h("svg.icon", { viewBox: "-16 -16 32 32", "aria-hidden": true }, picture);
}

/** @param {string} kind */
export const hasIcon = (kind) => hasArt(`icon-${kind}`) || hasArt(`piece-${kind}`);

/** @param {string} kind */
export const initials = (kind) => h("g.initials", {}, h("circle", { r: 14 }), h("text", {}, kind.slice(0, 2)));
