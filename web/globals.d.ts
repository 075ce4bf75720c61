// What the scripts use that has no types. Swagger UI and htmx come from Python packages.

declare function SwaggerUIBundle(options: object): void;

interface DocumentEventMap {
  "htmx:beforeSwap": CustomEvent<{ shouldSwap: boolean; target: Element }>;
  "htmx:afterRequest": CustomEvent<{ successful?: boolean; requestConfig: { elt: Element } }>;
}

// Only Safari has this.
interface Navigator {
  audioSession?: { type: string };
}
