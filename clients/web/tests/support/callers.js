// Players who need no browser.

import assert from "node:assert/strict";

/**
 * A new guest, as a function that calls the API. A body makes the call a POST.
 * @param {import("./server.js").Server} server
 * @param {string} displayName
 */
export async function caller(server, displayName) {
  let token = "";
  const send = async (/** @type {string} */ path, /** @type {object | undefined} */ body = undefined) => {
    const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
    const response = await fetch(server.url + path, {
      method: body ? "POST" : "GET",
      body: JSON.stringify(body),
      headers,
    });
    const reply = await response.json();
    assert(response.ok, JSON.stringify(reply));
    return reply;
  };
  ({ token } = await send("/v1/guests", { displayName }));
  return send;
}

/** @typedef {Awaited<ReturnType<typeof caller>>} Caller */
