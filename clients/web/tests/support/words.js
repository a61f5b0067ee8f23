// The client's Fluent files, as they are on disk.

import { readdirSync, readFileSync } from "node:fs";

/** @param {string} language */
export function textsOf(language) {
  const folder = new URL(`../../app/words/${language}/`, import.meta.url);
  return readdirSync(folder)
    .map((name) => readFileSync(new URL(name, folder), "utf8"))
    .join("\n");
}
