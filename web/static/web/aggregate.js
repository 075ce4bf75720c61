// Shows the aggregate while a second leg's score is typed.

import { dataOf, find } from "./dom.js";

/** @type {HTMLOutputElement} */
const output = find("output");

/** @param {"home" | "away"} side */
function total(side) {
  /** @type {HTMLInputElement} */
  const typed = find(`[name=${side}_score]`);
  const firstLeg = Number(dataOf(output, side));
  return firstLeg + (Number(typed.value) || 0);
}

function showAggregate() {
  output.value = `That makes it ${total("home")}–${total("away")} on aggregate.`;
}

output.form?.addEventListener("input", showAggregate);
showAggregate();
