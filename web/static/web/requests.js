// Requests that survive a poor connection. Only send what is safe to send twice.

import { find } from "./dom.js";

/**
 * @typedef {object} Answer
 * @property {boolean} ok
 * @property {any} data The body. A refusal's has a `problem`, to show to the reader.
 */

const FIRST_PATIENCE_MS = 5000;
const LONGEST_PATIENCE_MS = 20000;
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 3000;
const REQUEST_TIMEOUT = 408;
const TOO_MANY_REQUESTS = 429;

// `crypto.randomUUID` is missing over plain HTTP, which is how a game night is served.
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export function csrfHeader() {
  /** @type {HTMLInputElement} */
  const field = find("[name=csrfmiddlewaretoken]");
  return { "X-CSRFToken": field.value };
}

/**
 * @param {Response} response
 * @returns {Promise<Answer | null>} Null if the request should be sent again.
 */
async function readAnswer(response) {
  const { ok, status } = response;
  if (status >= 500 || status === REQUEST_TIMEOUT || status === TOO_MANY_REQUESTS) return null;
  if (response.headers.get("Content-Type")?.includes("json")) {
    return { ok, data: await response.json() };
  }
  // A success that is not JSON is not ours. It may be a Wi-Fi network's login page.
  if (ok) return null;
  return { ok, data: { problem: "This page is out of date. Reload it." } };
}

/**
 * @param {string} url
 * @param {RequestInit} options
 * @param {number} patienceMs
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answer | null>} Null if the request was dropped, hung or called off.
 */
async function tryOnce(url, options, patienceMs, signal) {
  const attempt = new AbortController();
  const giveUp = () => attempt.abort();
  const timer = setTimeout(giveUp, patienceMs);
  signal?.addEventListener("abort", giveUp);
  try {
    const response = await fetch(url, { ...options, cache: "no-store", signal: attempt.signal });
    return await readAnswer(response);
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", giveUp);
  }
}

/**
 * Tries until the server answers.
 * @overload
 * @param {string} url
 * @param {RequestInit} options
 * @param {{onTrouble?: () => void, signal?: undefined}} [retrying]
 * @returns {Promise<Answer>}
 */
/**
 * Tries until the server answers, or gives null once `signal` calls it off.
 * @overload
 * @param {string} url
 * @param {RequestInit} options
 * @param {{onTrouble?: () => void, signal: AbortSignal}} retrying
 * @returns {Promise<Answer | null>}
 */
/**
 * @param {string} url
 * @param {RequestInit} options
 * @param {{onTrouble?: () => void, signal?: AbortSignal}} retrying
 */
export async function untilAnswered(url, options, { onTrouble, signal } = {}) {
  for (let failures = 0; !signal?.aborted; failures += 1) {
    // A connection that is only slow gets longer each time.
    const patienceMs = Math.min(FIRST_PATIENCE_MS * (failures + 1), LONGEST_PATIENCE_MS);
    const answer = await tryOnce(url, options, patienceMs, signal);
    if (signal?.aborted) return null;
    if (answer) return answer;
    onTrouble?.();
    await pause(Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS));
  }
  return null;
}
