// Turns each box of names, one a line, into a list whose names are moved by tapping or dragging.
// The boxes stay in the form, and are what is sent.

const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const boxes = [...document.querySelectorAll("textarea[data-arrange]")];
const said = make("p", { className: "soft", role: "status", textContent: "Drag a name, or tap it and then tap where it should go." });
const lists = new Map();
let held = null;

const mayTake = (list) => held && list.dataset.arrange === held.parentElement.dataset.arrange;

function hold(item) {
  held = item;
  for (const list of lists.values()) {
    for (const own of list.querySelectorAll("[draggable=true]")) own.firstChild.ariaPressed = own === item;
    list.lastChild.hidden = !mayTake(list) || list === item.parentElement;
  }
}

// It takes the place of `target`, which moves along to make room.
function moveTo(target) {
  const isFurtherDown = held.parentElement === target.parentElement && held.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
  const moved = held;
  target[isFurtherDown && target.draggable ? "after" : "before"](moved);
  hold(null);
  for (const [box, list] of lists) box.value = [...list.querySelectorAll("[draggable=true]")].map((own) => own.textContent).join("\n");
  const list = moved.parentElement;
  said.textContent = `${moved.textContent} is number ${[...list.children].indexOf(moved) + 1} in ${list.ariaLabel}.`;
  moved.firstChild.focus();
}

function itemFor(text, draggable) {
  const item = make("li", { draggable, hidden: !draggable });
  item.append(make("button", { type: "button", textContent: text }));
  item.addEventListener("click", () => {
    if (held !== item && mayTake(item.parentElement)) moveTo(item);
    else hold(held === item ? null : item);
  });
  item.addEventListener("dragstart", (event) => {
    event.dataTransfer.setData("text/plain", text);
    // A browser gives up a drag whose page changes as it starts.
    setTimeout(() => hold(item));
  });
  item.addEventListener("dragend", () => hold(null));
  return item;
}

for (const box of boxes) {
  const list = make("ol", { className: "arrange", ariaLabel: box.labels[0].textContent });
  list.dataset.arrange = box.dataset.arrange;
  const names = box.value.split("\n").map((line) => line.trim()).filter(Boolean);
  list.append(...names.map((name) => itemFor(name, true)), itemFor("Move it here", false));
  list.addEventListener("dragover", (event) => mayTake(list) && event.preventDefault());
  list.addEventListener("drop", (event) => {
    event.preventDefault();
    const target = event.target.closest("li") ?? list.lastChild;
    if (target !== held) moveTo(target);
  });
  box.hidden = true;
  box.after(list);
  lists.set(box, list);
}
boxes[0]?.form.prepend(said);
hold(null);
