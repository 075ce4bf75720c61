// The little that the server cannot do. No rule of any game is here.

import "./sharing.js";
import { findAll, make } from "./dom.js";

/**
 * @param {string} selector
 * @returns {HTMLInputElement[]}
 */
const findInputs = (selector) => findAll(selector);

/** A form's errors come first, then a message, and only then a part such as a preview. */
function showWhatMattersMost() {
  const [errors] = findAll("[data-errors]");
  if (errors) errors.focus();
  else if (!document.querySelector("main [role=status].notice")) {
    document.querySelector("[data-show-first]")?.scrollIntoView();
  }
}

/**
 * A change makes the preview stale. A new file also replaces the one that the form was keeping.
 * @param {Event} event
 */
function dropStaleParts(event) {
  const { form, type, name } = /** @type {HTMLInputElement} */ (event.target);
  if (!form) return;
  if (type === "file") {
    for (const part of findAll(`[data-kept="${name}"], [data-about-file]`, form)) part.remove();
  }
  form.querySelector("#preview")?.replaceChildren();
}

/** @param {HTMLInputElement} field */
function offerToShowPassword(field) {
  const toggle = make("button", { type: "button" }, "Show it");
  toggle.addEventListener("click", () => {
    const wasHidden = field.type === "password";
    field.type = wasHidden ? "text" : "password";
    toggle.textContent = wasHidden ? "Hide it" : "Show it";
  });
  // So that the browser does not keep it as plain text, for filling in other forms.
  field.form?.addEventListener("submit", () => {
    field.type = "password";
  });
  field.after(make("div", { className: "actions" }, toggle));
}

/**
 * The server refuses a large upload before it reads the form, so what was typed would be lost.
 * @param {HTMLInputElement} field
 */
function refuseLargeFile(field) {
  const megabytes = Number(field.dataset.megabytes);
  const isTooLarge = (field.files?.[0]?.size ?? 0) > megabytes * 2 ** 20;
  field.parentElement?.querySelector("[data-too-large]")?.remove();
  if (!isTooLarge) return;
  field.value = "";
  const notice = make("p", { className: "errorlist", role: "alert" });
  notice.dataset.tooLarge = "";
  notice.textContent = `That file is over ${megabytes} MB. Choose a smaller one.`;
  field.after(notice);
}

for (const field of findInputs("[data-megabytes]")) {
  field.addEventListener("change", () => refuseLargeFile(field));
}
for (const field of findInputs("[data-time-zone]")) {
  field.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
}
for (const button of findAll("[data-print]")) {
  button.addEventListener("click", () => window.print());
}
for (const form of findAll("[data-submit-at-once]")) /** @type {HTMLFormElement} */ (form).submit();

showWhatMattersMost();
document.addEventListener("change", dropStaleParts);
for (const field of findInputs("input[type=password]")) offerToShowPassword(field);
