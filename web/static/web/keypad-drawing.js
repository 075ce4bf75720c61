// Makes the keypad's page show its state. Nothing here changes the state.

import { cardElement } from "./cards.js";
import { dataOf, find, findAll, findButtons, make } from "./dom.js";
import { placeNeedingSuit, wrongPlace } from "./keypad-state.js";
import { codeOf, isSamePlace, takesSuit } from "./taps.js";

/** @import { Setup, State } from "./keypad-state.js" */
/** @import { Place, Row } from "./taps.js" */

export const GAP_IS_OPEN =
  "Tap the card that goes in the marked gap. If none does, tap the gap to close it.";

/** @param {HTMLElement} box A row's box of slots. */
export const rowIn = (box) => /** @type {Row} */ (dataOf(box, "row"));

/** @param {HTMLElement} box */
export const slotsPerPage = (box) => Number(dataOf(box, "slots"));

/** @param {HTMLElement} box */
export const pageShown = (box) => Number(dataOf(box, "shownPage"));

/** Gives each row its empty slots, once, so that no button is replaced under a finger. */
export function addSlots() {
  for (const box of findAll("[data-row]")) {
    const laterButton = box.querySelector('[data-page="1"]');
    for (let index = 0; index < slotsPerPage(box); index += 1) {
      const slot = make("button", { type: "button" });
      slot.dataset.slot = String(index);
      box.insertBefore(slot, laterButton);
    }
  }
}

/**
 * @param {State} state
 * @param {Place} place
 */
function slotStyle(state, place) {
  const isWrong = isSamePlace(place, wrongPlace(state));
  // A card that only lacks its suit shows as chosen once it has been tapped.
  if (isWrong && !state.board?.needs_suit) return "wrong";
  if (state.taps.isChosen(place) || isSamePlace(place, state.taps.gap)) return "chosen";
  return isWrong ? "wrong" : "";
}

/**
 * @param {State} state
 * @param {HTMLElement} box
 */
function drawRow(state, box) {
  const row = rowIn(box);
  const size = slotsPerPage(box);
  const cards = state.taps.now[row];
  const { gap } = state.taps;
  const lastPage = Math.max(0, Math.ceil(cards.length / size) - 1);
  const usualPage = gap?.row === row ? Math.floor(gap.slot / size) : lastPage;
  const page = Math.min(state.pages[row] ?? usualPage, lastPage);
  box.dataset.shownPage = String(page);

  for (const [index, button] of findButtons("[data-slot]", box).entries()) {
    const slot = page * size + index;
    const tap = cards[slot];
    const isGapToClose = tap === null && box.matches(".strip");
    button.replaceChildren(tap ? cardElement(codeOf(tap)) : "");
    button.value = tap ?? "";
    button.disabled = !tap && !isGapToClose;
    button.title = tap ? "Take this card out" : "Close this gap";
    button.className = slotStyle(state, { row, slot });
  }
  for (const earlier of findButtons('[data-page="-1"]', box)) earlier.disabled = page === 0;
  for (const later of findButtons('[data-page="1"]', box)) later.disabled = page === lastPage;
}

/**
 * @param {State} state
 * @param {Setup} setup
 */
function drawTakers({ taps }, setup) {
  const side = taps.now.chosen?.row;
  const taker = side ? String(taps.chosenTaker ?? setup.takers[side]) : null;
  for (const button of findButtons("[data-taker]")) {
    const shirt = dataOf(button, "taker");
    button.disabled = !side;
    button.ariaPressed = String(shirt === taker);
    find("small", button).textContent = side ? setup.players[side][shirt] : "";
  }
}

/** @param {State} state */
function drawSuits(state) {
  const isAsked = isSamePlace(placeNeedingSuit(state), state.taps.now.chosen);
  for (const button of findButtons("[data-suit]")) {
    button.disabled = !takesSuit(state.taps.chosenTap ?? "");
    button.classList.toggle("open", isAsked);
  }
}

/**
 * The one thing that the reader most needs to know.
 * @param {State} state
 * @returns {{style: "" | "trouble" | "behind", lines: string[]}}
 */
function mainStatus(state) {
  const { taps, board } = state;
  if (state.isOffline) {
    const kept = state.saveKey ? "Your cards are kept, and not saved yet" : "Your cards are kept";
    return { style: "trouble", lines: [`No connection. ${kept}. Trying again…`] };
  }
  const needsSuit = placeNeedingSuit(state);
  if (board && needsSuit && !taps.gap) {
    const next = taps.isChosen(needsSuit)
      ? "Tap its suit."
      : "Tap the marked card, and then its suit.";
    return { style: "", lines: [board.problem, next] };
  }
  if (state.refusal) return { style: "trouble", lines: [state.refusal] };
  if (board?.problem && !taps.gap) return { style: "trouble", lines: [board.problem] };
  if (state.saveKey) return { style: "", lines: ["Saving…"] };
  if (taps.gap) return { style: "trouble", lines: [GAP_IS_OPEN] };
  if (!board) return { style: "behind", lines: ["Checking…"] };
  if (state.warning) return { style: "", lines: [board.prompt] };
  return { style: "", lines: [state.note || board.told, board.prompt] };
}

/** @param {State} state */
function drawStatus(state) {
  const main = mainStatus(state);
  const lines = [state.news, state.warning, ...main.lines].filter(Boolean);
  const status = find("#status");
  status.className = state.news || state.warning ? "trouble" : main.style;
  status.replaceChildren(...lines.map((line) => make("p", {}, line)));
}

/** @param {State} state */
function drawScore({ board, lastBoard }) {
  document.body.classList.toggle("unchecked", !board);
  for (const part of findAll("[data-score]")) {
    part.textContent = String(lastBoard.scores[dataOf(part, "score")]);
  }
  for (const part of findAll("[data-scorers]")) {
    part.textContent = lastBoard.scorers[dataOf(part, "scorers")];
  }
  for (const part of findAll("[data-aside]")) part.textContent = lastBoard.aside;
  for (const part of findAll("#field")) part.innerHTML = lastBoard.field_html;
}

/** @param {State} state */
function drawKeys({ taps, board, saveKey, showsHands }) {
  /** @type {HTMLFieldSetElement} */
  const keys = find("#keys");
  keys.disabled = saveKey !== null;
  const currentStage = taps.now.inShootout && !showsHands ? "shootout" : "game";
  for (const button of findAll("[data-other-stage]")) {
    button.hidden = !taps.now.inShootout;
    button.textContent = showsHands ? "Shoot-out" : "Hands";
  }
  for (const stage of findAll("[data-stage]")) stage.hidden = stage.dataset.stage !== currentStage;
  for (const key of findAll("[data-rank]")) key.className = board?.ranks[dataOf(key, "rank")] ?? "";
  const openCalls = board?.calls ?? [];
  for (const call of findButtons("[data-call]")) {
    call.classList.toggle("open", openCalls.includes(call.value));
  }
  find("[data-save]").textContent = board?.button ?? "Save";
}

/**
 * @param {State} state
 * @param {Setup} setup
 */
export function drawKeypad(state, setup) {
  drawStatus(state);
  drawScore(state);
  drawKeys(state);
  for (const box of findAll("[data-row]")) drawRow(state, box);
  drawTakers(state, setup);
  drawSuits(state);
}
