// Plays by looking at the page and clicking, as a person who knows no rules might.

import assert from "node:assert/strict";

/** @typedef {import("playwright-core").Page} Page */

/** After this many clicks in one turn, it stops trying things and ends the turn. */
const PATIENCE = 14;

/**
 * Runs in the page. Marks the next thing to click, and says what it is.
 * @param {{count: number, tired: boolean}} state
 */
function look({ count, tired }) {
  if (document.querySelector(".standings")) return "ended";
  if (!document.querySelector('.table[aria-busy="false"]')) return undefined;
  const wishes = [
    ".banner .confirm",
    ".sheet footer .primary:not([aria-disabled])",
    '.sheet .card[aria-disabled="false"]',
    ".sheet .answer:not([aria-disabled])",
    // It answers last, or a bot could close the offer under its click.
    '.offer:not(:has(.reply:not(.declined) ~ .reply:not(.declined))) [data-verb="declineOffer"]',
    ...(tired && !document.querySelector('.banner [data-key="Escape"]') ? [".main-moves [data-verb]"] : []),
    '.spot[data-verbs*="buildCity"], .spot[data-verbs*="buildSettlement"]',
    '.banner:has([data-key="Escape"]) ~ .stage .spot',
    ".pick:not([aria-disabled])",
    ".extras [data-verb]",
    ".shop [data-verb]",
    ".spot, .tile:not([aria-disabled])",
    ".main-moves [data-verb]",
  ];
  // On a phone, some controls lie in closed drawers.
  const onShow = (/** @type {string} */ wish) =>
    [...document.querySelectorAll(wish)].filter((each) => each.checkVisibility({ visibilityProperty: true }));
  const found = wishes.map(onShow).find((all) => all.length > 0);
  const target = found?.[(count * 7) % found.length];
  if (!target) return undefined;
  document.querySelector("[data-next]")?.removeAttribute("data-next");
  target.setAttribute("data-next", "");
  return target.getAttribute("data-verb") ?? target.getAttribute("data-verbs") ?? "answer";
}

/**
 * Clicks until the game ends, or `until` says to stop. Returns what it clicked.
 * @param {Page} page
 * @param {(clicked: string[]) => boolean | Promise<boolean>} [until]
 * @param {(point: Ui.Point) => Promise<void>} [click]
 */
export async function play(page, until = () => false, click = ({ x, y }) => page.mouse.click(x, y)) {
  /** @type {string[]} */
  const clicked = [];
  while (!(await until(clicked))) {
    assert(clicked.length < 5000, "The game does not end.");
    const sinceTurn = clicked.length - clicked.findLastIndex((verb) => verb === "endTurn" || verb === "pass");
    const seen = await page.waitForFunction(
      look,
      { count: clicked.length, tired: sinceTurn > PATIENCE },
      { polling: 20 },
    );
    const what = String(await seen.jsonValue());
    if (what === "ended") break;
    // An offer can lapse between the look and the click. Then it looks again.
    const point = await page.evaluate(aim);
    if (!point) continue;
    await click(point);
    clicked.push(what);
  }
  return clicked;
}

/** Runs in the page. Finds a point at which the marked element is not covered by another. */
function aim() {
  const target = document.querySelector("[data-next]");
  target?.scrollIntoView({ block: "nearest" });
  const box = target?.getBoundingClientRect();
  if (!target || !box) return undefined;
  const points = [0.5, 0.3, 0.7].flatMap((across) =>
    [0.5, 0.3, 0.7].map((down) => ({ x: box.x + box.width * across, y: box.y + box.height * down })),
  );
  const point = points.find(({ x, y }) => target.contains(document.elementFromPoint(x, y)));
  if (!point) throw new Error(`This is covered: ${target.outerHTML.slice(0, 200)}`);
  return point;
}
