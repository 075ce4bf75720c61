// Shows a keypad's score on the other screens. Nothing is lost if one of these does not arrive.

import { csrfHeader } from "./requests.js";

// A score lapses after 15 quiet minutes, so it is sent again now and then while cards are tapped.
const SEND_AGAIN_MS = 60000;
const PATIENCE_MS = 5000;

const state = { wanted: "", sent: "", sentAt: 0, isSending: false };

/**
 * One is sent at a time, so an earlier score never overtakes a later one.
 * @param {string | null} url
 * @param {number[] | null} figures The home and away scores first. Null takes the score away.
 */
export async function showScoreLive(url, figures) {
  state.wanted = figures ? `home=${figures[0]}&away=${figures[1]}` : "";
  if (!url || state.isSending) return;
  state.isSending = true;
  let isStale = Boolean(state.wanted) && Date.now() - state.sentAt > SEND_AGAIN_MS;
  while (isStale || state.sent !== state.wanted) {
    isStale = false;
    state.sent = state.wanted;
    state.sentAt = (await send(url, state.sent)) ? Date.now() : 0;
  }
  state.isSending = false;
}

/**
 * @param {string} url
 * @param {string} score
 */
async function send(url, score) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  const request = { method: "POST", headers: csrfHeader(), body: new URLSearchParams(score) };
  try {
    await fetch(url, { ...request, keepalive: true, signal: patience.signal });
    return true;
  } catch {
    return false;
  } finally {
    clearTimeout(timer);
  }
}
