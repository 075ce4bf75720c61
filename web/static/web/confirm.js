// Asks before a form that cannot be undone.
// This is the one script that is not a module. A module is deferred, so a tap could come before it.

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const question = form.dataset.confirm;
  if (question && !window.confirm(question)) event.preventDefault();
});
