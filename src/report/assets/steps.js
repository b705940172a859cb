// Turns a list of steps, which reads from top to bottom without this script, into slides.
for (const walk of document.querySelectorAll(".walk:has(.steps)")) {
  const steps = [...walk.querySelectorAll(".step")];
  frame(walk, {
    start: 0,
    delay: 3000,
    draw(current) {
      steps.forEach((step, i) => step.classList.toggle("current", i === current));
      return steps[current].querySelector(".count").textContent;
    },
    /** The first of which at least half is below the controls. */
    stepBeingRead() {
      const edge = walk.querySelector(".controls").getBoundingClientRect().bottom;
      const isBelow = (step) => step.getBoundingClientRect().top + step.offsetHeight / 2 > edge;
      return steps.indexOf(steps.find(isBelow) ?? steps.at(-1));
    },
  });
}
