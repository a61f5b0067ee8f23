// The real binary, with a Postgres of its own in a temporary folder.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmod, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const BINARY = process.env.HEXHALL_BIN ?? fileURLToPath(new URL("../../../../target/debug/hexhall", import.meta.url));

export class Server {
  url = "";
  #folder = "";
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #child;

  /** Starts it, or after `stop` starts it again at the same address with the same games. */
  async start() {
    this.#folder ||= await mkdtemp(join(tmpdir(), "hexhall-web-"));
    // Under root, Postgres runs as another user, who must get through.
    await chmod(this.#folder, 0o755);
    const listen = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const flags = [
      "--listen",
      listen,
      "--data-dir",
      join(this.#folder, "data"),
      "--rate-limit",
      "off",
      "--webhook-networks",
      "127.0.0.1",
    ];
    const settings = Object.entries(process.env).filter(([name]) => !/^(HEXHALL_|DATABASE_URL$)/.test(name));
    const env = { ...Object.fromEntries(settings), RUST_LOG: "error" };
    const child = spawn(BINARY, ["serve", ...flags], { env, stdio: ["ignore", "pipe", "inherit"] });
    this.#child = child;
    const lines = createInterface(child.stdout);
    const [greeting] = await Promise.race([once(lines, "line"), once(child, "exit")]);
    this.url = /http:\/\/[\d.:]+/.exec(String(greeting))?.[0] ?? "";
    if (!this.url) throw new Error(`${BINARY} did not start: ${greeting}`);
    return this;
  }

  async stop() {
    const child = this.#child;
    if (child?.exitCode === null && child.kill()) await once(child, "exit");
  }

  /**
   * Runs `hexhall admin` on its database.
   * @param {string[]} words
   */
  admin(...words) {
    const env = { PATH: process.env.PATH, HEXHALL_DATA_DIR: join(this.#folder, "data") };
    return JSON.parse(execFileSync(BINARY, ["admin", ...words], { env, encoding: "utf8" }));
  }

  /** Copies its data while it is stopped, and returns a function that puts the copy back. */
  backUp() {
    const [data, copy] = [join(this.#folder, "data"), join(this.#folder, "copy")];
    execFileSync("cp", ["-a", data, copy]);
    return async () => {
      await rm(data, { recursive: true });
      execFileSync("cp", ["-a", copy, data]);
    };
  }

  async remove() {
    await this.stop();
    await rm(this.#folder, { recursive: true, force: true });
  }
}
