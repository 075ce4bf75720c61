// Turns the TV through its panels, gives each the largest text that fits, and marks new results.

const SMALLEST = 6;
const SECONDS_A_PANEL = 12;
const results = () => [...document.querySelectorAll(".latest .match")];
const known = new Set(results().map((game) => game.href + game.textContent));
let turn = 0;

function show() {
  const slides = [...document.querySelectorAll(".slide")];
  slides.forEach((slide, index) => slide.classList.toggle("shown", index === turn % slides.length));
  for (const part of document.querySelectorAll(".slide.shown, .games")) {
    let size = innerHeight / 22;
    do {
      part.style.fontSize = `${size}px`;
      size *= 0.95;
    } while (size > SMALLEST && (part.scrollHeight > part.clientHeight || part.scrollWidth > part.clientWidth));
  }
}

show();
addEventListener("resize", show);
setInterval(() => show((turn += 1)), SECONDS_A_PANEL * 1000);
document.addEventListener("htmx:afterSwap", () => {
  for (const game of results()) {
    if (!known.has(game.href + game.textContent)) game.classList.add("new");
    known.add(game.href + game.textContent);
  }
  show();
});

// A browser lets go of the wake lock whenever the page is hidden.
const stayAwake = () => document.hidden || navigator.wakeLock?.request().catch(() => {});
stayAwake();
document.addEventListener("visibilitychange", stayAwake);
