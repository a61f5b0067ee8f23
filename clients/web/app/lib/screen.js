// The one place that draws. Every handler is followed by a redraw, and its failure becomes a notice.

import { h, renderer } from "./dom.js";
import { guardGestures } from "./gesture.js";
import { showTitlesOnTap, tipView } from "./tips.js";

const NOTICE_MS = 6000;

let draw = () => {};
let pending = false;
/** @type {{text: string, kind: string} | undefined} */
let notice;

/**
 * @param {Element} root
 * @param {() => Ui.Child} view
 */
export function mount(root, view) {
  const render = renderer(root, run);
  const notices = () => h(".notices", { role: "alert" }, notice && h("p", { class: notice.kind }, notice.text));
  draw = () => render([view(), notices(), tipView()]);
  guardGestures();
  showTitlesOnTap(redraw);
  redraw();
}

export function redraw() {
  if (pending) return;
  pending = true;
  queueMicrotask(() => {
    pending = false;
    draw();
  });
}

/** @param {() => unknown} task */
export async function run(task) {
  try {
    const outcome = task();
    redraw();
    await outcome;
  } catch (error) {
    if (!isAbort(error)) notify(messageOf(error), "problem");
    if (error instanceof TypeError) reportError(error);
  }
  redraw();
}

/** @param {string} text */
export function notify(text, kind = "news") {
  const mine = { text, kind };
  notice = mine;
  redraw();
  setTimeout(() => {
    if (notice === mine) notice = undefined;
    redraw();
  }, NOTICE_MS);
}

/** A complaint must not outlast the attempt that mends it. */
export function dropProblem() {
  if (notice?.kind === "problem") notice = undefined;
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {unknown} error */
export const isAbort = (error) => error instanceof DOMException && error.name === "AbortError";

/**
 * Resolves after `ms`, or as soon as `signal` aborts.
 * @param {number} ms
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
export function sleep(ms, signal) {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, signal?.aborted ? 0 : ms);
    signal?.addEventListener("abort", wake);
  });
}

/**
 * Repeats a task until `signal` aborts. A failed round is simply followed by the next.
 * @param {number} ms
 * @param {AbortSignal} signal
 * @param {() => unknown} task
 */
export async function every(ms, signal, task) {
  for (await sleep(ms, signal); !signal.aborted; await sleep(ms, signal)) {
    await Promise.resolve(task()).catch(() => {});
    redraw();
  }
}
