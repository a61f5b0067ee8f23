import { call, ensurePlayer } from "../api/client.js";
import { randomId } from "../api/http.js";
import { me, setSession } from "../api/session.js";
import { h } from "../lib/dom.js";
import { checkbox, field, form } from "../lib/forms.js";
import { go } from "../lib/router.js";
import { notify } from "../lib/screen.js";
import { nameField } from "./fields.js";

/** @typedef {(name: string) => string} Read */

/** @returns {Promise<Ui.Page>} */
export async function accountPage() {
  const view = () => {
    const player = me();
    const account = player && !player.guest;
    const panels = [
      !account && [signUp(player !== undefined), logIn()],
      player && profile(player),
      account && password(),
      player && erase(player),
    ];
    return h("main.page.medium", {}, h(".columns", {}, panels));
  };
  return { view, title: () => "Account" };
}

/**
 * @param {string} caption
 * @param {string} name
 * @param {"new" | "current"} age
 */
const secret = (caption, name, age) =>
  field(
    caption,
    h("input", {
      name,
      type: "password",
      required: true,
      minlength: age === "new" && 8,
      autocomplete: `${age}-password`,
    }),
    age === "new" ? "At least 8 characters." : "",
  );

const username = () =>
  field(
    "Username",
    h("input", { name: "username", required: true, maxlength: 40, autocomplete: "username", autocapitalize: "none" }),
  );

/** @param {Read} read */
const credentials = (read) => ({ username: read("username"), password: read("password"), device: "Web" });

/**
 * @param {string} title
 * @param {Parameters<typeof form>[1]} submit
 * @param {Ui.Child[]} children
 */
const panel = (title, submit, ...children) =>
  h("section", { key: title, "aria-label": title }, form("form.panel", submit, h("h2", {}, title), children));

/** @param {boolean} guest */
function signUp(guest) {
  const submit = async (/** @type {Read} */ read) => {
    setSession(await call("post", "/v1/accounts", { body: { ...credentials(read), requestId: randomId() } }));
    await go("/");
  };
  const note = guest ? "Your games and ratings stay yours, on any device." : "Or just play: guests need no account.";
  return panel(
    "Sign up",
    submit,
    h("p.muted", {}, note),
    username(),
    secret("Password", "password", "new"),
    h("button.primary", {}, "Sign up"),
  );
}

function logIn() {
  const submit = async (/** @type {Read} */ read) => {
    setSession(await call("post", "/v1/sessions", { body: credentials(read) }));
    await go("/");
  };
  const note = me() ? "This browser will forget your games as a guest." : "Welcome back.";
  return panel(
    "Log in",
    submit,
    h("p.muted", {}, note),
    username(),
    secret("Password", "password", "current"),
    h("button", {}, "Log in"),
  );
}

/** @param {Api.Player} player */
function profile(player) {
  const submit = async (/** @type {Read} */ read) => {
    await ensurePlayer(read("name"));
    notify("Your name is saved.");
  };
  const logOut = async () => {
    await call("delete", "/v1/sessions/{id}", { path: { id: "current" } });
    await forget();
  };
  const buttons = [
    h("button", {}, "Save"),
    h("a.button", { href: `/players/${player.id}` }, "My profile"),
    !player.guest && h("button", { type: "button", onclick: logOut }, "Log out"),
  ];
  return panel("Name", submit, nameField(), h(".row", {}, buttons));
}

function password() {
  const submit = async (/** @type {Read} */ read, /** @type {HTMLFormElement} */ element) => {
    await call("post", "/v1/me/password", { body: { password: read("password"), newPassword: read("new") } });
    element.reset();
    notify("Your password is changed, and your other devices are logged out.");
  };
  return panel(
    "Password",
    submit,
    secret("Present password", "password", "current"),
    secret("New password", "new", "new"),
    h("button", {}, "Change it"),
  );
}

/** @param {Api.Player} player */
function erase(player) {
  const submit = async (/** @type {Read} */ read) => {
    await call("post", "/v1/me/delete", { body: { password: read("password") } });
    await forget();
    notify("Your player is deleted.");
  };
  return panel(
    "Delete me",
    submit,
    !player.guest && secret("Password", "password", "current"),
    checkbox(
      "Erase my name and chat for good",
      { required: true },
      "Your games remain, with a nameless player in your seat.",
    ),
    h("button.danger", {}, "Delete"),
  );
}

function forget() {
  setSession(undefined);
  return go("/");
}
