// What the keypad knows, and the draft of it that outlives a reload.

import { readStored, store } from "./storage.js";
import { Taps } from "./taps.js";

/** @import { Place, Row } from "./taps.js" */

/**
 * What the server makes of a list of taps. `Board` in web/results/boards.py explains each field.
 * @typedef {object} Board
 * @property {Record<string, number>} scores
 * @property {Record<string, string>} scorers
 * @property {string} aside
 * @property {string} told
 * @property {string} prompt
 * @property {string[]} calls
 * @property {"save" | "shootout" | null} action
 * @property {string} button
 * @property {string} problem
 * @property {number | null} wrong
 * @property {boolean} needs_suit
 * @property {Record<string, string>} ranks
 * @property {string} field_html
 * @property {string} question
 * @property {number[]} figures
 */

/**
 * What the page was opened with. It comes from web/results/keypad.py, and never changes.
 * @typedef {object} Setup
 * @property {string} shown
 * @property {string[]} taps
 * @property {Board} board
 * @property {string | null} draftKey Null for a correction.
 * @property {string | false} leaveFor Where to go instead, if the game has been saved.
 * @property {string} checkUrl
 * @property {string} streamUrl
 * @property {string | null} liveUrl A correction has none.
 * @property {string} newsUrl
 * @property {string} saveUrl
 * @property {string} news
 * @property {Record<string, Record<string, string>>} players By side and shirt.
 * @property {Record<string, number | null>} takers By side, the usual penalty taker's shirt.
 */

/**
 * @typedef {object} State
 * @property {Taps} taps
 * @property {string} shown The signed teams and conditions that the taps were begun under.
 * @property {string | null} saveKey Set from the tap on Save until the server has answered it.
 * @property {Board | null} board Null until the server has answered about the present taps.
 * @property {Board} lastBoard The latest answer, which gives the score in the meantime.
 * @property {AbortController | null} checking Calls off the request for a board.
 * @property {boolean} isOffline
 * @property {string} news What someone else has done with this game.
 * @property {string} note A message or a hint, until the taps change.
 * @property {string} warning About the last tap. It stays whatever the server answers.
 * @property {string} refusal Why the game was not saved.
 * @property {{button: HTMLElement, at: number} | null} lastTap
 * @property {Place | null} selected The card that the last tap chose. Another tap takes it out.
 * @property {boolean} showsHands In place of the shoot-out, once that has begun.
 * @property {Partial<Record<Row, number>>} pages The page that a long row has been turned to.
 */

/** @typedef {{taps: Taps, shown: string, saving: string | null}} Draft */

// A first result is kept on the phone until it is saved. A correction is kept with this visit to
// the page, so that it survives a reload but does not come back once it is abandoned. So is a first
// result, if storage is switched off.

/**
 * @param {Setup} setup
 * @returns {Draft | null}
 */
export function readDraft({ draftKey }) {
  if (!draftKey) return history.state;
  return readStored("localStorage", draftKey, history.state);
}

/**
 * @param {Setup} setup
 * @param {Draft | null} draft Null discards it.
 */
export function writeDraft({ draftKey }, draft) {
  if (draftKey && store("localStorage", draftKey, draft)) return;
  history.replaceState(draft, "");
}

/**
 * @param {Setup} setup
 * @param {Draft | null} draft
 * @param {string} note
 * @returns {State}
 */
export function firstState(setup, draft, note) {
  return {
    taps: draft ? new Taps(draft.taps) : Taps.from(setup.taps),
    shown: draft?.shown ?? setup.shown,
    saveKey: draft?.saving ?? null,
    board: draft ? null : setup.board,
    lastBoard: setup.board,
    checking: null,
    isOffline: false,
    news: setup.news,
    note,
    warning: "",
    refusal: "",
    lastTap: null,
    selected: null,
    showsHands: setup.draftKey === null,
    pages: {},
  };
}

/**
 * The place of the first tap that the server says cannot be right.
 * @param {State} state
 * @returns {Place | null}
 */
export function wrongPlace({ taps, board }) {
  if (!board || board.wrong === null) return null;
  return taps.placeOf(board.wrong);
}

/**
 * The place of the card whose suit the server has asked for.
 * @param {State} state
 */
export function placeNeedingSuit(state) {
  return state.board?.needs_suit ? wrongPlace(state) : null;
}
