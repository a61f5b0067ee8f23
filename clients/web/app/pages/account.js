import { call } from "../api/client.js";
import { ApiError, randomId } from "../api/http.js";
import { stopListening } from "../api/invitations.js";
import { loggedOut, me, setMe, setSession } from "../api/session.js";
import { leaveQueues, readTickets } from "../api/tickets.js";
import { h } from "../lib/dom.js";
import { checkbox, field, form } from "../lib/forms.js";
import { t } from "../lib/language.js";
import { go } from "../lib/router.js";
import { notify } from "../lib/screen.js";
import { nameField } from "./fields.js";
import { relationsPanel } from "./relations.js";

/** @typedef {(name: string) => string} Read */

/** @returns {Promise<Ui.Page>} */
export async function accountPage() {
  const relations = me() && (await relationsPanel());
  const view = () => {
    const player = me();
    const account = player && !player.guest;
    const panels = [
      !account && (loggedOut.get() ? [logIn(), signUp(false)] : [signUp(player !== undefined), logIn()]),
      player && profile(player),
      player?.username && password(),
      player && relations?.(),
      player && erase(player),
    ];
    return h("main.page.medium", {}, h(".columns", {}, panels));
  };
  return { view, title: () => t("account-title") };
}

/**
 * @param {string} caption
 * @param {string} name
 * @param {"new" | "current"} age
 */
export const secret = (caption, name, age) =>
  field(
    caption,
    h("input", {
      name,
      type: "password",
      required: true,
      minlength: age === "new" && 8,
      autocomplete: `${age}-password`,
    }),
    age === "new" ? t("account-password-hint") : "",
  );

export const username = () =>
  field(
    t("account-username"),
    h("input", { name: "username", required: true, maxlength: 40, autocomplete: "username", autocapitalize: "none" }),
  );

/** @param {Read} read */
const credentials = (read) => ({ username: read("username"), password: read("password"), device: "Web" });

/**
 * @param {string} title
 * @param {Parameters<typeof form>[1]} submit
 * @param {Ui.Child[]} children
 */
export const panel = (title, submit, ...children) =>
  h("section", { key: title, "aria-label": title }, form("form.panel", submit, h("h2", {}, title), children));

/** @param {boolean} guest */
function signUp(guest) {
  const submit = async (/** @type {Read} */ read) => {
    stopListening();
    setSession(await call("post", "/v1/accounts", { body: { ...credentials(read), requestId: randomId() } }));
    await goBack();
  };
  const note = guest ? t("account-guest-note") : t("account-visitor-note");
  return panel(
    t("account-sign-up"),
    submit,
    h("p.muted", {}, note),
    username(),
    secret(t("account-password"), "password", "new"),
    h("button.primary", {}, t("account-sign-up")),
  );
}

function logIn() {
  const submit = async (/** @type {Read} */ read) => {
    const session = await call("post", "/v1/sessions", { body: credentials(read) });
    await leaveQueues();
    setSession(session);
    await goBack();
  };
  const note = me() ? t("account-forgets-guest") : loggedOut.get() ? t("shell-logged-out") : t("account-welcome");
  return panel(
    t("account-log-in"),
    submit,
    h("p.muted", {}, note),
    username(),
    secret(t("account-password"), "password", "current"),
    h("button", {}, t("account-log-in")),
    h("a.muted", { href: "/account/recover" }, t("access-forgotten")),
  );
}

/** @param {Api.Player} player */
function profile(player) {
  const submit = async (/** @type {Read} */ read) => {
    setMe((await call("patch", "/v1/me", { body: { displayName: read("name") } })).player);
    notify(t("account-name-saved"));
  };
  const logOut = async () => {
    // The server ends this session's searches, but not those from before a guest signed up.
    await leaveQueues();
    stopListening();
    await call("delete", "/v1/sessions/{id}", { path: { id: "current" } }).catch((error) => {
      if (!(error instanceof ApiError) || error.passing) throw error;
    });
    await forget();
  };
  const buttons = [
    h("button", {}, t("account-save")),
    h("a.button", { href: `/players/${player.id}` }, t("account-profile")),
    h("a.button", { href: "/account/access" }, t("access-title")),
    !player.guest && h("button", { type: "button", onclick: logOut }, t("account-log-out")),
  ];
  return panel(t("account-name"), submit, nameField(), h(".row", {}, buttons));
}

function password() {
  const submit = async (/** @type {Read} */ read, /** @type {HTMLFormElement} */ element) => {
    await call("post", "/v1/me/password", { body: { password: read("password"), newPassword: read("new") } });
    element.reset();
    notify(t("account-password-changed"));
  };
  return panel(
    t("account-password"),
    submit,
    secret(t("account-present-password"), "password", "current"),
    secret(t("account-new-password"), "new", "new"),
    h("button", {}, t("account-change")),
  );
}

/** @param {Api.Player} player */
function erase(player) {
  const submit = async (/** @type {Read} */ read) => {
    stopListening();
    await call("post", "/v1/me/delete", { body: { password: read("password") } });
    await forget();
    notify(t("account-deleted"));
  };
  return panel(
    t("account-delete-me"),
    submit,
    player.username && secret(t("account-password"), "password", "current"),
    checkbox(t("account-erase"), { required: true }, t("account-erase-hint")),
    h("button.danger", {}, t("account-delete")),
  );
}

function forget() {
  setSession(undefined);
  return go("/");
}

/** Returns to the page from which the player came to log in, if it is one of this site's. */
async function goBack() {
  const next = new URLSearchParams(location.search).get("next") ?? "";
  await go(/^\/\w/.test(next) ? next : "/");
  await readTickets();
}
