// The card table. The server draws it and says what is legal. This sends moves and shows news.

import { closestTo, dataOf, find, findAll } from "./dom.js";
import { csrfHeader, untilAnswered } from "./requests.js";
import { readStored, store } from "./storage.js";
import { follow } from "./stream.js";
import { markTipSeen, showTip } from "./tips.js";

/**
 * @typedef {object} Move
 * @property {string} ply How many moves came before it, which makes it safe to send twice.
 * @property {string} move
 */

/**
 * @typedef {object} News It is empty if nothing has changed.
 * @property {string} stamp It starts with the ply.
 * @property {string[]} frames The felt after each move that this phone has not seen.
 * @property {string} html The whole table as it is now.
 */

// The second tap of a double tap must not land on the next turn's button.
const SETTLING_MS = 350;
const BETWEEN_MOVES_MS = 1500;
const REFUSAL_SHOWN_MS = 4000;

/** @type {HTMLFieldSetElement} */
const table = find("#table");
const trouble = find("#trouble");
const spoken = find("#spoken");
const pageTitle = document.title;
// A move that is on its way is stored under this key, so that it outlives a reload.
const unsentMoveKey = dataOf(table, "key");

const state = {
  isSending: false,
  settledAt: 0,
  asking: new AbortController(),
  isAsking: false,
  // Whether the stream has told of a change that has not been asked about.
  isBehind: false,
  /** @type {(() => void) | null} While moves are shown one at a time, this skips the rest. */
  skip: null,
};

const felt = () => find(".felt", table);
const shownPly = () => dataOf(felt(), "ply");

/** @param {string} problem An empty one hides the notice. */
function showProblem(problem) {
  trouble.textContent = problem;
  trouble.hidden = !problem;
}

/** @param {HTMLElement} card */
function placeOf(card) {
  return `${card.ariaLabel} ${card.closest(".locked") ? "locked" : "free"}`;
}

/** Tells a screen reader what has happened, and a hidden tab whose turn it is. */
function announce() {
  const lines = findAll("[data-spoken]", table).map((part) => part.textContent);
  spoken.textContent = [...lines, showTip()].join(" ");
  document.title = felt().dataset.ownTurn ? `Your move · ${pageTitle}` : pageTitle;
}

/**
 * Draws the table anew, with motion for each card that has arrived or moved into a goal.
 * @param {() => void} replaceParts
 */
function redraw(replaceParts) {
  const placesBefore = new Set(findAll(".hand .card", table).map(placeOf));
  const hadFocus = table.contains(document.activeElement);
  replaceParts();
  state.settledAt = performance.now() + SETTLING_MS;
  for (const card of findAll(".hand .card", table)) {
    card.classList.add(placesBefore.has(placeOf(card)) ? "still" : "fresh");
  }
  if (hadFocus) {
    const [firstMove] = findAll(".moves :is(.primary, button):not([hidden])", table);
    firstMove?.focus({ preventScroll: true });
  }
  announce();
}

/** @param {string[]} frames */
async function showOneByOne(frames) {
  for (const frame of frames) {
    redraw(() => {
      felt().outerHTML = frame;
    });
    const isSkipped = await new Promise((resolve) => {
      state.skip = () => resolve(true);
      setTimeout(() => resolve(false), BETWEEN_MOVES_MS);
    });
    if (isSkipped) break;
  }
  state.skip = null;
}

/** @param {Partial<News>} news */
async function showNews({ stamp, frames = [], html }) {
  if (!html || !stamp) return;
  const isOutOfDate = Number.parseInt(stamp, 10) < Number(shownPly());
  if (isOutOfDate) return;

  await showOneByOne(frames);
  const opened = findAll("details:not([id^=invite])[open]", table).map((details) => details.id);
  redraw(() => {
    table.innerHTML = html;
  });
  table.dataset.stamp = stamp;
  for (const id of opened) find(`#${id}`).setAttribute("open", "");
}

