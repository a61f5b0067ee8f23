import { h } from "./dom.js";
import { t } from "./language.js";
import { dropProblem, messageOf, redraw } from "./screen.js";

/** @typedef {[RegExp, (route: Ui.Route) => Promise<Ui.Page>][]} Routes */

/** @type {Routes} */
let routes = [];
/** @type {() => unknown} */
let viewer = () => undefined;
let visit = new AbortController();
/** @type {Ui.Page} */
let page = { title: () => "", view: () => h("main.loading", {}, t("shell-loading")) };

let visits = 0;

/** Its key keeps one page from inheriting what was typed into another. */
export const currentPage = () => ({ title: page.title(), view: h("div", { key: visits }, page.view()) });

/** Whether the player is at a table, from which nothing may take them unasked. */
export const isEngaged = () => page.engaged?.() ?? false;

/**
 * @param {Routes} all
 * @param {() => unknown} who tells one viewer from another
 */
export function startRouter(all, who) {
  [routes, viewer] = [all, who];
  addEventListener("popstate", open);
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    if (!link || link.target || link.download || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(link.href);
  });
  open();
}

/** @param {string} url */
export function go(url, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", url);
  return open();
}

async function open() {
  dropProblem();
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const before = viewer();
  const next = await load(signal)
    // A session that turns out to be over leaves a visitor, who may see the page too.
    .catch((error) => (viewer() === before ? Promise.reject(error) : load(signal)))
    .catch((error) => failure(messageOf(error)));
  if (signal.aborted) return;
  page = next;
  visits += 1;
  scrollTo(0, 0);
  redraw();
}

/** @param {AbortSignal} signal */
async function load(signal) {
  for (const [pattern, show] of routes) {
    const params = pattern.exec(location.pathname)?.slice(1).map(decodeURIComponent);
    if (params) return show({ params, query: new URLSearchParams(location.search), signal });
  }
  return failure(t("shell-no-such-page"));
}

/**
 * @param {string} message
 * @returns {Ui.Page}
 */
function failure(message) {
  const buttons = [h("button", { onclick: open }, t("shell-try-again")), h("a.button", { href: "/" }, t("shell-home"))];
  const panel = h("section.panel", {}, h("h1", {}, t("shell-failed")), h("p", {}, message), h(".row", {}, buttons));
  return { title: () => t("shell-problem"), view: () => h("main.page.narrow", {}, panel) };
}
