// Shows the aggregate while a second leg's score is typed.

const output = document.querySelector("output");
const total = (side) => Number(output.dataset[side]) + (Number(output.form.elements[`${side}_score`].value) || 0);
const show = () => (output.value = `That makes it ${total("home")}–${total("away")} on aggregate.`);

output.form.addEventListener("input", show);
show();
