// The card table. The server draws it and says what is legal. This sends moves and asks for news.

import { untilAnswered } from "./requests.js";
import { markTipSeen, showTip } from "./tips.js";

const POLL_MS = 1000;
// The second tap of a double tap must not land on the next turn's button.
const SETTLING_MS = 350;
const BETWEEN_MOVES_MS = 1500;

const table = document.getElementById("table");
const trouble = document.getElementById("trouble");
const all = (selector) => [...table.querySelectorAll(selector)];
const ply = () => Number(table.firstElementChild.dataset.ply);
const title = document.title;
let isSending = false;
let settledAt = 0;
let polling = new AbortController();
// While moves are being shown one at a time, this ends the wait.
let skip = null;

function say(problem) {
  trouble.textContent = problem;
  trouble.hidden = !problem;
}

// A move that is on its way outlives a reload. Its ply makes it safe to send again.
function keep(sent) {
  try {
    if (sent === undefined) return JSON.parse(sessionStorage.getItem(table.dataset.key));
    sessionStorage.setItem(table.dataset.key, JSON.stringify(sent));
  } catch {
    // Storage is switched off.
  }
  return null;
}

// Draws the table anew, with motion for each card that has arrived or moved into a goal.
function redraw(change) {
  const placeOf = (card) => `${card.ariaLabel} ${Boolean(card.closest(".locked"))}`;
  const before = new Set(all(".hand .card").map(placeOf));
  const hadFocus = table.contains(document.activeElement);
  change();
  settledAt = performance.now() + SETTLING_MS;
  for (const card of all(".hand .card")) card.classList.add(before.has(placeOf(card)) ? "still" : "fresh");
  if (hadFocus) table.querySelector(".moves :is(.primary, button):not([hidden])")?.focus({ preventScroll: true });
  document.getElementById("spoken").textContent = [...all("[data-spoken]").map((part) => part.textContent), showTip()].join(" ");
  document.title = (table.firstElementChild.dataset.ownTurn ? "Your move · " : "") + title;
}

async function show({ stamp, frames, html }) {
  if (!html || parseInt(stamp) < ply()) return;
  for (const frame of frames) {
    redraw(() => (table.firstElementChild.outerHTML = frame));
    const isSkipped = await new Promise((resume) => {
      skip = () => resume(true);
      setTimeout(resume, BETWEEN_MOVES_MS);
    });
    if (isSkipped) break;
  }
  skip = null;
  const opened = all("details:not([id^=invite])[open]").map((part) => part.id);
  redraw(() => (table.innerHTML = html));
  table.dataset.stamp = stamp;
  for (const id of opened) document.getElementById(id).open = true;
}

async function send(sent) {
  isSending = true;
  markTipSeen();
  polling.abort();
  keep(sent);
  table.classList.add("sending");
  const token = document.querySelector("[name=csrfmiddlewaretoken]").value;
  const { ok, data } = await untilAnswered(
    table.dataset.move,
    { method: "POST", body: new URLSearchParams(sent), headers: { "X-CSRFToken": token } },
    { onTrouble: () => say("No connection. Your move is kept, and will be sent.") },
  );
  keep(null);
  table.classList.remove("sending");
  say(ok ? "" : data.problem);
  await show(data);
  isSending = false;
  if (!ok) setTimeout(() => trouble.textContent === data.problem && say(""), 4000);
}

async function askForNews() {
  if (isSending || document.hidden) return;
  polling = new AbortController();
  let wasCutOff = false;
  const onTrouble = () => {
    wasCutOff = true;
    say("No connection. The table may be behind.");
  };
  const url = `${table.dataset.changes}?stamp=${table.dataset.stamp}`;
  const answer = await untilAnswered(url, {}, { signal: polling.signal, onTrouble });
  if (!answer) return;
  if (!answer.ok || wasCutOff) say(answer.ok ? "" : answer.data.problem);
  await show(answer.data);
}

function choose(card) {
  for (const other of all("[data-card]")) other.ariaPressed = String(other === card);
  for (const button of all("[data-for]")) button.hidden = button.dataset.for !== card.dataset.card;
  const offered = all("[data-for]:not([hidden])");
  for (const hint of all("[data-hint]")) hint.hidden = hint.dataset.kind === offered[0].dataset.kind;
  offered[0].focus({ preventScroll: true });
}

function explain(hint) {
  const words = hint.dataset.hint;
  table.querySelector("[data-prompt]").textContent = document.getElementById("spoken").textContent = words;
  const wanted = new Set(all(`[data-for][data-kind=${hint.dataset.kind}]`).map((move) => move.dataset.for));
  for (const card of all("[data-card]")) card.classList.toggle("wanted", wanted.has(card.dataset.card));
}

table.addEventListener("click", ({ target }) => {
  const isSettled = performance.now() >= settledAt;
  if (skip) return isSettled && target.closest(".felt") && skip();
  const button = target.closest("button[data-card], button[data-move], button[data-hint]");
  if (!button || isSending) return;
  if (button.dataset.card) choose(button);
  else if (button.dataset.hint) explain(button);
  else if (isSettled) {
    button.classList.add("sent");
    send({ ply: ply(), move: button.dataset.move }).finally(() => button.classList.remove("sent"));
  }
});

table.disabled = false;
showTip();
const unsent = keep();
if (unsent) send(unsent);
for (;;) {
  await new Promise((resume) => setTimeout(resume, POLL_MS));
  await askForNews();
}
