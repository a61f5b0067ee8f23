// Server-sent events, read with `fetch`. Unlike EventSource it can send the token in a header, and
// it sees the keep-alives, so it notices a connection that has silently died.

import { unreachable } from "./http.js";
import { authorized } from "./session.js";

/** The server sends a keep-alive every 15 seconds. */
const SILENCE_MS = 20_000;

/**
 * Reads one connection to its end.
 * @template {Api.PathOf<"get">} P
 * @param {P} path
 * @param {Api.Request<Api.Paths[P]["get"]> & {signal: AbortSignal}} request
 * @param {() => void} opened
 * @param {(name: string, data: unknown) => void} receive an unnamed event is a "message"
 */
export async function readStream(path, request, opened, receive) {
  const silence = new AbortController();
  const watch = () => setTimeout(() => silence.abort(), SILENCE_MS);
  let watchdog = watch();
  try {
    const signal = AbortSignal.any([request.signal, silence.signal]);
    const { body } = await authorized("get", path, { ...Object(request), signal, timeoutMs: 0 });
    opened();
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    while (reader) {
      const { done, value } = await reader.read().catch(unreachable);
      if (done) return;
      clearTimeout(watchdog);
      watchdog = watch();
      const blocks = (rest + value).split("\n\n");
      rest = blocks.pop() ?? "";
      for (const lines of blocks.map((block) => block.split("\n"))) {
        const read = (/** @type {string} */ prefix) => lines.find((l) => l.startsWith(prefix))?.slice(prefix.length);
        const data = read("data: ");
        if (data) receive(read("event: ") ?? "message", JSON.parse(data));
      }
    }
  } finally {
    clearTimeout(watchdog);
    silence.abort();
  }
}
