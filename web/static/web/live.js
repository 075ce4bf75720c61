// A page that refreshes itself: it keeps the reader's place, and says when it is behind.

{
  const all = (selector) => [...document.querySelectorAll(selector)];
  const FOCUSABLE = "#live :is(a, button, summary, [tabindex])";
  const nameOf = (part) => `${part.tagName} ${part.getAttribute("href") ?? part.ariaLabel ?? part.textContent}`;
  const isShown = (part) => part.getClientRects().length > 0;
  const notice = document.getElementById("offline");
  let upToDateAt = new Date();
  let place = null;

  // A bracket that is wider than the screen opens at the round being played.
  for (const strip of all(".bracket")) {
    const round = strip.querySelector(".tie.due")?.closest(".round") ?? (strip.querySelector(".won") && strip.lastElementChild);
    if (round) strip.scrollLeft = round.offsetLeft - strip.offsetLeft;
  }

  // A part that the reader opened or closed stays so.
  const chosen = new Map();
  document.addEventListener("click", (event) => {
    const round = event.target.closest("summary")?.parentElement;
    if (round?.id) chosen.set(round.id, !round.open);
  });

  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    if (!detail.shouldSwap || detail.target.id !== "live") return;
    // What the reader is looking at, which stays where it is if the page above it grows.
    const anchor = scrollY > 0 && all(FOCUSABLE).find((part) => isShown(part) && part.getBoundingClientRect().top >= 0);
    place = {
      focus: document.activeElement.matches(FOCUSABLE) && nameOf(document.activeElement),
      anchor: anchor && [nameOf(anchor), anchor.getBoundingClientRect().top],
      top: scrollY,
      brackets: all(".bracket").map((strip) => strip.scrollLeft),
    };
  });

  document.addEventListener("htmx:afterSwap", () => {
    if (place) {
      const named = (name) => all(FOCUSABLE).find((part) => nameOf(part) === name);
      for (const round of all("details")) round.open = chosen.get(round.id) ?? round.open;
      all(".bracket").forEach((strip, index) => (strip.scrollLeft = place.brackets[index] ?? 0));
      named(place.focus)?.focus({ preventScroll: true });
      const anchor = place.anchor && named(place.anchor[0]);
      scrollTo(scrollX, anchor && isShown(anchor) ? scrollY + anchor.getBoundingClientRect().top - place.anchor[1] : place.top);
      place = null;
    }
    });

  document.addEventListener("htmx:afterRequest", ({ detail }) => {
    if (detail.requestConfig.elt.id !== "live") return;
    if (detail.successful) upToDateAt = new Date();
    notice.textContent = `No connection. This page is as it was at ${upToDateAt.toLocaleTimeString([], { timeStyle: "short" })}.`;
    notice.hidden = Boolean(detail.successful);

  });
}
