// Draws a card as the `card` template filter does.

import { make } from "./dom.js";

/** @type {Record<string, {symbol: string, name: string, className: string}>} */
const SUITS = {
  S: { symbol: "♠", name: "spades", className: "card" },
  H: { symbol: "♥", name: "hearts", className: "card red" },
  D: { symbol: "♦", name: "diamonds", className: "card red" },
  C: { symbol: "♣", name: "clubs", className: "card" },
};
/** @type {Record<string, string>} */
const RANK_NAMES = { A: "ace", J: "jack", Q: "queen", K: "king" };

/**
 * @param {string} className
 * @param {string} ariaLabel
 * @param {(Node | string)[]} face
 */
function makeCard(className, ariaLabel, ...face) {
  return make("span", { className, role: "img", ariaLabel }, ...face);
}

/**
 * A call, such as "go", is drawn as a card with the word on it.
 * @param {string} code
 */
export function cardElement(code) {
  if (code === "JK") return makeCard("card joker", "joker", "★", make("small", {}, "Joker"));

  const parts = code.match(/^(10|[2-9AJQK])([SHDC]?)$/);
  if (!parts) return makeCard("card call", code, code);

  const [, rank, suitCode] = parts;
  const rankName = RANK_NAMES[rank] ?? rank;
  if (!suitCode) return makeCard("card", rankName, rank, make("small"));

  const suit = SUITS[suitCode];
  const label = `${rankName} of ${suit.name}`;
  return makeCard(suit.className, label, rank, make("small", {}, suit.symbol));
}
