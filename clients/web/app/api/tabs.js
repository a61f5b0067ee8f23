// Over HTTP/1.1 a browser has six connections to a host, for all its tabs together, and a stream keeps one.
// So only the tabs that were used last may stream. Web Locks would do this, but they need HTTPS.

import { randomId } from "./http.js";

const MOST_STREAMS = 3;

/** @typedef {{tab: string, since?: number}} Claim without `since`, the tab gives its claim up */

/**
 * Keeps this tab's claim on a connection until `signal` aborts.
 * @param {AbortSignal} signal
 */
export function shareConnections(signal) {
  const [tab, channel] = [randomId(), new BroadcastChannel("hexhall.streams")];
  /** @type {Set<string>} The tabs whose claims are later than this one's. */
  const later = new Set();
  /** @type {number | undefined} */
  let since;
  let held = false;
  let period = new AbortController();

  function settle() {
    if (held === (since !== undefined && later.size < MOST_STREAMS)) return;
    held = !held;
    period.abort();
    period = new AbortController();
  }

  /** @param {number} [time] */
  function announce(time) {
    since = time;
    later.clear();
    channel.postMessage({ tab, since });
    settle();
  }

  channel.onmessage = (/** @type {MessageEvent<Claim>} */ { data: other }) => {
    const lead = (other.since ?? 0) - (since ?? 0);
    if (lead > 0 || (lead === 0 && other.tab > tab)) later.add(other.tab);
    else later.delete(other.tab);
    settle();
  };
  const claim = () => !document.hidden && later.size > 0 && announce(Date.now());
  for (const type of ["focus", "pointerdown", "visibilitychange"]) addEventListener(type, claim, { signal });
  // A frozen tab hears no claims, so it must not keep a connection.
  const options = { signal, capture: true };
  for (const type of ["pagehide", "freeze"]) addEventListener(type, () => announce(), options);
  for (const type of ["pageshow", "resume"]) addEventListener(type, () => announce(Date.now()), options);
  signal.addEventListener("abort", () => {
    announce();
    channel.close();
  });
  if (signal.aborted) channel.close();
  else announce(Date.now());

  /** Whether this tab may stream now, and a signal that aborts when that changes. */
  return () => ({ held, changed: period.signal });
}
