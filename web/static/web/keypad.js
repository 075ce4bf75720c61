// The keypad. Each tap shows at once. Every request carries the whole list of taps, and an answer
// is used only for the list that it was asked about, so order, loss and repeats cannot matter.

import { cardElement, element } from "./cards.js";
import "./keyboard.js";
import { newKey, untilAnswered } from "./requests.js";
import { Taps, codeOf, lacksSuit } from "./taps.js";

const DOUBLE_TAP_MS = 500;
const NEWS_MS = 4000;
const GAP_IS_OPEN = "Tap the card that goes in the marked gap. If none does, tap the gap to close it.";
const setup = JSON.parse(document.getElementById("setup").textContent);
const all = (selector) => [...document.querySelectorAll(selector)];
const [status, keys, saveButton] = ["#status", "#keys", "[data-save]"].map((s) => document.querySelector(s));

// A first result is kept on the phone until it is saved. A correction is kept with this visit to
// the page, so that it survives a reload but does not come back once it is abandoned.
const drafts = {
  read() {
    try {
      return setup.draftKey ? JSON.parse(localStorage.getItem(setup.draftKey)) : history.state;
    } catch {
      return history.state;
    }
  },
  write(draft) {
    try {
      if (!setup.draftKey) throw new Error("A correction.");
      if (draft) localStorage.setItem(setup.draftKey, JSON.stringify(draft));
      else localStorage.removeItem(setup.draftKey);
    } catch {
      history.replaceState(draft, "");
    }
  },
};

const draft = drafts.read();
let taps = draft ? new Taps(draft.taps) : Taps.from(setup.taps);
let shown = draft?.shown ?? setup.shown;
// From the tap on Save until the server has answered it: the key that makes a repeat harmless.
let saving = draft?.saving ?? null;
// What the server said of the present taps, or null while that is not known.
let board = draft ? null : setup.board;
let lastBoard = setup.board;
let note = status.dataset.news;
let { news } = setup;
let refusal = "";
// About the last tap. It stays until the next one, whatever the server answers meanwhile.
let warning = "";
let isOffline = false;
let lastTap = {};
let checking = null;
const pages = {};

// `at` is when the finger came down, which on a busy phone is well before the tap is handled.
function isDoubleTap(button, at) {
  const isDouble = lastTap.button === button && at - lastTap.at < DOUBLE_TAP_MS;
  lastTap = { button, at: isDouble ? lastTap.at : at };
  return isDouble;
}

function keep() {
  const isUntouched = taps.text === "" && taps.past.length === 0;
  drafts.write(isUntouched ? null : { taps, shown, saving });
}

function drawRow(box) {
  const { row } = box.dataset;
  const size = Number(box.dataset.slots);
  const cards = taps.now[row];
  const lastPage = Math.max(0, Math.ceil(cards.length / size) - 1);
  const gapPage = taps.gap?.row === row ? Math.floor(taps.gap.slot / size) : null;
  const page = Math.min(pages[row] ?? gapPage ?? lastPage, lastPage);
  const wrong = taps.placed[board?.wrong ?? -1];
  box.dataset.first = page * size;
  box.querySelectorAll("[data-slot]").forEach((button, index) => {
    const slot = page * size + index;
    const tap = cards[slot];
    const isAt = (place) => place?.row === row && place.slot === slot;
    button.replaceChildren(...(tap ? [cardElement(codeOf(tap))] : []));
    button.value = tap ?? "";
    button.disabled = !tap && !(slot < cards.length && box.matches(".strip"));
    button.title = tap ? "Take this card out" : "Close this gap";
    button.className = isAt(wrong) && !board.needs_suit ? "wrong" : [taps.gap, taps.now.chosen].some(isAt) ? "chosen" : isAt(wrong) ? "wrong" : "";
  });
  for (const turn of box.querySelectorAll("[data-page]")) {
    turn.disabled = turn.dataset.page === "1" ? page === lastPage : page === 0;
  }
}

