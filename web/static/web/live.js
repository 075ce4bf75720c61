// A page that refreshes itself: it keeps the reader's place, and says when it is behind.

import { closestTo, find, findAll } from "./dom.js";

/**
 * @typedef {object} Place Where the reader was, just before a refresh.
 * @property {string | null} focus The name of the part that had the focus.
 * @property {{name: string, top: number} | null} anchor The first part in view.
 * @property {number} scrollY
 * @property {number[]} bracketScrolls
 */

const FOCUSABLE = "#live :is(a, button, summary, [tabindex])";

/** @type {Map<string, boolean>} By id, whether the reader last opened or closed a `details`. */
const leftOpen = new Map();
/** @type {Place | null} */
let place = null;
let upToDateAt = new Date();

/**
 * A refresh replaces every part, so a part is found again by this name.
 * @param {Element} part
 */
function nameOf(part) {
  return `${part.tagName} ${part.getAttribute("href") ?? part.ariaLabel ?? part.textContent}`;
}

/** @param {string} name */
const partNamed = (name) => findAll(FOCUSABLE).find((part) => nameOf(part) === name);

/** @param {Element} part */
const isShown = (part) => part.getClientRects().length > 0;

/** @param {Element} part */
const topOf = (part) => part.getBoundingClientRect().top;

/**
 * The round being played, or the last round once the bracket is decided.
 * @param {HTMLElement} bracket
 */
function currentRound(bracket) {
  const rounds = findAll(".round", bracket);
  const playing = rounds.find((round) => round.querySelector(".tie.due"));
  if (playing) return playing;
  return bracket.querySelector(".won") ? rounds.at(-1) : undefined;
}

/** What the reader is looking at, which stays where it is if the page above it grows. */
function findAnchor() {
  if (scrollY <= 0) return null;
  const first = findAll(FOCUSABLE).find((part) => isShown(part) && topOf(part) >= 0);
  return first ? { name: nameOf(first), top: topOf(first) } : null;
}

/** @returns {Place} */
function currentPlace() {
  const focused = document.activeElement;
  return {
    focus: focused?.matches(FOCUSABLE) ? nameOf(focused) : null,
    anchor: findAnchor(),
    scrollY,
    bracketScrolls: findAll(".bracket").map((bracket) => bracket.scrollLeft),
  };
}

/** @param {Place} before */
function returnTo(before) {
  for (const details of document.querySelectorAll("details")) {
    details.open = leftOpen.get(details.id) ?? details.open;
  }
  for (const [index, bracket] of findAll(".bracket").entries()) {
    bracket.scrollLeft = before.bracketScrolls[index] ?? 0;
  }
  if (before.focus) partNamed(before.focus)?.focus({ preventScroll: true });

  const anchor = before.anchor && partNamed(before.anchor.name);
  if (before.anchor && anchor && isShown(anchor)) {
    scrollTo(scrollX, scrollY + topOf(anchor) - before.anchor.top);
  } else {
    scrollTo(scrollX, before.scrollY);
  }
}

for (const bracket of findAll(".bracket")) {
  const round = currentRound(bracket);
  if (round) bracket.scrollLeft = round.offsetLeft - bracket.offsetLeft;
}

document.addEventListener("click", (event) => {
  const details = closestTo(event, "summary")?.closest("details");
  // The browser opens or closes it only after this event.
  if (details?.id) leftOpen.set(details.id, !details.open);
});

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.shouldSwap && detail.target.id === "live") place = currentPlace();
});

document.addEventListener("htmx:afterSwap", () => {
  if (place) returnTo(place);
  place = null;
});

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.requestConfig.elt.id !== "live") return;
  if (detail.successful) upToDateAt = new Date();
  const time = upToDateAt.toLocaleTimeString([], { timeStyle: "short" });
  const notice = find("#offline");
  notice.textContent = `No connection. This page is as it was at ${time}.`;
  notice.hidden = Boolean(detail.successful);
});
