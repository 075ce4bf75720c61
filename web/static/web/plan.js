// As a form is filled in, the server draws the competition and says which fields do not apply.

import { dataOf, find, findAll } from "./dom.js";

/**
 * @typedef {object} Plan
 * @property {string} plan The competition, as HTML.
 * @property {string[]} unused The names of the fields that do not apply.
 * @property {Record<string, string>} estimates By preset, how many games it takes, and how long.
 */

const TYPING_PAUSE_MS = 200;

/** @type {HTMLFormElement} */
const form = find("form[data-plan]");
let requestsSent = 0;
let typingTimer = 0;

/** @returns {Promise<Plan | null>} */
async function askForPlan() {
  const body = new FormData(form);
  // The key is for saving the form, and can be used only once.
  body.delete("form_key");
  try {
    const response = await fetch(dataOf(form, "plan"), { method: "POST", body });
    const answer = await response.json();
    return answer.unused ? answer : null;
  } catch {
    // The form works without a plan.
    return null;
  }
}

/** @param {Plan} answer */
function draw({ plan, unused, estimates }) {
  find("#plan", form).innerHTML = plan;
  for (const field of findAll("[data-field]", form)) {
    const hasError = field.querySelector(".errorlist") !== null;
    field.hidden = unused.includes(dataOf(field, "field")) && !hasError;
  }
  for (const estimate of findAll("[data-estimate]", form)) {
    estimate.textContent = estimates[dataOf(estimate, "estimate")] ?? "";
  }
}

async function refresh() {
  requestsSent += 1;
  const thisRequest = requestsSent;
  const answer = await askForPlan();
  if (answer && thisRequest === requestsSent) draw(answer);
}

form.addEventListener("input", () => {
  clearTimeout(typingTimer);
  typingTimer = setTimeout(refresh, TYPING_PAUSE_MS);
});
refresh();
