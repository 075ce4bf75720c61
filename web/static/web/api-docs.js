// Swagger UI, with the operations grouped by task and a filter that reads paths and summaries.

import { dataOf, find } from "./dom.js";

/** @typedef {any} SwaggerValue Swagger UI's bundle comes with no types. */

/**
 * Swagger UI's filter looks only at a section's name, and minds letter case.
 * @param {SwaggerValue} sections
 * @param {string} phrase
 */
function filterOperations(sections, phrase) {
  const words = phrase.toLowerCase().split(/\s+/);

  /**
   * @param {SwaggerValue} section
   * @param {string} task
   */
  function keepMatches(section, task) {
    const matches = section.get("operations").filter((/** @type {SwaggerValue} */ operation) => {
      const summary = operation.getIn(["operation", "summary"]);
      const text = [task, operation.get("method"), operation.get("path"), summary].join(" ");
      return words.every((word) => text.toLowerCase().includes(word));
    });
    return section.set("operations", matches);
  }

  /** @param {SwaggerValue} section */
  const hasOperations = (section) => section.get("operations").size > 0;
  return sections.map(keepMatches).filter(hasOperations);
}

/** @param {SwaggerValue} system */
function filterPlugin({ React }) {
  /** @param {SwaggerValue} properties */
  function FilterContainer({ layoutActions, layoutSelectors }) {
    // It is `true` until something has been typed.
    const typed = layoutSelectors.currentFilter();
    const box = React.createElement("input", {
      className: "operation-filter-input",
      type: "text",
      placeholder: "Filter, such as: record result",
      "aria-label": "Filter the operations",
      value: typed === true ? "" : typed,
      /** @param {{target: HTMLInputElement}} event */
      onChange: (event) => layoutActions.updateFilter(event.target.value),
    });
    return React.createElement("div", { className: "wrapper filter" }, box);
  }

  return { fn: { opsFilter: filterOperations }, components: { FilterContainer } };
}

/** @param {SwaggerValue} spec */
function groupByTask(spec) {
  spec.tags = spec["x-tasks"].map((/** @type {string} */ name) => ({ name }));
  for (const operations of Object.values(spec.paths)) {
    for (const operation of Object.values(operations)) operation.tags = [operation["x-task"]];
  }
}

async function showDocs() {
  const place = find("#docs");
  const response = await fetch(dataOf(place, "schema"));
  const spec = await response.json();
  groupByTask(spec);

  /** @param {SwaggerValue} operation */
  const isInWalkThrough = (operation) =>
    spec.info.description.includes(` ${operation.get("path")}\``);

  /**
   * @param {SwaggerValue} first
   * @param {SwaggerValue} second
   */
  function walkThroughFirst(first, second) {
    return Number(isInWalkThrough(second)) - Number(isInWalkThrough(first));
  }

  SwaggerUIBundle({
    spec,
    domNode: place,
    deepLinking: true,
    docExpansion: "list",
    defaultModelsExpandDepth: 0,
    filter: true,
    operationsSorter: walkThroughFirst,
    persistAuthorization: true,
    validatorUrl: null,
    plugins: [filterPlugin],
  });
}

showDocs();
