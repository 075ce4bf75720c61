// The keypad. Each tap shows at once. Every request carries the whole list of taps, and an answer
// is used only for the list that it was asked about, so order, loss and repeats cannot matter.

import "./keyboard.js";
import { closestTo, dataOf, find, findAll } from "./dom.js";
import {
  addSlots,
  drawKeypad,
  GAP_IS_OPEN,
  pageShown,
  rowIn,
  slotsPerPage,
} from "./keypad-drawing.js";
import { showScoreLive } from "./keypad-live.js";
import { firstState, placeNeedingSuit, readDraft, writeDraft, wrongPlace } from "./keypad-state.js";
import { csrfHeader, newKey, untilAnswered } from "./requests.js";
import { follow } from "./stream.js";
import { isPenalty, isSamePlace, Taps } from "./taps.js";

/** @import { Board, Setup } from "./keypad-state.js" */

/**
 * @callback TapHandler
 * @param {HTMLButtonElement} button
 * @param {number} at When the finger came down. A busy phone handles the tap well after that.
 * @returns {void}
 */

const DOUBLE_TAP_MS = 500;

/** @type {Setup} */
const setup = JSON.parse(find("#setup").textContent);
const draft = readDraft(setup);
const state = firstState(setup, draft, dataOf(find("#status"), "news"));

function draw() {
  drawKeypad(state, setup);
}

function keepDraft() {
  const { taps, shown, saveKey } = state;
  writeDraft(setup, taps.isUntouched ? null : { taps, shown, saving: saveKey });
}

// Talking to the server

function showOffline() {
  state.isOffline = true;
  draw();
}

function stopSaving(refusal = "") {
  state.saveKey = null;
  state.refusal = refusal;
  keepDraft();
  draw();
}

function tapsChanged(warning = "") {
  state.board = null;
  state.selected = null;
  state.note = "";
  state.refusal = "";
  state.warning = warning;
  keepDraft();
  draw();
  checkTaps();
}

function turnToWrongCard() {
  const wrong = wrongPlace(state);
  if (!wrong) return;
  for (const strip of findAll(`.strip[data-row="${wrong.row}"]`)) {
    state.pages[wrong.row] = Math.floor(wrong.slot / slotsPerPage(strip));
  }
}

/** Asks for the board of the present taps, and goes on to save if Save is waiting for it. */
async function checkTaps() {
  state.checking?.abort();
  state.checking = new AbortController();
  const query = new URLSearchParams({ shown: state.shown, taps: state.taps.text });
  const retrying = { signal: state.checking.signal, onTrouble: showOffline };
  const answer = await untilAnswered(`${setup.checkUrl}?${query}`, {}, retrying);
  if (!answer) return;

  state.checking = null;
  state.isOffline = false;
  if (!answer.ok) {
    stopSaving(answer.data.problem);
    return;
  }
  state.board = answer.data;
  state.lastBoard = answer.data;
  turnToWrongCard();
  if (!state.saveKey) showScoreLive(setup.liveUrl, state.taps.text ? answer.data.figures : null);
  if (state.saveKey) finishGame(answer.data, state.saveKey);
  else draw();
}

/** @param {Board} board */
function whyNotOver(board) {
  if (board.problem) return board.problem;
  if (state.taps.text) return `The game is not over. ${board.prompt}`;
  return "Tap the cards first, or type the score.";
}

/**
 * Does what the main button says: it saves the game, or goes on to the shoot-out.
 * @param {Board} board
 * @param {string} saveKey
 */
function finishGame(board, saveKey) {
  if (!board.action) {
    stopSaving(whyNotOver(board));
  } else if (board.question && !confirm(board.question)) {
    stopSaving();
  } else if (board.action === "shootout") {
    state.saveKey = null;
    state.showsHands = false;
    state.taps.startShootout();
    tapsChanged();
  } else {
    draw();
    save(board, saveKey);
  }
}

/**
 * @param {Board} board
 * @param {string} saveKey It makes a repeat of the request harmless.
 */
async function save(board, saveKey) {
  const headers = { "Idempotency-Key": saveKey, ...csrfHeader() };
  const body = new URLSearchParams({
    shown: state.shown,
    taps: state.taps.text,
    figures: board.figures.join(" "),
  });
  const request = { method: "POST", headers, body };
  const answer = await untilAnswered(setup.saveUrl, request, { onTrouble: showOffline });
  state.isOffline = false;
  if (answer.ok) {
    writeDraft(setup, null);
    location.replace(answer.data.go);
  } else {
    stopSaving(answer.data.problem);
  }
}

let askingForNews = new AbortController();

async function askForNews() {
  askingForNews.abort();
  askingForNews = new AbortController();
  const answer = await untilAnswered(setup.newsUrl, {}, { signal: askingForNews.signal });
  if (!answer) return;
  const news = answer.ok ? answer.data.news : answer.data.problem;
  // If Save was tapped meanwhile, the news may be of this phone's own result.
  if (news !== state.news && !state.saveKey) {
    state.news = news;
    draw();
  }
}

let seasonVersion = "";

/** @param {string} version */
function onSeasonChanged(version) {
  if (version !== seasonVersion) askForNews();
  seasonVersion = version;
}

// What each control does

/**
 * Notes a tap, and says whether it is the second of a double tap.
 * @param {HTMLElement} button
 * @param {number} at
 */
