import { h } from "./dom.js";
import { dropProblem, messageOf, redraw } from "./screen.js";

/** @typedef {[RegExp, (route: Ui.Route) => Promise<Ui.Page>][]} Routes */

/** @type {Routes} */
let routes = [];
let visit = new AbortController();
/** @type {Ui.Page} */
let page = { title: () => "", view: () => h("main.loading", {}, "Loading…") };

let visits = 0;

/** Its key keeps one page from inheriting what was typed into another. */
export const currentPage = () => ({ title: page.title(), view: h("div", { key: visits }, page.view()) });

/** @param {Routes} all */
export function startRouter(all) {
  routes = all;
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
  const next = await load(signal).catch((error) => failure(messageOf(error)));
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
  return failure("There is no such page.");
}

/**
 * @param {string} message
 * @returns {Ui.Page}
 */
function failure(message) {
  const buttons = [h("button", { onclick: open }, "Try again"), h("a.button", { href: "/" }, "Home")];
  const panel = h("section.panel", {}, h("h1", {}, "That did not work"), h("p", {}, message), h(".row", {}, buttons));
  return { title: () => "Problem", view: () => h("main.page.narrow", {}, panel) };
}
