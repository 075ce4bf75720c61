// A page that follows its season. It changes only what has changed, and keeps the reader's place.

import { Idiomorph } from "../vendor/idiomorph.js";
import { closestTo, dataOf, find, findAll } from "./dom.js";
import { follow } from "./stream.js";

/**
 * @typedef {object} Scores
 * @property {Record<string, string>} scores The HTML of each live score, by fixture.
 * @property {string} panel The HTML of the list of games in progress.
 */

const PATIENCE_MS = 15000;
const PAUSE_AFTER_A_FAILURE_MS = 3000;
const NO_LONGER_OURS = [401, 403, 404, 409];
// The script, htmx or an earlier answer fills these, and the server's copy of them is empty.
const FILLED_HERE =
  "[data-live], #live-games, [hx-get], [data-filled-later], [data-kept-in-refresh]";

/** @type {WeakSet<Element>} Each `details` that the reader has opened or closed. */
const toggled = new WeakSet();
const state = {
  /** @type {Scores | null} */
  scores: null,
  // The latest that the stream has told of.
  version: "",
  isRefreshing: false,
  upToDateAt: new Date(),
  retry: 0,
};

const live = () => find("#live");
const stream = document.querySelector("#live")?.getAttribute("data-stream");

/** @param {Element} part */
const topOf = (part) => part.getBoundingClientRect().top;

/**
 * Whether another script has marked it as the reader's own work, which no update may touch.
 * @param {Node} part
 */
const isHeld = (part) => part instanceof Element && part.matches("[data-held]");

/** By their text. Rows of a table change places, so they would be no guide. */
function headings() {
  /** @type {Map<string, HTMLElement | null>} */
  const found = new Map();
  for (const heading of findAll("h1, h2, h3, thead", live())) {
    const text = heading.textContent.trim();
    if (heading.getClientRects().length) found.set(text, found.has(text) ? null : heading);
  }
  return [...found].flatMap(([text, heading]) => (heading ? [{ text, top: topOf(heading) }] : []));
}

/**
 * Keeps the box that is being typed in where it is. With none, it keeps the first heading in view,
 * or else the nearest one above.
 * @param {() => void} change
 */
function keepingThePlace(change) {
  const before = scrollY > 0 ? headings() : [];
  const box = live().querySelector("input:focus");
  const topOfBox = box ? topOf(box) : 0;
  change();
  if (box?.isConnected) {
    scrollBy(0, topOf(box) - topOfBox);
    return;
  }
  const inView = before.filter(({ top }) => top >= 0 && top < innerHeight);
  const above = before.filter(({ top }) => top < 0).reverse();
  const after = new Map(before.length ? headings().map(({ text, top }) => [text, top]) : []);
  const anchor = [...inView, ...above].find(({ text }) => after.has(text));
  if (anchor) scrollBy(0, (after.get(anchor.text) ?? 0) - anchor.top);
}

function drawScores() {
  if (!state.scores) return;
  for (const place of findAll("[data-live]", live())) {
    const score = state.scores.scores[dataOf(place, "live")] ?? "";
    if (place.innerHTML !== score) place.innerHTML = score;
    place.hidden = !score;
  }
  const panel = document.querySelector("#live-games");
  if (panel) Idiomorph.morph(panel, state.scores.panel, { morphStyle: "innerHTML" });
}

