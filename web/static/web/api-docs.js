// Swagger UI, with the operations grouped by task and a filter that reads paths and summaries.

const place = document.getElementById("docs");
const spec = await fetch(place.dataset.schema).then((answer) => answer.json());
spec.tags = spec["x-tasks"].map((name) => ({ name }));
for (const operation of Object.values(spec.paths).flatMap(Object.values)) operation.tags = [operation["x-task"]];

// Its own filter looks only at a section's name, and minds letter case.
function opsFilter(sections, phrase) {
  const words = phrase.toLowerCase().split(/\s+/);
  const fits = (task, own) => {
    const text = [task, own.get("method"), own.get("path"), own.getIn(["operation", "summary"])].join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  };
  return sections
    .map((section, task) => section.update("operations", (all) => all.filter((own) => fits(task, own))))
    .filter((section) => section.get("operations").size);
}

const FilterBox = ({ React }) => ({ layoutActions, layoutSelectors }) => {
  const typed = layoutSelectors.currentFilter();
  const box = React.createElement("input", {
    className: "operation-filter-input",
    type: "text",
    placeholder: "Filter, such as: record result",
    "aria-label": "Filter the operations",
    value: typed === true ? "" : typed,
    onChange: (event) => layoutActions.updateFilter(event.target.value),
  });
  return React.createElement("div", { className: "wrapper filter" }, box);
};

// In each section, the routes of the walk-through come first.
const isInWalkThrough = (operation) => spec.info.description.includes(` ${operation.get("path")}\``);

SwaggerUIBundle({
  operationsSorter: (a, b) => isInWalkThrough(b) - isInWalkThrough(a),
  spec,
  domNode: place,
  deepLinking: true,
  docExpansion: "list",
  defaultModelsExpandDepth: 0,
  filter: true,
  persistAuthorization: true,
  validatorUrl: null,
  plugins: [(system) => ({ fn: { opsFilter }, components: { FilterContainer: FilterBox(system) } })],
});
