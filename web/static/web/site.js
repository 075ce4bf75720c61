// The little that the server cannot do. No rule of any game is here.

for (const field of document.querySelectorAll("[data-time-zone]")) {
  field.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
}

for (const button of document.querySelectorAll("[data-print]")) {
  button.addEventListener("click", () => window.print());
}

document.addEventListener("submit", (event) => {
  const question = event.target.dataset.confirm;
  if (question && !window.confirm(question)) event.preventDefault();
});

// A round that the reader opened or closed stays so when the season page refreshes.
const chosen = new Map();
document.addEventListener("click", (event) => {
  const round = event.target.closest("summary")?.parentElement;
  if (round) chosen.set(round.id, !round.open);
});
document.addEventListener("htmx:afterSwap", () => {
  for (const round of document.querySelectorAll("details")) {
    round.open = chosen.get(round.id) ?? round.open;
  }
});

// A tap that never reached the server must not look as if it had.
const offline = document.getElementById("offline");
document.addEventListener("htmx:afterRequest", (event) => {
  const status = event.detail.xhr.status;
  offline.hidden = status > 0 && status < 400;
  if (status === 413) offline.textContent = "That file is over 10 MB.";
});
