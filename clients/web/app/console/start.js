// The console for an operator's or an app's key. Like the rest of the client, it uses only the public API.

import { call } from "../api/client.js";
import { hexhall } from "../api/session.js";
import { h } from "../lib/dom.js";
import { form, select } from "../lib/forms.js";
import { t } from "../lib/language.js";
import { currentPage, go, startRouter } from "../lib/router.js";
import { mount } from "../lib/screen.js";
import { replayPage } from "../pages/replay.js";
import { languagePicker } from "../pages/shell.js";
import { activityPage } from "./activity.js";
import { keysPage } from "./keys.js";
import { ladderPage } from "./ladder.js";
import { appId, chosenApp, input, page, reach } from "./parts.js";
import { playerPage, playersPage } from "./players.js";
import { reportPage, reportsPage } from "./reports.js";
import { deliveriesPage, webhooksPage } from "./webhooks.js";

/** @typedef {(route: Ui.Route) => Promise<Ui.Page>} Show */

/** @type {[path: string, scope: Api.Schemas["Scope"], list: Show, one?: Show][]} */
const PAGES = [
  ["activity", "SCOPE_GAMES", activityPage],
  ["reports", "SCOPE_MODERATION", reportsPage, reportPage],
  ["players", "SCOPE_MODERATION", playersPage, playerPage],
  ["ladder", "SCOPE_LADDER", ladderPage],
  ["keys", "SCOPE_KEYS", keysPage],
  ["webhooks", "SCOPE_WEBHOOKS", webhooksPage, deliveriesPage],
];
const allowed = () => PAGES.filter(([, scope]) => hexhall.session && reach.scopes.includes(scope));
const reopen = () => go(location.href, { replace: true });

function signIn() {
  const submit = async (/** @type {(name: string) => string} */ read) => {
    const token = read("key").replace(/[^\w-]/g, "");
    hexhall.session = { token, refreshToken: "" };
    try {
      await call("get", "/v1/apps");
    } catch {
      hexhall.session = undefined;
      throw new Error(t("console-bad-key"));
    }
    await reopen();
  };
  const key = input(
    t("console-key"),
    "key",
    { type: "password", required: true, autocomplete: "off" },
    t("console-key-hint"),
  );
  return page(t("console-title"), () =>
    form("form.panel", submit, h("h1", {}, t("console-title")), key, h("button.primary", {}, t("console-enter"))),
  );
}

/** @type {(show: Show) => Show} */
const guarded = (show) => async (route) => {
  if (!hexhall.session) return signIn();
  Object.assign(reach, await call("get", "/v1/apps"));
  return show(route);
};

function bar() {
  /** @type {Ui.Props["onchange"]} */
  const onchange = ({ target }) => {
    chosenApp.set(target.value);
    return reopen();
  };
  const leave = () => {
    hexhall.session = undefined;
    return go("/console");
  };
  const apps = reach.apps.map(({ id, name }) => /** @type {const} */ ([id, name]));
  const tabs = allowed().map(([path]) =>
    h(
      "a.button",
      { href: `/console/${path}`, "aria-current": location.pathname.startsWith(`/console/${path}`) },
      t(`console-${path}`),
    ),
  );
  return h(
    "header.console-bar",
    {},
    h("a.brand", { href: "/console" }, h("img", { src: "/assets/art/logo.svg", alt: "" }), t("console-title")),
    h("nav.tabs", {}, tabs),
    hexhall.session &&
      reach.operator &&
      select({ "aria-label": t("console-app"), value: appId(), onchange }, [["", t("console-all-apps")], ...apps]),
    languagePicker(),
    hexhall.session && h("button", { onclick: leave }, t("account-log-out")),
  );
}

mount(document.querySelector("#app") ?? document.body, () => [bar(), currentPage().view]);
/** @type {Show} */
const first = async (route) =>
  allowed()[0]?.[2](route) ?? page(t("console-title"), () => h("p.muted", {}, t("console-no-pages")));
/** @type {[RegExp, Show][]} */
const routes = [
  [/^\/(?:console\/?)?$/, first],
  [/^\/console\/games\/([^/]+)$/, replayPage],
  // A replay's names lead here.
  [/^\/players\/([^/]+)$/, playerPage],
];
for (const [path, , list, one = list] of PAGES)
  routes.push([new RegExp(`^/console/${path}$`), list], [new RegExp(`^/console/${path}/([^/]+)$`), one]);
startRouter(
  routes.map(([path, show]) => [path, guarded(show)]),
  () => hexhall.session?.token,
);