function drawTakers() {
  const joker = taps.now.chosen;
  const taker = joker && (taps.chosenTap.split(":")[2] ?? setup.takers[joker.row]);
  for (const button of all("[data-taker]")) {
    button.disabled = !joker;
    button.setAttribute("aria-pressed", button.dataset.taker === String(taker));
    button.lastChild.textContent = joker ? setup.players[joker.row][button.dataset.taker] : "";
  }
}

// The place of the card whose suit the server has asked for.
const suitAskedAt = () => (board?.needs_suit ? taps.placed[board.wrong] : null);

function drawSuits() {
  const isCard = lacksSuit((taps.chosenTap ?? "").replace(/[SHDC]$/, ""));
  for (const button of all("[data-suit]")) {
    button.disabled = !isCard;
    button.classList.toggle("open", Boolean(suitAskedAt() && taps.isChosen(suitAskedAt())));
  }
}

function statusLines() {
  if (isOffline) return ["trouble", `No connection. Your cards are kept${saving ? ", and not saved yet" : ""}. Trying again…`];
  if (suitAskedAt() && !taps.gap) return ["", board.problem, taps.isChosen(suitAskedAt()) ? "Tap its suit." : "Tap the marked card, and then its suit."];
  if (refusal || (board?.problem && !taps.gap)) return ["trouble", refusal || board.problem];
  if (saving) return ["", "Saving…"];
  if (taps.gap) return ["trouble", GAP_IS_OPEN];
  if (!board) return ["behind", "Checking…"];
  return ["", warning ? "" : note || board.told, board.prompt];
}

function draw() {
  const [kind, ...lines] = statusLines();
  status.className = news || warning ? "trouble" : kind;
  status.replaceChildren(...[news, warning, ...lines].filter(Boolean).map((line) => element("p", "", line)));
  keys.disabled = Boolean(saving);
  document.body.classList.toggle("unchecked", !board);
  for (const stage of all("[data-stage]")) stage.hidden = (stage.dataset.stage === "shootout") !== taps.now.inShootout;
  for (const part of all("[data-score]")) part.textContent = lastBoard.scores[part.dataset.score];
  for (const part of all("[data-scorers]")) part.textContent = lastBoard.scorers[part.dataset.scorers];
  for (const part of all("[data-aside]")) part.textContent = lastBoard.aside;
  for (const call of all("[data-call]")) call.classList.toggle("open", Boolean(board?.calls.includes(call.value)));
  for (const part of all("#field")) part.innerHTML = lastBoard.field_html;
  saveButton.textContent = board?.button ?? "Save";
  all("[data-row]").forEach(drawRow);
  for (const key of all("[data-rank]")) key.className = board?.ranks[key.dataset.rank] ?? "";
  drawTakers();
  drawSuits();
}

async function askForNews() {
  const answer = document.hidden || saving ? null : await untilAnswered(setup.newsUrl, {}, { onTrouble() {} });
  const told = answer && (answer.ok ? answer.data.news : answer.data.problem);
  if (answer && told !== news && !saving) {
    news = told;
    draw();
  }
  setTimeout(askForNews, NEWS_MS);
}

function onTrouble() {
  isOffline = true;
  draw();
}

function stopSaving(reason = "") {
  [saving, refusal] = [null, reason];
  keep();
  draw();
}

async function check() {
  checking?.abort();
  checking = new AbortController();
  const query = new URLSearchParams({ shown, taps: taps.text });
  const answer = await untilAnswered(`${setup.checkUrl}?${query}`, {}, { signal: checking.signal, onTrouble });
  if (!answer) return;
  [checking, isOffline] = [null, false];
  if (!answer.ok) return stopSaving(answer.data.problem);
  board = lastBoard = answer.data;
  const wrong = taps.placed[board.wrong ?? -1];
  const strip = wrong && document.querySelector(`.strip[data-row="${wrong.row}"]`);
  if (strip) pages[wrong.row] = Math.floor(wrong.slot / strip.dataset.slots);
  if (saving) await save();
  else draw();
}

function changed(aboutTheTap = "") {
  [board, note, refusal, warning] = [null, "", "", aboutTheTap];
  keep();
  draw();
  check();
}

