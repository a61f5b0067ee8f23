// Other ways in: recovery codes, tokens for scripts, and consent for a third party.

import { call } from "../api/client.js";
import { downloadData } from "../api/data.js";
import { randomId } from "../api/http.js";
import { me, setSession } from "../api/session.js";
import { h } from "../lib/dom.js";
import { checkbox, field } from "../lib/forms.js";
import { t } from "../lib/language.js";
import { go } from "../lib/router.js";
import { day, playerName } from "../lib/words.js";
import { panel, secret, username } from "./account.js";
import { logInLink } from "./shell.js";

/** @type {Api.Schemas["TokenScope"][]} */
const SCOPES = ["TOKEN_SCOPE_READ", "TOKEN_SCOPE_PLAY", "TOKEN_SCOPE_CHAT"];

/** @param {string} scope */
const scopeWords = (scope) => t("access-scope", { scope: scope.replace("TOKEN_SCOPE_", "") });

/** @param {string} text */
export const shownOnce = (text) =>
  text && [h("pre.secret", { role: "status" }, text), h("small", {}, t("access-once"))];

/** @returns {Promise<Ui.Page>} */
export async function accessPage() {
  const readGrants = async () => (await call("get", "/v1/me/tokens")).grants;
  let [grants, codes, token] = [await readGrants(), "", ""];

  const recovery = () =>
    panel(
      t("access-codes"),
      async (read, element) => {
        codes = (await call("post", "/v1/me/recovery-codes", { body: { password: read("password") } })).codes.join(
          "\n",
        );
        element.reset();
      },
      h("p.muted", {}, t("access-codes-hint")),
      secret(t("account-present-password"), "password", "current"),
      h("button", {}, t("access-make-codes")),
      shownOnce(codes),
    );
  const creation = () =>
    panel(
      t("access-personal"),
      async (read, element) => {
        const body = { name: read("name"), scopes: SCOPES.filter(read), requestId: randomId() };
        ({ token } = await call("post", "/v1/me/tokens", { body }));
        element.reset();
        grants = await readGrants();
      },
      field(t("access-label"), h("input", { name: "name", required: true, maxlength: 100 })),
      SCOPES.map((scope) => checkbox(scopeWords(scope), { name: scope })),
      h("button", {}, t("access-create")),
      shownOnce(token),
    );
  /** @param {Api.Schemas["Grant"]} grant */
  function row({ id, name, origin, scopes, createTime }) {
    const revoke = async () => {
      await call("delete", "/v1/me/tokens/{id}", { path: { id } });
      grants = await readGrants();
    };
    const details = [...scopes.map(scopeWords), day(createTime)].map((text) => h("small", {}, text));
    return h(
      "li",
      { key: id },
      h(
        "div",
        {},
        h("span.what", {}, h("b", {}, origin || name), details),
        h("button", { onclick: revoke }, t("access-revoke")),
      ),
    );
  }
  const download = () => downloadData((pageToken) => call("get", "/v1/me/export", { query: { pageToken } }));
  const view = () =>
    h(
      "main.page.medium",
      {},
      h(".heading", {}, h("h1", {}, t("access-title")), h("button", { onclick: download }, t("access-download"))),
      h(
        ".columns",
        {},
        h(
          "section.panel",
          {},
          h("h2", {}, t("access-given")),
          grants.length > 0 ? h("ul.rows", {}, grants.map(row)) : h("p.muted", {}, t("maps-none")),
        ),
        creation(),
        me()?.username && recovery(),
      ),
    );
  return { view, title: () => t("access-title") };
}

/** @returns {Promise<Ui.Page>} */
export async function recoveryPage() {
  const submit = async (/** @type {(name: string) => string} */ read) => {
    const body = { username: read("username"), code: read("code"), newPassword: read("new"), device: "Web" };
    setSession(await call("post", "/v1/sessions/recover", { body }));
    await go("/");
  };
  const view = () =>
    h(
      "main.page.narrow",
      {},
      panel(
        t("access-forgotten"),
        submit,
        username(),
        field(
          t("access-code"),
          h("input", { name: "code", required: true, autocomplete: "off", autocapitalize: "none" }),
        ),
        secret(t("account-new-password"), "new", "new"),
        h("button.primary", {}, t("account-change")),
      ),
    );
  return { view, title: () => t("access-forgotten") };
}

/**
 * The server judges the request. One that it refuses is explained here, and leads nowhere.
 * @param {Ui.Route} route
 * @returns {Promise<Ui.Page>}
 */
export async function consentPage({ query }) {
  const read = (/** @type {string} */ name) => query.get(name) ?? "";
  const asked = {
    responseType: read("response_type"),
    clientId: read("client_id"),
    redirectUri: read("redirect_uri"),
    scope: read("scope"),
    state: read("state"),
    codeChallenge: read("code_challenge"),
    codeChallengeMethod: read("code_challenge_method"),
  };
  const authorize = (/** @type {object} */ more) =>
    call("post", "/v1/oauth/authorizations", { body: { ...asked, ...more } });
  const { origin, scopes } = await authorize({ validateOnly: true });
  const answer = async (/** @type {boolean} */ deny) => location.replace((await authorize({ deny })).redirectUrl);
  const view = () =>
    h(
      "main.page.narrow",
      {},
      h(
        "section.panel",
        {},
        h("h1", {}, origin),
        h("p", {}, me() ? t("access-asks", { name: playerName(me()) }) : t("access-asks-visitor")),
        h(
          "ul.rows",
          {},
          scopes.map((scope) => h("li", {}, h("div", {}, scopeWords(scope)))),
        ),
        h("p.muted", {}, t("access-warning")),
        h(
          ".row",
          {},
          me()
            ? h("button.primary", { onclick: () => answer(false) }, t("access-allow"))
            : h("a.button", { href: logInLink() }, t("access-log-in-first")),
          h("button", { onclick: () => answer(true) }, t("access-deny")),
        ),
      ),
    );
  return { view, title: () => origin };
}