/** @param {Element} fresh */
function redraw(fresh) {
  // Or else one could be made over into another part, which htmx would go on filling.
  for (const part of [live(), fresh].flatMap((page) => [...page.querySelectorAll("[hx-get]")])) {
    part.id ||= part.getAttribute("hx-get") ?? "";
  }
  keepingThePlace(() => {
    Idiomorph.morph(live(), fresh, {
      ignoreActiveValue: true,
      callbacks: {
        beforeNodeRemoved: (old) => !isHeld(old),
        beforeNodeMorphed(old, next) {
          if (isHeld(old)) return false;
          const isFilledHere = old instanceof Element && old.matches(FILLED_HERE);
          if (!isFilledHere || !(next instanceof Element)) return true;
          const isTheSame = ["id", "hx-get"].every(
            (name) => old.getAttribute(name) === next.getAttribute(name),
          );
          return !(isTheSame && next.matches(FILLED_HERE)) || old.matches("[data-live]");
        },
        beforeAttributeUpdated: (name, part) => !(name === "open" && toggled.has(part)),
      },
    });
    drawScores();
  });
  document.dispatchEvent(new Event("live:changed"));
  window.htmx?.process(live());
}

/** @param {boolean} isConnected */
function showConnection(isConnected) {
  const notice = find("#offline");
  if (isConnected) state.upToDateAt = new Date();
  const time = state.upToDateAt.toLocaleTimeString([], { timeStyle: "short" });
  notice.textContent = isConnected ? "" : `No connection. This page is as it was at ${time}.`;
  notice.hidden = isConnected;
}

/** @returns {Promise<boolean>} Whether the page is up to date now. */
async function fetchAndRedraw() {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  const headers = { "X-Live-Refresh": "1" };
  // A page that is a form's answer has no address of its own.
  const address = live().dataset.address ?? location.href;
  let answer, html;
  try {
    answer = await fetch(address, { headers, cache: "no-store", signal: patience.signal });
    html = await answer.text();
  } catch {
    showConnection(false);
    return false;
  } finally {
    clearTimeout(timer);
  }
  const page = new DOMParser().parseFromString(html, "text/html");
  const fresh = page.querySelector("#live");
  // A team's page goes on to its next season, which has a stream of its own.
  const isTheSamePage = fresh?.getAttribute("data-stream") === stream && !answer.redirected;
  // A proxy answers for a server that is down, and a Wi-Fi network may answer with its own page.
  const isOurs = Boolean(page.querySelector("#offline"));
  showConnection(isOurs);
  if (answer.ok && fresh && isTheSamePage) redraw(fresh);
  else if (isOurs && (answer.ok || NO_LONGER_OURS.includes(answer.status))) location.reload();
  return answer.ok && isOurs;
}

async function refresh() {
  if (state.isRefreshing || document.hidden) return;
  clearTimeout(state.retry);
  state.isRefreshing = true;
  const wanted = state.version;
  const isUpToDate = await fetchAndRedraw().finally(() => {
    state.isRefreshing = false;
  });
  if (!isUpToDate) state.retry = setTimeout(refresh, PAUSE_AFTER_A_FAILURE_MS);
  else if (state.version !== wanted && state.version !== live().dataset.version) refresh();
}

/** @param {string} version */
function onChanged(version) {
  state.version = version;
  if (version === live().dataset.version) showConnection(true);
  else refresh();
}

/** @param {Scores} scores */
function onScores(scores) {
  state.scores = scores;
  keepingThePlace(drawScores);
  document.dispatchEvent(new Event("live:scores"));
}

/**
 * The round being played, or the last round once the bracket is decided.
 * @param {HTMLElement} bracket
 */
function currentRound(bracket) {
  const rounds = findAll(".round", bracket);
  const playing = rounds.find((round) => round.querySelector(".tie.due"));
  if (playing) return playing;
  return bracket.querySelector(".won") ? rounds.at(-1) : undefined;
}

for (const bracket of findAll(".bracket")) {
  const round = currentRound(bracket);
  if (round) bracket.scrollLeft = round.offsetLeft - bracket.offsetLeft;
}

document.addEventListener("click", (event) => {
  const details = closestTo(event, "summary")?.closest("details");
  if (details) toggled.add(details);
});

if (stream) {
  const heartbeat = () => state.isRefreshing || showConnection(true);
  follow(stream, { changed: onChanged, scores: onScores, heartbeat }, refresh);
}
