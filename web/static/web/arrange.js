// Turns each box of names, one a line, into a list whose names are moved by tapping or dragging.
// The boxes stay in the form, and are what is sent.

import { closestTo, dataOf, find, findAll, make } from "./dom.js";

/** @type {HTMLTextAreaElement[]} */
const boxes = findAll("textarea[data-arrange]");
/** @type {Map<HTMLTextAreaElement, HTMLElement>} */
const listsByBox = new Map();
const status = make(
  "p",
  { className: "soft", role: "status" },
  "Drag a name, or tap it and then tap where it should go.",
);
/** @type {HTMLElement | null} The name that has been picked up. */
let held = null;

/** @param {HTMLElement} item */
const listOf = (item) => /** @type {HTMLElement} */ (item.parentElement);

/** @param {HTMLElement} list */
const namesIn = (list) => findAll("[draggable=true]", list);

/**
 * The last item of a list, which says "Move it here".
 * @param {HTMLElement} list
 */
const endOf = (list) => find("[draggable=false]", list);

/** @param {HTMLElement} list */
function acceptsHeld(list) {
  return held !== null && list.dataset.arrange === listOf(held).dataset.arrange;
}

/** @param {HTMLElement | null} item */
function hold(item) {
  held = item;
  for (const list of listsByBox.values()) {
    for (const name of namesIn(list)) find("button", name).ariaPressed = String(name === held);
    endOf(list).hidden = !acceptsHeld(list) || list.contains(held);
  }
}

function copyListsToBoxes() {
  for (const [box, list] of listsByBox) {
    const names = namesIn(list).map((name) => name.textContent);
    box.value = names.join("\n");
  }
}

/**
 * The item takes the place of `target`, which moves along to make room.
 * @param {HTMLElement} item
 * @param {HTMLElement} target
 */
function move(item, target) {
  const list = listOf(target);
  const names = namesIn(list);
  const movesDown = names.includes(item) && names.indexOf(item) < names.indexOf(target);
  if (movesDown) target.after(item);
  else target.before(item);

  hold(null);
  copyListsToBoxes();
  const number = namesIn(list).indexOf(item) + 1;
  status.textContent = `${item.textContent} is number ${number} in ${list.ariaLabel}.`;
  find("button", item).focus();
}

/** @param {HTMLElement} item */
function onTap(item) {
  if (held === item) hold(null);
  else if (held && acceptsHeld(listOf(item))) move(held, item);
  else hold(item);
}

/**
 * @param {string} text
 * @param {{draggable: boolean}} properties
 */
function makeItem(text, properties) {
  const item = make("li", properties, make("button", { type: "button" }, text));
  item.addEventListener("click", () => onTap(item));
  item.addEventListener("dragstart", (event) => {
    event.dataTransfer?.setData("text/plain", text);
    // A browser gives up a drag whose page changes as it starts.
    setTimeout(() => hold(item));
  });
  item.addEventListener("dragend", () => hold(null));
  return item;
}

/** @param {HTMLTextAreaElement} box */
function makeList(box) {
  const list = make("ol", { className: "arrange", ariaLabel: box.labels[0].textContent });
  list.dataset.arrange = dataOf(box, "arrange");
  for (const line of box.value.split("\n")) {
    const name = line.trim();
    if (name) list.append(makeItem(name, { draggable: true }));
  }
  list.append(makeItem("Move it here", { draggable: false }));

  list.addEventListener("dragover", (event) => {
    if (acceptsHeld(list)) event.preventDefault();
  });
  list.addEventListener("drop", (event) => {
    event.preventDefault();
    const target = closestTo(event, "li") ?? endOf(list);
    if (held && target !== held) move(held, target);
  });
  return list;
}

for (const box of boxes) {
  const list = makeList(box);
  box.hidden = true;
  box.after(list);
  listsByBox.set(box, list);
}
boxes[0]?.form?.prepend(status);
hold(null);
