// A server and a browser for one file of tests, and visitors who each have a profile of their own.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { after, before } from "node:test";
import { chromium } from "playwright-core";
// Later releases need commands that Debian's Firefox 140 lacks.
import older from "playwright-for-firefox";
import { Server } from "./server.js";
import { textsOf } from "./words.js";

/** @typedef {import("playwright-core").Page} Page */

export const DESKTOP = { viewport: { width: 1366, height: 820 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

const PATIENCE_MS = 60_000;

/** Debian's own Firefox, driven over WebDriver BiDi. */
export const IN_FIREFOX = process.env.BROWSER === "firefox";

/** @returns {Promise<import("playwright-core").Browser>} */
export function launch() {
  const [variable, names] = IN_FIREFOX
    ? ["FIREFOX", ["firefox-esr", "firefox"]]
    : ["CHROMIUM", ["chromium", "chromium-browser"]];
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env[variable] ?? candidates.find(existsSync);
  assert(executablePath, `Put ${names[0]} on PATH, or name it in ${variable}.`);
  if (IN_FIREFOX) return Object(older)._bidiFirefox.launch({ executablePath });
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} baseURL
 * @param {import("playwright-core").BrowserContextOptions} device
 */
export async function openVisitor(browser, baseURL, device) {
  const context = await browser.newContext({ baseURL, reducedMotion: "reduce", ...device });
  context.setDefaultTimeout(PATIENCE_MS);
  await context.addInitScript(() => location.host && localStorage.setItem("hexhall.pace", "0"));
  if (process.env.FROM_DISK) await context.route("**/assets/**", fromDisk);
  if (IN_FIREFOX) await context.route(({ pathname }) => !/^\/(v1|assets)\//.test(pathname), allowingEval);
  const page = await context.newPage();
  /** @type {string[]} */
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
  page.on("request", (request) => request.url().startsWith(baseURL) || errors.push(`It loaded ${request.url()}`));
  return { page, errors };
}

/**
 * Serves the client as it is on disk, which saves building the server after each edit.
 * @param {import("playwright-core").Route} route
 */
async function fromDisk(route) {
  const path = new URL(route.request().url()).pathname.replace("/assets/", "../../app/");
  if (path.endsWith("/words.json")) {
    const words = await (await route.fetch()).json();
    words.layers.push(
      ...[...new Set(["en", words.language])].map((language) => ({ language, text: textsOf(language) })),
    );
    return route.fulfill({ json: words });
  }
  const contentType = { js: "text/javascript", css: "text/css", svg: "image/svg+xml" }[path.split(".").pop() ?? ""];
  await route.fulfill({ body: await readFile(new URL(path, import.meta.url)), contentType });
}

/**
 * In Firefox, Playwright's own scripts run through `eval`, and fall under the page's policy.
 * @param {import("playwright-core").Route} route
 */
async function allowingEval(route) {
  const response = await fetch(route.request().url());
  const headers = Object.fromEntries([...response.headers].filter(([name]) => /^content-(type|security)/.test(name)));
  const policy = headers["content-security-policy"]?.replace(/require-trusted-types-for.*/, "");
  headers["content-security-policy"] = `${policy} script-src 'self' 'unsafe-eval'`;
  await route.fulfill({ status: response.status, headers, body: await response.text() });
}

export function useHall() {
  const server = new Server();
  /** @type {import("playwright-core").Browser} */
  let browser;
  before(async () => {
    [browser] = await Promise.all([launch(), server.start()]);
  });
  after(() => Promise.all([browser?.close(), server.remove()]));

  /**
   * A new visitor. The test fails if their console shows an error that it has not named.
   * @param {import("node:test").TestContext} test
   * @param {{device?: import("playwright-core").BrowserContextOptions, expected?: RegExp}} [options]
   */
  async function visitor(test, { device = DESKTOP, expected } = {}) {
    const { page, errors } = await openVisitor(browser, server.url, device);
    test.after(async () => {
      await page.context().close();
      assert.deepEqual(
        errors.filter((error) => !expected?.test(error)),
        [],
      );
    });
    return page;
  }
  return { server, visitor };
}

/**
 * Calls the API as the page's player, to set a scene or to check what the page did.
 * @param {Page} page
 * @param {string} path
 * @param {object} [data] makes it a POST
 */
export async function api(page, path, data) {
  const token = await page.evaluate(() => JSON.parse(localStorage.getItem("hexhall.session") ?? "null")?.token);
  const headers = token ? { authorization: `Bearer ${token}` } : undefined;
  const response = await page.request.fetch(path, { method: data ? "POST" : "GET", data, headers });
  assert(response.ok(), await response.text());
  return response.json();
}

/**
 * @param {Page} page
 * @param {string} displayName
 */
export async function becomeGuest(page, displayName) {
  await page.goto("/account");
  const session = await api(page, "/v1/guests", { displayName });
  await page.evaluate((saved) => localStorage.setItem("hexhall.session", saved), JSON.stringify(session));
}

/**
 * Creates a game and opens it; a sandbox as seat 0.
 * @param {Page} page
 * @param {Api.Schemas["CreateGameRequest"]} request
 */
export async function openGame(page, request) {
  const { game } = await api(page, "/v1/games", request);
  await page.goto(`/games/${game.id}${request.sandbox ? "?seat=0" : ""}`);
  return String(game.id);
}

/**
 * The game on show, as the API gives it to that player.
 * @param {Page} page
 * @returns {Promise<Api.Game>}
 */
export async function gameOf(page, more = "") {
  const { pathname, search } = new URL(await page.evaluate(() => location.href));
  return (await api(page, `/v1${pathname}${search.startsWith("?seat") ? `${search}&` : "?"}${more}`)).game;
}

/**
 * @param {Page} page
 * @param {string | RegExp} name
 */
export const button = (page, name) => page.getByRole("button", { name, exact: true });
