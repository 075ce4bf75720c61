// Asks before a form that cannot be undone. It is not deferred, so no tap can come before it.

document.addEventListener("submit", (event) => {
  const question = event.target.dataset.confirm;
  if (question && !window.confirm(question)) event.preventDefault();
});
