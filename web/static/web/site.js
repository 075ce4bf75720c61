// The little that the server cannot do. No rule of any game is here.

for (const field of document.querySelectorAll("[data-time-zone]")) {
  field.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
}

for (const button of document.querySelectorAll("[data-print]")) {
  button.addEventListener("click", () => window.print());
}

document.querySelector("[data-errors]")?.focus();
if (!document.querySelector("[data-errors], main [role=status].notice")) document.querySelector("[data-show-first]")?.scrollIntoView();

// A newly chosen file replaces the one that the form was keeping, and the preview made from it.
document.addEventListener("change", ({ target }) => {
  if (target.type === "file") {
    for (const part of target.form.querySelectorAll(`[data-kept="${target.name}"], [data-about-file]`)) part.remove();
  }
  target.form?.querySelector("#preview")?.replaceChildren();
});

for (const field of document.querySelectorAll("input[type=password]")) {
  const toggle = Object.assign(document.createElement("button"), { type: "button", textContent: "Show it" });
  toggle.addEventListener("click", () => {
    field.type = field.type === "password" ? "text" : "password";
    toggle.textContent = field.type === "password" ? "Show it" : "Hide it";
  });
  // So that the browser does not keep it as plain text, for filling in other forms.
  field.form.addEventListener("submit", () => (field.type = "password"));
  field.after(Object.assign(document.createElement("div"), { className: "actions" }));
  field.nextElementSibling.append(toggle);
}
