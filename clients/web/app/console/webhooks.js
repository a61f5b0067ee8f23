import { call } from "../api/client.js";
import { randomId } from "../api/http.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { moment } from "../lib/words.js";
import { keepSecret, takeSecret } from "./keys.js";
import { action, appId, folded, input, needsAnApp, nextPage, page, section, table, term } from "./parts.js";

/** @param {string} event */
const eventName = (event) => event.replace("WEBHOOK_EVENT_", "").toLowerCase();

export async function webhooksPage() {
  if (!appId()) return needsAnApp();
  const own = { appId: appId() };
  const { webhooks } = await call("get", "/v1/apps/{appId}/webhooks", { path: own });
  const secret = takeSecret();
  const rows = webhooks.map(({ id, url, events, disableTime }) => {
    const path = { ...own, id };
    const rotate = () =>
      call("post", "/v1/apps/{appId}/webhooks/{id}/rotate", { path, body: { requestId: randomId() } }).then(keepSecret);
    const acts = [
      disableTime &&
        action(t("console-enable"), () => call("post", "/v1/apps/{appId}/webhooks/{id}/enable", { path, body: {} })),
      folded(t("console-rotate"), rotate),
      folded(t("maps-delete"), () => call("delete", "/v1/apps/{appId}/webhooks/{id}", { path })),
    ];
    return [
      h("a.link", { href: `/console/webhooks/${id}` }, url),
      events.map(eventName).join(", ") || t("console-all"),
      h(".row", {}, acts),
    ];
  });
  const create = folded(
    t("console-add-webhook"),
    (read) => {
      // The server reads the names, and says which there are.
      const events = /** @type {Api.Schemas["WebhookEvent"][]} */ (read("events").match(/\w+/g) ?? []);
      return call("post", "/v1/apps/{appId}/webhooks", {
        path: own,
        body: { url: read("url"), events, requestId: randomId() },
      }).then(keepSecret);
    },
    input("URL", "url", { type: "url", required: true }),
    input(t("console-events"), "events", { placeholder: t("console-all") }),
  );
  return page(t("console-webhooks"), () =>
    section(t("console-webhooks"), secret, table(["URL", t("console-events"), ""], rows), create),
  );
}

/** @param {Ui.Route} route */
export async function deliveriesPage({ params: [id = ""], query }) {
  if (!appId()) return needsAnApp();
  const path = { appId: appId(), id };
  const { deliveries, nextPageToken } = await call("get", "/v1/apps/{appId}/webhooks/{id}/deliveries", {
    path,
    query: { pageToken: query.get("pageToken") ?? "" },
  });
  const rows = deliveries.map(({ eventTime, event, status, attempts, responseStatus, error }) => [
    moment(eventTime),
    eventName(event),
    term(status),
    attempts,
    error || responseStatus,
  ]);
  const acts = [
    action(t("console-ping"), () => call("post", "/v1/apps/{appId}/webhooks/{id}/ping", { path, body: {} })),
    action(t("console-retry"), () =>
      call("post", "/v1/apps/{appId}/webhooks/{id}/deliveries/retry", { path, body: {} }),
    ),
  ];
  const heads = [
    t("console-time"),
    t("console-events"),
    t("console-state"),
    t("console-attempts"),
    t("console-answer"),
  ];
  return page(t("console-deliveries"), () =>
    section(t("console-deliveries"), h(".row", {}, acts), table(heads, rows), nextPage(nextPageToken)),
  );
}
