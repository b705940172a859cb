// The frame of anything that is read step by step: its buttons, its slider, its keys and its place in the history.
const walks = [];

/**
 * `view` has `draw(step)`, which gives a name for the step; `start`; the `delay` of Play in milliseconds; and
 * `stepBeingRead()`, for when all steps are shown at once. Gives a function that goes to a step.
 */
function frame(walk, view) {
  const [controls, previous, play, next, slider, all] =
    [".controls", ".previous", ".play", ".next", "input", ".all"].map((name) => walk.querySelector(name));
  const number = walks.length;
  const last = Number(slider.max);
  let current = 0;
  let timer = null;

  const pause = () => {
    clearInterval(timer);
    timer = null;
    play.textContent = play.dataset.play;
  };
  const show = (step) => {
    const wasStepping = walk.classList.contains("stepping");
    current = Math.max(0, Math.min(last, step));
    walk.classList.add("stepping");
    all.setAttribute("aria-pressed", false);
    slider.value = current;
    slider.setAttribute("aria-valuetext", view.draw(current));
    // A button that is truly disabled would keep the focus and swallow the keys.
    previous.setAttribute("aria-disabled", current === 0);
    next.setAttribute("aria-disabled", current === last);
    if (current === last) pause();
    if (!wasStepping && !controls.hidden) walk.scrollIntoView(); // The page has just become shorter.
  };
  const go = (step) => {
    pause();
    show(step);
  };
  const stepAfter = (by) => (walk.classList.contains("stepping") ? current + by : view.stepBeingRead() ?? current);

  previous.onclick = () => go(stepAfter(-1));
  next.onclick = () => go(stepAfter(1));
  slider.oninput = () => go(slider.valueAsNumber);
  play.onclick = () => {
    if (timer !== null) return pause();
    timer = setInterval(() => show(current + 1), view.delay);
    play.textContent = play.dataset.pause;
    show(current === last ? 0 : stepAfter(1));
  };
  all.onclick = () => {
    if (!walk.classList.contains("stepping")) return go(stepAfter(0));
    pause();
    walk.classList.remove("stepping");
    all.setAttribute("aria-pressed", true);
  };
  addEventListener("beforeunload", () => history.replaceState({ ...history.state, [number]: current }, ""));

  show(history.state?.[number] ?? view.start); // Where it was left, after Back or a reload.
  controls.hidden = false;
  walks.push({ walk, move: (by) => go(stepAfter(by)) });
  return go;
}

/** An arrow key belongs to a wide listing that has the focus; or else to the frame that has it, or is in view. */
document.addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!by || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const isInView = ({ walk }) => walk.getBoundingClientRect().bottom > 0 && walk.getBoundingClientRect().top < innerHeight;
  const focused = walks.find(({ walk }) => walk.contains(event.target));
  const chosen = (focused && isInView(focused) ? focused : walks.find(isInView)) ?? walks[0];
  if (!chosen || (event.target.matches("pre") && event.target.scrollWidth > event.target.clientWidth)) return;
  event.preventDefault();
  chosen.move(by);
  // Only for keys: it would pull a button from under the pointer.
  if (!isInView(chosen) || chosen.walk.offsetHeight < innerHeight) chosen.walk.scrollIntoView({ block: "nearest" });
});
