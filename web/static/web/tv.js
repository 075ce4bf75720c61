// Turns the TV through its slides, gives each the largest text that fits, and marks new results.

import { keepScreenAwake } from "./awake.js";
import { findAll } from "./dom.js";

const SLIDE_MS = 12000;
const LINES_AT_LARGEST = 22;
const SMALLEST_TEXT_PX = 6;
const SHRINK_FACTOR = 0.95;

const latestResults = () => findAll(".latest .match");

/**
 * It holds the score, so a corrected result counts as new.
 * @param {HTMLElement} result
 */
const keyOf = (result) => `${result.getAttribute("href")} ${result.textContent}`;

const knownResults = new Set(latestResults().map(keyOf));
let slidesTurned = 0;

/** @param {HTMLElement} part */
function overflows(part) {
  return part.scrollHeight > part.clientHeight || part.scrollWidth > part.clientWidth;
}

/** @param {HTMLElement} part */
function fitText(part) {
  let size = innerHeight / LINES_AT_LARGEST;
  do {
    part.style.fontSize = `${size}px`;
    size *= SHRINK_FACTOR;
  } while (size > SMALLEST_TEXT_PX && overflows(part));
}

function draw() {
  const slides = findAll(".slide");
  const shown = slides[slidesTurned % slides.length];
  for (const slide of slides) slide.classList.toggle("shown", slide === shown);
  for (const part of findAll(".slide.shown, .games")) fitText(part);
}

function turnSlide() {
  slidesTurned += 1;
  draw();
}

function markNewResults() {
  for (const result of latestResults()) {
    if (!knownResults.has(keyOf(result))) result.classList.add("new");
    knownResults.add(keyOf(result));
  }
}

draw();
addEventListener("resize", draw);
setInterval(turnSlide, SLIDE_MS);
document.addEventListener("htmx:afterSwap", () => {
  markNewResults();
  draw();
});
keepScreenAwake();
