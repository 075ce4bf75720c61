// A round of typed scores. It stays on the phone until the server has it.

import { dataOf, find, findAll } from "./dom.js";
import { newKey, untilAnswered } from "./requests.js";
import { readStored, store } from "./storage.js";

/** @type {HTMLFormElement} */
const form = find("form[data-draft]");
const draftKey = dataOf(form, "draft");
/**
 * They come and go as the page follows its season.
 * @param {HTMLElement} part
 * @returns {HTMLInputElement[]}
 */
const boxesIn = (part) => findAll("input[type=number]", part);

/**
 * With the game's teams, so that a score never comes back under others.
 * @param {HTMLInputElement} box
 */
function keyOf(box) {
  /** @type {HTMLInputElement} */
  const teams = find(`[name="${box.name.split("-")[0]}-teams"]`, form);
  return `${box.name}:${teams.value}`;
}

function keepDraft() {
  const typed = boxesIn(form).filter((box) => box.value);
  const draft = Object.fromEntries(typed.map((box) => [keyOf(box), box.value]));
  store("localStorage", draftKey, typed.length ? draft : null);
  // A typed score stays with the teams that it was typed for, whatever happens to its game.
  for (const game of findAll("[data-game]", form)) {
    const isTyped = typed.some((box) => game.contains(box));
    game.toggleAttribute("data-held", isTyped);
  }
}

function showOffline() {
  const notice = find("#unsent");
  notice.hidden = false;
  notice.scrollIntoView({ block: "nearest" });
}

let isSending = false;

/** @param {SubmitEvent} event */
async function send(event) {
  event.preventDefault();
  if (isSending) return;
  isSending = true;
  form.toggleAttribute("data-held", true);
  const body = new URLSearchParams(/** @type {any} */ (new FormData(form)));
  body.delete("form_key");
  for (const box of boxesIn(form)) box.readOnly = true;

  const headers = { Accept: "application/json", "Idempotency-Key": newKey() };
  const request = { method: "POST", headers, body };
  const answer = await untilAnswered(location.href, request, { onTrouble: showOffline });
  if (answer.ok) {
    store("localStorage", draftKey, null);
    location.replace(answer.data.go);
  } else {
    // Nothing was stored. The plain form brings each error back beside its game.
    form.submit();
  }
}

const draft = readStored("localStorage", draftKey) ?? {};
for (const box of boxesIn(form)) box.value ||= draft[keyOf(box)] ?? "";
keepDraft();
form.addEventListener("input", keepDraft);
form.addEventListener("submit", send);
