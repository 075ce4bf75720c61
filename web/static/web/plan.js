// As a form is filled in, the server draws the competition and says which fields do not apply.

for (const form of document.querySelectorAll("[data-plan]")) {
  let latest = 0;
  let timer;
  const redraw = async () => {
    const asked = ++latest;
    const body = new FormData(form);
    body.delete("form_key");
    const told = await fetch(form.dataset.plan, { method: "POST", body }).then((answer) => answer.json()).catch(() => ({}));
    if (asked !== latest || !told.unused) return;
    form.querySelector("#plan").innerHTML = told.plan;
    for (const part of form.querySelectorAll("[data-field]")) {
      part.hidden = told.unused.includes(part.dataset.field) && !part.querySelector(".errorlist");
    }
    for (const part of form.querySelectorAll("[data-estimate]")) part.textContent = told.estimates[part.dataset.estimate] ?? "";
  };
  form.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(redraw, 200);
  });
  redraw();
}
