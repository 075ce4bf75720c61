// Follows one of the server's streams while the page is in view.

// The server sends a heartbeat every 15 seconds.
const SILENCE_MS = 35000;
const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 10000;

/**
 * Each time that it opens, a stream starts by saying how things stand, so nothing is missed.
 * @param {string} url
 * @param {Record<string, (data: any) => void>} handlers By the name of the event.
 * @param {() => void} onTrouble Called when it cannot be opened. The page then asks for itself.
 */
export function follow(url, handlers, onTrouble) {
  /** @type {EventSource | null} */
  let source = null;
  let timer = 0;
  let failures = 0;

  function close() {
    clearTimeout(timer);
    source?.close();
    source = null;
  }

  function waitForNews() {
    clearTimeout(timer);
    timer = setTimeout(tryAgain, SILENCE_MS);
  }

  function tryAgain() {
    close();
    onTrouble();
    timer = setTimeout(open, Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS));
    failures += 1;
  }

  function open() {
    close();
    if (document.hidden) return;
    let hasOpened = false;
    source = new EventSource(url);
    source.addEventListener("open", () => {
      hasOpened = true;
      failures = 0;
    });
    source.addEventListener("error", () => {
      // A stream that only ended is opened again by the browser.
      if (!hasOpened) tryAgain();
      hasOpened = false;
    });
    for (const name of new Set(["heartbeat", ...Object.keys(handlers)])) {
      source.addEventListener(name, (event) => {
        waitForNews();
        handlers[name]?.(JSON.parse(event.data));
      });
    }
    waitForNews();
  }

  document.addEventListener("visibilitychange", open);
  addEventListener("online", open);
  addEventListener("offline", tryAgain);
  addEventListener("pagehide", close);
  addEventListener("pageshow", (event) => event.persisted && open());
  open();
}
