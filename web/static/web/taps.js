// The taps of one game, as the phone holds them. No rule of any game is here.
//
// A tap is a card in a hand ("home:7", or "away:JK:10" with the penalty taker's shirt), a card of a
// shoot-out ("kick:Q"), or a card or call in a gridiron log ("4", "4H" or "onside").

/** @typedef {"home" | "away" | "kick" | "log"} Row */
/** @typedef {{row: Row, slot: number}} Place */

/**
 * In each row, a card that was taken out leaves a gap (null), so the others stay where they are.
 * @typedef {object} Layout
 * @property {(string | null)[]} home
 * @property {(string | null)[]} away
 * @property {(string | null)[]} kick
 * @property {(string | null)[]} log
 * @property {boolean} inShootout
 * @property {Place | null} chosen The card that a penalty taker or a suit would be given to.
 */

const START_SHOOTOUT = "shootout";
const HAND_SLOTS = 11;
const MOST_UNDO_STEPS = 200;
/** @type {Row[]} */
const HANDS = ["home", "away"];
/** @type {Row[]} The rows whose cards come in turn, so that their order matters. */
const SEQUENCES = ["kick", "log"];

/**
 * The card or call, without its row or taker.
 * @param {string} tap
 */
export const codeOf = (tap) => tap.split(":")[1] ?? tap;

/** @param {string} tap */
export const isPenalty = (tap) => /^(home|away):JK/.test(tap);

/** @param {string} tap */
export const takesSuit = (tap) => /^(10|[2-9AJQK])[SHDC]?$/.test(tap);

/** @param {string} tap */
const withoutSuit = (tap) => tap.replace(/[SHDC]$/, "");

/** @param {string} tap */
function rowOf(tap) {
  return tap.includes(":") ? /** @type {Row} */ (tap.split(":")[0]) : "log";
}

/**
 * @param {Place | null} first
 * @param {Place | null} second
 */
export function isSamePlace(first, second) {
  if (!first || !second) return false;
  return first.row === second.row && first.slot === second.slot;
}

export class Taps {
  /** @param {{now?: Layout, past?: Layout[]}} saved A `Taps` that has been through JSON. */
  constructor(saved = {}) {
    /** @type {Layout} */
    this.now = saved.now ?? {
      home: [],
      away: [],
      kick: [],
      log: [],
      inShootout: false,
      chosen: null,
    };
    /** @type {Layout[]} What Undo goes back to, latest last. */
    this.past = saved.past ?? [];
  }

  /** @param {string[]} list */
  static from(list) {
    const taps = new Taps();
    for (const tap of list) {
      if (tap === START_SHOOTOUT) taps.startShootout();
      else taps.add(tap);
    }
    return taps;
  }

  /** What the server is sent. */
  get text() {
    return this.#inOrder()
      .map((entry) => entry.tap)
      .join(" ");
  }

  get isUntouched() {
    return this.text === "" && this.past.length === 0;
  }

  /**
   * The gap that a card left in a sequence, until it is filled or closed.
   * @returns {Place | null}
   */
  get gap() {
    for (const row of SEQUENCES) {
      const slot = this.now[row].indexOf(null);
      if (slot >= 0) return { row, slot };
    }
    return null;
  }

  get chosenTap() {
    const { chosen } = this.now;
    return chosen ? this.now[chosen.row][chosen.slot] : null;
  }

  /** The shirt that was given to the chosen joker, if any was. */
  get chosenTaker() {
    return this.chosenTap?.split(":")[2] ?? null;
  }

  /**
   * Where a tap shows on the keypad.
   * @param {number} index The tap's index in `text`, which is how the server names it.
   */
  placeOf(index) {
    return this.#inOrder()[index]?.place ?? null;
  }

  /** @param {Place} place */
  isChosen(place) {
    return isSamePlace(this.now.chosen, place);
  }

  /** @param {Place} place */
  choose(place) {
    this.now.chosen = place;
  }

  /**
   * A card fills the first gap in its row, or else goes last.
   * @param {string} tap
   * @returns {Place | null} Its place, or null if the hand is full.
   */
  add(tap) {
    const row = rowOf(tap);
    const slots = this.now[row];
    const slot = slots.includes(null) ? slots.indexOf(null) : slots.length;
    if (HANDS.includes(row) && slot >= HAND_SLOTS) return null;

    this.#remember();
    slots[slot] = tap;
    if (row === "log" || isPenalty(tap)) this.choose({ row, slot });
    return { row, slot };
  }

  /** @param {Place} place */
  takeOut(place) {
    this.#remember();
    const slots = this.now[place.row];
    slots[place.slot] = null;
    while (slots.at(-1) === null) slots.pop();

    if (this.isChosen(place)) {
      const penalties = this.#inOrder().filter((entry) => isPenalty(entry.tap));
      this.now.chosen = penalties.at(-1)?.place ?? null;
    }
  }

  /** @param {Place} place */
  closeGap({ row, slot }) {
    this.#remember();
    this.now[row].splice(slot, 1);
    if (this.now.chosen?.row === row) this.now.chosen = null;
  }

  /** @param {string} shirt */
  setTaker(shirt) {
    const { chosen } = this.now;
    if (chosen) this.#replace(chosen, `${chosen.row}:JK:${shirt}`);
  }

  /** @param {string} suit */
  setSuit(suit) {
    const { chosen } = this.now;
    const tap = this.chosenTap;
    if (!chosen || !tap) return;

    const rank = withoutSuit(tap);
    const wasJustAdded = !this.past.at(-1)?.[chosen.row][chosen.slot];
    if (tap === rank && wasJustAdded) {
      // A rank and the suit that follows it are one card, which one Undo takes back.
      this.now[chosen.row][chosen.slot] = rank + suit;
    } else {
      this.#replace(chosen, rank + suit);
    }
  }

  startShootout() {
    this.#remember();
    this.now.inShootout = true;
  }

  dropShootout() {
    this.#remember();
    this.now.kick = [];
    this.now.inShootout = false;
  }

  undo() {
    this.now = this.past.pop() ?? this.now;
  }

  /** @returns {{tap: string, place: Place | null}[]} */
  #inOrder() {
    const entries = [];
    for (const row of [...HANDS, ...SEQUENCES]) {
      if (row === "kick" && this.now.inShootout) entries.push({ tap: START_SHOOTOUT, place: null });
      for (const [slot, tap] of this.now[row].entries()) {
        if (tap) entries.push({ tap, place: { row, slot } });
      }
    }
    return entries;
  }

  /**
   * @param {Place} place
   * @param {string} tap
   */
  #replace({ row, slot }, tap) {
    if (this.now[row][slot] === tap) return;
    this.#remember();
    this.now[row][slot] = tap;
  }

  #remember() {
    this.past.push(structuredClone(this.now));
    this.past = this.past.slice(-MOST_UNDO_STEPS);
  }
}
