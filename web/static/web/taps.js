// The taps of one game, as the phone holds them. No rule of any game is here.
//
// Each row is a list of taps in which a card that was taken out leaves a gap (null), so that the
// other cards stay where they are.

const ROWS = ["home", "away", "kick", "log"];
const HAND_SLOTS = 11;
const STEPS_UNDONE = 200;

export const codeOf = (tap) => tap.split(":")[1] ?? tap;
const rowOf = (tap) => (tap.includes(":") ? tap.split(":")[0] : "log");
const isHand = (row) => row === "home" || row === "away";

export const lacksSuit = (tap) => /^(10|[2-9AJQK])$/.test(tap);

// `now.chosen` is the place of the card that a penalty taker or a suit would be given to.
export class Taps {
  constructor(saved = {}) {
    this.now = saved.now ?? { home: [], away: [], kick: [], log: [], inShootout: false, chosen: null };
    this.past = saved.past ?? [];
  }

  static from(list) {
    const taps = new Taps();
    for (const tap of list) tap === "shootout" ? taps.startShootout() : taps.add(tap);
    return taps;
  }

  // What the server is sent, each with the place where it shows.
  get placed() {
    return ROWS.flatMap((row) => [
      ...(row === "kick" && this.now.inShootout ? [{ tap: "shootout" }] : []),
      ...this.now[row].map((tap, slot) => ({ tap, row, slot })).filter(({ tap }) => tap),
    ]);
  }

  get text() {
    return this.placed.map(({ tap }) => tap).join(" ");
  }

  count(row) {
    return this.now[row].filter(Boolean).length;
  }

  #remember() {
    this.past = [...this.past, structuredClone(this.now)].slice(-STEPS_UNDONE);
  }

  // Where cards come in turn, the gap that a card left, until it is filled or closed.
  get gap() {
    const row = ROWS.find((name) => !isHand(name) && this.now[name].includes(null));
    return row ? { row, slot: this.now[row].indexOf(null) } : null;
  }

  closeGap({ row, slot }) {
    this.#remember();
    this.now[row].splice(slot, 1);
    if (this.now.chosen?.row === row) this.now.chosen = null;
  }

  // A card fills the first gap in its row, or else goes last.
  // Gives the card's place, or null if the hand is full.
  add(tap) {
    const row = rowOf(tap);
    const slots = this.now[row];
    const gap = slots.indexOf(null);
    const slot = gap < 0 ? slots.length : gap;
    if (isHand(row) && slot >= HAND_SLOTS) return null;
    this.#remember();
    slots[slot] = tap;
    if (row === "log" || (isHand(row) && codeOf(tap) === "JK")) this.choose({ row, slot });
    return { row, slot };
  }

  takeOut({ row, slot }) {
    this.#remember();
    const slots = this.now[row];
    slots[slot] = null;
    while (slots.at(-1) === null) slots.pop();
    const joker = this.placed.findLast((place) => isHand(place.row) && codeOf(place.tap) === "JK");
    if (this.isChosen({ row, slot })) this.now.chosen = joker ? { row: joker.row, slot: joker.slot } : null;
  }

  choose(place) {
    this.now.chosen = place;
  }

  isChosen({ row, slot }) {
    return this.now.chosen?.row === row && this.now.chosen.slot === slot;
  }

  get chosenTap() {
    return this.now.chosen ? this.now[this.now.chosen.row][this.now.chosen.slot] : null;
  }

  setTaker(shirt) {
    this.#changeChosen(`${this.now.chosen.row}:JK:${shirt}`);
  }

  setSuit(suit) {
    const { row, slot } = this.now.chosen;
    // A rank and the suit that follows it are one card, which one Undo takes back.
    if (lacksSuit(this.chosenTap) && !this.past.at(-1)?.[row][slot]) this.now[row][slot] += suit;
    else this.#changeChosen(this.chosenTap.replace(/[SHDC]?$/, suit));
  }

  #changeChosen(tap) {
    const { row, slot } = this.now.chosen;
    if (this.now[row][slot] === tap) return;
    this.#remember();
    this.now[row][slot] = tap;
  }

  startShootout() {
    this.#remember();
    this.now.inShootout = true;
  }

  undo() {
    this.now = this.past.pop() ?? this.now;
  }
}
