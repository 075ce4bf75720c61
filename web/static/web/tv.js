// Turns the TV through its slides, gives each the largest text that fits, and marks the news.

import { keepScreenAwake } from "./awake.js";
import { dataOf, findAll } from "./dom.js";

const SLIDE_MS = 12000;
const GOAL_SHOWN_MS = 6000;
const LINES_AT_LARGEST = 22;
const LINES_FOR_WHOLE_NAMES = 40;
const SMALLEST_TEXT_PX = 6;
const SHRINK_FACTOR = 0.95;

const latestResults = () => findAll(".latest .match");

/**
 * It holds the score, so a corrected result counts as new.
 * @param {HTMLElement} result
 */
const keyOf = (result) => `${result.getAttribute("href")} ${result.textContent}`;

const knownResults = new Set(latestResults().map(keyOf));
const liveGames = () => findAll("#live-games .match");

/** @param {string} score Such as "3–1". */
const goalsIn = (score) => score.split("–").reduce((sum, goals) => sum + Number(goals), 0);

/** @type {Map<string, {score: string, changedAt: number}>} By the id of each live game. */
const scores = new Map();
let slidesTurned = 0;

/** @param {HTMLElement} part */
function overflows(part) {
  return part.scrollHeight > part.clientHeight || part.scrollWidth > part.clientWidth;
}

/** @param {HTMLElement} part */
function cutsAName(part) {
  return findAll(".match > span", part).some((name) => name.scrollWidth > name.clientWidth);
}

/** @param {HTMLElement} part */
function fitText(part) {
  let size = innerHeight / LINES_AT_LARGEST;
  // A very long name is cut after all, so that the rest can be read from across a room.
  const isLarge = () => size > innerHeight / LINES_FOR_WHOLE_NAMES;
  do {
    part.style.fontSize = `${size}px`;
    size *= SHRINK_FACTOR;
  } while (size > SMALLEST_TEXT_PX && (overflows(part) || (isLarge() && cutsAName(part))));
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

/** A redraw takes the marks off, so each is put back until its time is up. */
function markNews() {
  for (const result of latestResults()) {
    if (!knownResults.has(keyOf(result))) result.classList.add("new");
    knownResults.add(keyOf(result));
  }
  for (const game of liveGames()) {
    const known = scores.get(game.id);
    const score = dataOf(game, "score");
    let changedAt = known?.changedAt ?? -Infinity;
    if (known && goalsIn(score) > goalsIn(known.score)) {
      changedAt = performance.now();
      setTimeout(markNews, GOAL_SHOWN_MS);
    }
    scores.set(game.id, { score, changedAt });
    game.classList.toggle("new", performance.now() - changedAt < GOAL_SHOWN_MS - 1);
  }
}

markNews();
draw();
addEventListener("resize", draw);
setInterval(turnSlide, SLIDE_MS);
document.addEventListener("htmx:afterSwap", draw);
for (const name of ["live:changed", "live:scores"]) {
  document.addEventListener(name, () => {
    markNews();
    draw();
  });
}
keepScreenAwake();