/** @param {Move} move */
async function send(move) {
  state.isSending = true;
  state.asking.abort();
  markTipSeen();
  store("sessionStorage", unsentMoveKey, move);
  table.classList.add("sending");
  const answer = await untilAnswered(
    dataOf(table, "move"),
    { method: "POST", body: new URLSearchParams({ ...move }), headers: csrfHeader() },
    { onTrouble: () => showProblem("No connection. Your move is kept, and will be sent.") },
  );
  store("sessionStorage", unsentMoveKey, null);
  table.classList.remove("sending");
  showProblem(answer.ok ? "" : answer.data.problem);
  await showNews(answer.data);
  state.isSending = false;
  catchUp();

  if (answer.ok) return;
  setTimeout(() => {
    if (trouble.textContent === answer.data.problem) showProblem("");
  }, REFUSAL_SHOWN_MS);
}

async function askForNews() {
  state.asking = new AbortController();
  let wasCutOff = false;
  function onTrouble() {
    wasCutOff = true;
    showProblem("No connection. The table may be behind.");
  }

  const url = `${table.dataset.changes}?stamp=${table.dataset.stamp}`;
  const answer = await untilAnswered(url, {}, { signal: state.asking.signal, onTrouble });
  if (!answer) {
    state.isBehind = true;
    return;
  }
  if (!answer.ok) showProblem(answer.data.problem);
  else if (wasCutOff) showProblem("");
  await showNews(answer.data);
}

async function catchUp() {
  while (state.isBehind && !state.isSending && !state.isAsking) {
    state.isBehind = false;
    state.isAsking = true;
    await askForNews();
    state.isAsking = false;
  }
}

/** @param {string} [stamp] */
function onNews(stamp) {
  state.isBehind = stamp !== table.dataset.stamp;
  catchUp();
}

/**
 * Offers the moves that can be made with this card.
 * @param {HTMLElement} chosen
 */
function chooseCard(chosen) {
  for (const card of findAll("[data-card]", table)) card.ariaPressed = String(card === chosen);
  for (const move of findAll("[data-for]", table)) {
    move.hidden = move.dataset.for !== chosen.dataset.card;
  }
  const offered = find("[data-for]:not([hidden])", table);
  for (const hint of findAll("[data-hint]", table)) {
    hint.hidden = hint.dataset.kind === offered.dataset.kind;
  }
  offered.focus({ preventScroll: true });
}

/**
 * Says how a kind of move is made, and marks the cards that can make it.
 * @param {HTMLElement} hint
 */
function explain(hint) {
  find("[data-prompt]", table).textContent = dataOf(hint, "hint");
  spoken.textContent = dataOf(hint, "hint");
  const moves = findAll(`[data-for][data-kind=${hint.dataset.kind}]`, table);
  const wanted = new Set(moves.map((move) => move.dataset.for));
  for (const card of findAll("[data-card]", table)) {
    card.classList.toggle("wanted", wanted.has(card.dataset.card));
  }
}

/** @param {HTMLElement} button */
async function makeMove(button) {
  button.classList.add("sent");
  try {
    await send({ ply: shownPly(), move: dataOf(button, "move") });
  } finally {
    button.classList.remove("sent");
  }
}

table.addEventListener("click", (event) => {
  const isSettled = performance.now() >= state.settledAt;
  if (state.skip) {
    if (isSettled && closestTo(event, ".felt")) state.skip();
    return;
  }
  const button = closestTo(event, "button[data-card], button[data-move], button[data-hint]");
  if (!button || state.isSending) return;
  if (button.dataset.card) chooseCard(button);
  else if (button.dataset.hint) explain(button);
  else if (isSettled) makeMove(button);
});

table.disabled = false;
showTip();
const unsentMove = readStored("sessionStorage", unsentMoveKey);
if (unsentMove) send(unsentMove);
follow(dataOf(table, "stream"), { changed: onNews }, onNews);
