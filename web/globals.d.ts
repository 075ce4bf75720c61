// What the scripts use that has no types. Swagger UI and htmx come from Python packages.

declare function SwaggerUIBundle(options: object): void;

interface Window {
  htmx?: { process(part: Element): void };
}

// Only Safari has this.
interface Navigator {
  audioSession?: { type: string };
}
