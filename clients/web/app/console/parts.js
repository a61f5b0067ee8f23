// What the console's pages share.

import { h } from "../lib/dom.js";
import { field, form } from "../lib/forms.js";
import { t } from "../lib/language.js";
import { go } from "../lib/router.js";
import { notify } from "../lib/screen.js";
import { stored } from "../lib/storage.js";
import { moment } from "../lib/words.js";

/** @type {Api.Schemas["ListAppsResponse"]} What the key reaches. */
export const reach = { apps: [], operator: false, scopes: [] };
export const chosenApp = stored("console.app", "", "sessionStorage");

/** Empty while the operator looks at the whole service. */
export const appId = () =>
  (reach.operator ? reach.apps.find(({ id }) => id === chosenApp.get()) : reach.apps[0])?.id ?? "";

/** Reads the page anew, after a change. */
export async function done() {
  await go(location.href, { replace: true });
  notify(t("console-done"));
}

/**
 * An enum's value in words.
 * @param {string} value
 */
export const term = (value) => t(`console-${value}`);

/** @type {(title: string, ...children: Ui.Child[]) => Ui.VNode} */
export const section = (title, ...children) =>
  h("section.panel", { key: title, "aria-label": title }, h("h2", {}, title), children);

/** @type {(title: string, view: () => Ui.Child) => Ui.Page} */
export const page = (title, view) => ({ title: () => title, view: () => h("main.page.console", {}, view()) });

export const needsAnApp = () =>
  page(t("console-title"), () => section(t("console-app"), h("p.muted", {}, t("console-choose-app"))));

/** @type {(heads: string[], rows: Ui.Child[][]) => Ui.VNode} */
export const table = (heads, rows) =>
  rows.length === 0
    ? h("p.muted", {}, t("maps-none"))
    : h(
        ".scrolls",
        {},
        h(
          "table",
          {},
          h(
            "thead",
            {},
            h(
              "tr",
              {},
              heads.map((head) => h("th", {}, head)),
            ),
          ),
          h(
            "tbody",
            {},
            rows.map((cells) =>
              h(
                "tr",
                {},
                cells.map((cell) => h("td", {}, cell)),
              ),
            ),
          ),
        ),
      );

/** @type {(caption: string, name: string, props?: Ui.Props, hint?: string) => Ui.VNode} */
export const input = (caption, name, props, hint) => field(caption, h("input", { name, ...props }), hint);

/** @type {(text: string, act: () => Promise<unknown>) => Ui.VNode} */
export const action = (text, act) => h("button", { type: "button", onclick: () => act().then(done) }, text);

/**
 * A form that stays folded until it is wanted, which also guards against a stray click.
 * @param {string} title
 * @param {(read: (name: string) => string) => Promise<unknown>} act
 * @param {Ui.Child[]} fields
 */
export const folded = (title, act, ...fields) =>
  h(
    "details",
    { key: title },
    h("summary", {}, title),
    form("form.row.bottom.options", (read) => act(read).then(done), fields, h("button.primary", {}, title)),
  );

export const reasonField = () => input(t("safety-reason"), "reason", { required: true, maxlength: 500 });

/** @type {(id: string, name?: string) => Ui.VNode} */
export const playerLink = (id, name) =>
  h("a.link", { href: `/console/players/${id}` }, h("bdi", {}, name || id.slice(-8)));

/** @param {string} pageToken */
export function nextPage(pageToken) {
  const query = new URLSearchParams({ ...Object.fromEntries(new URLSearchParams(location.search)), pageToken });
  return pageToken && h("a.button", { href: `?${query}` }, t("console-older"));
}

/** @param {Api.Schemas["Act"][]} acts */
export const actsTable = (acts) =>
  table(
    [t("console-time"), t("console-act"), t("safety-reason"), t("console-until")],
    acts.map(({ createTime, kind, reason, expireTime }) => [
      moment(createTime),
      term(kind),
      reason,
      moment(expireTime),
    ]),
  );

/** @param {Api.Schemas["Report"][]} reports */
export const reportsTable = (reports) =>
  table(
    [t("console-time"), t("console-player"), t("safety-reason"), t("safety-comment"), t("console-state")],
    reports.map((report) => [
      moment(report.createTime),
      playerLink(report.playerId, report.playerName || report.userId),
      h("a.link", { href: `/console/reports/${report.id}` }, reasonWords(report)),
      report.comment,
      report.closeTime ? t("queue-closed") : t("console-open"),
    ]),
  );

/** @param {Api.Schemas["Report"]} report */
export const reasonWords = ({ reason }) => t(`safety-${reason.replace("REPORT_REASON_", "").toLowerCase()}`);