function noteTap(button, at) {
  const { lastTap } = state;
  const isDoubleTap = lastTap?.button === button && at - lastTap.at < DOUBLE_TAP_MS;
  if (!isDoubleTap) state.lastTap = { button, at };
  return isDoubleTap;
}

/** @param {HTMLElement} button A slot, or a button that turns a row's page. */
const boxOf = (button) => /** @type {HTMLElement} */ (button.parentElement);

/** @type {TapHandler} */
function onKey(button, at) {
  const place = state.taps.add(button.value);
  if (!place) {
    state.warning = "That side has 11 cards already. Tap a wrong one to take it out.";
    draw();
    return;
  }
  delete state.pages[place.row];
  const isDoubleTap = noteTap(button, at);
  tapsChanged(isDoubleTap ? "That went in twice. If you meant it once, tap Undo." : "");
}

/** @type {TapHandler} */
function onSlot(button, at) {
  const isDoubleTap = noteTap(button, at);
  if (isDoubleTap) return;
  const box = boxOf(button);
  const slot = pageShown(box) * slotsPerPage(box) + Number(dataOf(button, "slot"));
  const place = { row: rowIn(box), slot };
  const needsSuit = isSamePlace(place, placeNeedingSuit(state));

  // A card that can be given a taker or a suit is chosen by one tap, and taken out by the next.
  const isJokerToSelect = isPenalty(button.value) && !isSamePlace(state.selected, place);
  if (isJokerToSelect || (needsSuit && !state.taps.isChosen(place))) {
    state.selected = place;
    state.taps.choose(place);
    state.note = needsSuit
      ? ""
      : "Tap who took this penalty, or tap the joker again to take it out.";
    state.warning = "";
    keepDraft();
    draw();
    return;
  }
  if (button.value) state.taps.takeOut(place);
  else state.taps.closeGap(place);
  tapsChanged();
}

/** @type {TapHandler} */
function onTurnPage(button) {
  const box = boxOf(button);
  state.pages[rowIn(box)] = pageShown(box) + Number(dataOf(button, "page"));
  draw();
}

/** @type {TapHandler} */
function onTaker(button) {
  state.taps.setTaker(dataOf(button, "taker"));
  tapsChanged();
}

/** @type {TapHandler} */
function onSuit(button) {
  state.taps.setSuit(dataOf(button, "suit"));
  tapsChanged();
}

/** @type {TapHandler} */
function onUndo(button, at) {
  const isDoubleTap = noteTap(button, at);
  const before = state.taps.now;
  state.taps.undo();
  const isAnother = isDoubleTap && state.taps.now !== before;
  tapsChanged(isAnother ? "Each tap on Undo took one more back." : "");
}

function onOtherStage() {
  state.showsHands = !state.showsHands;
  draw();
}

function onDropShootout() {
  state.taps.dropShootout();
  tapsChanged();
}

function onStartAgain() {
  if (!confirm("Take back every card?")) return;
  state.taps = new Taps();
  state.shown = setup.shown;
  tapsChanged();
}

function onSave() {
  if (state.taps.gap) {
    stopSaving(GAP_IS_OPEN);
    return;
  }
  state.saveKey = newKey();
  state.refusal = "";
  keepDraft();
  draw();
  if (state.board) finishGame(state.board, state.saveKey);
  else if (!state.checking) checkTaps();
}

function onCancel() {
  showScoreLive(setup.liveUrl, null);
  writeDraft(setup, null);
}

/** @type {Record<string, TapHandler>} */
const HANDLERS = {
  "[name=tap]": onKey,
  "[data-slot]": onSlot,
  "[data-page]": onTurnPage,
  "[data-taker]": onTaker,
  "[data-suit]": onSuit,
  "[data-undo]": onUndo,
  "[data-other-stage]": onOtherStage,
  "[data-drop-shootout]": onDropShootout,
  "[data-clear]": onStartAgain,
  "[data-save]": onSave,
  "[data-cancel]": onCancel,
};

/** @param {MouseEvent} event */
function onClick(event) {
  for (const [selector, handle] of Object.entries(HANDLERS)) {
    /** @type {HTMLButtonElement | null} */
    const control = closestTo(event, selector);
    if (control && !control.matches(":disabled")) {
      handle(control, event.timeStamp);
      return;
    }
  }
}

/**
 * A keyboard types into one hand at a time, and the arrow keys choose which.
 * @param {KeyboardEvent} event
 */
function onKeyDown(event) {
  document.body.classList.add("typing");
  const [home, away] = findAll(".side");
  const isArrow = event.key === "ArrowUp" || event.key === "ArrowDown";
  if (!home || !isArrow) return;
  event.preventDefault();
  home.classList.toggle("resting", event.key === "ArrowDown");
  away.classList.toggle("resting", event.key === "ArrowUp");
}

document.addEventListener("click", onClick);
document.addEventListener("keydown", onKeyDown);
addEventListener("pageshow", (event) => {
  // A page that comes back from the browser's history may have been saved since.
  if (event.persisted) location.reload();
});

addSlots();
if (setup.leaveFor && !draft) location.replace(setup.leaveFor);
draw();
if (!state.board) checkTaps();
follow(setup.streamUrl, { changed: onSeasonChanged }, askForNews);
