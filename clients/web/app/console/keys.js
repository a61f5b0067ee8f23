import { call } from "../api/client.js";
import { randomId } from "../api/http.js";
import { h } from "../lib/dom.js";
import { checkbox } from "../lib/forms.js";
import { t } from "../lib/language.js";
import { moment } from "../lib/words.js";
import { shownOnce } from "../pages/access.js";
import { appId, folded, input, needsAnApp, page, reach, section, table } from "./parts.js";

/** It is shown by the next reading of the page, and by no later one. */
let newSecret = "";

/** @param {{secret: string}} reply */
export function keepSecret({ secret }) {
  newSecret = secret;
}

export function takeSecret() {
  const view = shownOnce(newSecret);
  newSecret = "";
  return view;
}

/** @param {string} scope */
const scopeName = (scope) => scope.replace("SCOPE_", "").toLowerCase();

export async function keysPage() {
  if (!appId()) return needsAnApp();
  const own = { appId: appId() };
  const { keys } = await call("get", "/v1/apps/{appId}/keys", { path: own, query: { pageSize: 200 } });
  const secret = takeSecret();
  const rows = keys.map(({ id, name, scopes, createTime, expireTime }) => {
    const path = { ...own, id };
    const rotate = () =>
      call("post", "/v1/apps/{appId}/keys/{id}/rotate", { path, body: { requestId: randomId() } }).then(keepSecret);
    const acts = [
      folded(t("console-rotate"), rotate),
      folded(t("access-revoke"), () => call("delete", "/v1/apps/{appId}/keys/{id}", { path })),
    ];
    return [
      name || id.slice(-8),
      scopes.map(scopeName).join(", "),
      moment(createTime),
      moment(expireTime),
      h(".row", {}, acts),
    ];
  });
  const create = folded(
    t("console-add-key"),
    (read) =>
      call("post", "/v1/apps/{appId}/keys", {
        path: own,
        body: { name: read("name"), scopes: reach.scopes.filter(read), requestId: randomId() },
      }).then(keepSecret),
    input(t("access-label"), "name", { maxlength: 100 }),
    reach.scopes.map((scope) => checkbox(scopeName(scope), { name: scope })),
  );
  const heads = [t("access-label"), t("console-scopes"), t("console-from"), t("console-until"), ""];
  return page(t("console-keys"), () => section(t("console-keys"), secret, table(heads, rows), create));
}
