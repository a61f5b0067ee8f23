// The server's own tests hold the German files to the English ones.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { FluentBundle, FluentResource } from "../app/vendor/fluent/index.js";
import { textsOf } from "./support/words.js";

const url = (/** @type {string} */ path) => new URL(`../${path}`, import.meta.url);
const read = (/** @type {string} */ path) => readFileSync(url(path), "utf8");
const scriptsIn = (/** @type {string} */ folder) =>
  readdirSync(url(folder), { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".js"));

test("every text that a script names exists in English and German", () => {
  const source = scriptsIn("app").map((path) => read(`app/${path}`));
  const keys = [...source.join("\n").matchAll(/\bt(?:Parts)?\(\s*"([^"]+)"/g)].map(([, key = ""]) => key);
  assert(keys.length > 0);
  for (const language of ["en", "de"]) {
    const bundle = new FluentBundle(language);
    assert.deepEqual(bundle.addResource(new FluentResource(textsOf(language))), []);
    const missing = keys.filter((key) => {
      const [id = "", attribute] = key.split(".");
      const message = bundle.getMessage(id);
      return !(attribute ? message?.attributes[attribute] : message?.value) && !id.startsWith("color-");
    });
    assert.deepEqual(missing, [], language);
  }
});

test("the copy of Fluent is that of the version in package.json", () => {
  for (const name of scriptsIn("app/vendor/fluent")) {
    assert.equal(read(`app/vendor/fluent/${name}`), read(`node_modules/@fluent/bundle/esm/${name}`), name);
  }
});