async function save() {
  if (board.question && board.action && !confirm(board.question)) return stopSaving();
  if (board.action === "shootout") {
    saving = null;
    taps.startShootout();
    return changed();
  }
  if (!board.action) return stopSaving(board.problem || (taps.text ? `The game is not over. ${board.prompt}` : "Tap the cards first, or type the score."));
  draw();
  const headers = { "Idempotency-Key": saving, "X-CSRFToken": document.querySelector("[name=csrfmiddlewaretoken]").value };
  const body = new URLSearchParams({ shown, taps: taps.text, figures: board.figures.join(" ") });
  const answer = await untilAnswered(setup.saveUrl, { method: "POST", headers, body }, { onTrouble });
  isOffline = false;
  if (!answer.ok) return stopSaving(answer.data.problem);
  drafts.write(null);
  location.replace(answer.data.go);
}

const actions = {
  "[name=tap]"(button, at) {
    const place = taps.add(button.value);
    if (!place) {
      warning = "That side has 11 cards already. Tap a wrong one to take it out.";
      return draw();
    }
    delete pages[place.row];
    changed(isDoubleTap(button, at) ? "That went in twice. If you meant it once, tap Undo." : "");
  },
  "[data-slot]"(button, at) {
    const box = button.parentElement;
    const place = { row: box.dataset.row, slot: Number(box.dataset.first) + Number(button.dataset.slot) };
    if (isDoubleTap(button, at)) return;
    const asked = suitAskedAt();
    const takesDetail = /^(home|away):JK/.test(button.value) || (asked?.row === place.row && asked.slot === place.slot);
    if (takesDetail && !taps.isChosen(place)) {
      taps.choose(place);
      [note, warning] = [asked ? "" : "Tap who took this penalty, or tap the joker again to take it out.", ""];
      keep();
      return draw();
    }
    if (button.value) taps.takeOut(place);
    else taps.closeGap(place);
    changed();
  },
  "[data-page]"(button) {
    const box = button.parentElement;
    pages[box.dataset.row] = box.dataset.first / box.dataset.slots + Number(button.dataset.page);
    draw();
  },
  "[data-taker]"(button) {
    taps.setTaker(button.dataset.taker);
    changed();
  },
  "[data-suit]"(button) {
    taps.setSuit(button.dataset.suit);
    changed();
  },
  "[data-undo]"(button, at) {
    if (isDoubleTap(button, at)) return;
    taps.undo();
    changed();
  },
  "[data-clear]"() {
    if (!confirm("Take back every card?")) return;
    [taps, shown] = [new Taps(), setup.shown];
    changed();
  },
  "[data-save]"() {
    if (taps.gap) return stopSaving(GAP_IS_OPEN);
    [saving, refusal] = [newKey(), ""];
    keep();
    draw();
    if (board) save();
    else if (!checking) check();
  },
  "[data-cancel]": () => drafts.write(null),
};

document.addEventListener("click", ({ target, timeStamp }) => {
  for (const [selector, act] of Object.entries(actions)) {
    const control = target.closest(selector);
    if (control && !control.matches(":disabled")) return act(control, timeStamp);
  }
});
// A keyboard types into one hand at a time.
document.addEventListener("keydown", (event) => {
  const side = { ArrowUp: 0, ArrowDown: 1 }[event.key];
  const hands = all(".side");
  document.body.classList.add("typing");
  if (side === undefined || !hands.length) return;
  event.preventDefault();
  hands.forEach((hand, index) => hand.classList.toggle("resting", index !== side));
});
// A page that comes back from the browser's history may have been saved since.
addEventListener("pageshow", (event) => event.persisted && location.reload());

for (const box of all("[data-row]")) {
  const slots = Array.from({ length: box.dataset.slots }, (_, index) => {
    const button = element("button", "");
    button.dataset.slot = index;
    return button;
  });
  box.firstElementChild ? box.firstElementChild.after(...slots) : box.append(...slots);
}
if (setup.leaveFor && !draft) location.replace(setup.leaveFor);
draw();
if (!board) check();
setTimeout(askForNews, NEWS_MS);
