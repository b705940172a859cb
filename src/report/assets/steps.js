// Turns a list of steps, which reads from top to bottom without this script, into slides.
"use strict";
for (const walk of document.querySelectorAll(".walk")) {
  const steps = [...walk.querySelectorAll(".step")];
  const [previous, play, next, slider, all] =
    [".previous", ".play", ".next", "input", ".all"].map((name) => walk.querySelector(name));
  const last = steps.length - 1;
  let current = 0;
  let timer = null;

  const pause = () => {
    clearInterval(timer);
    timer = null;
    play.textContent = play.dataset.play;
  };
  const show = (index) => {
    current = Math.max(0, Math.min(last, index));
    steps.forEach((step, i) => step.classList.toggle("current", i === current));
    walk.classList.add("stepping");
    all.setAttribute("aria-pressed", false);
    slider.value = current;
    slider.setAttribute("aria-valuetext", steps[current].querySelector(".count").textContent);
    // A button that is truly disabled would keep the focus and swallow the keys.
    previous.setAttribute("aria-disabled", current === 0);
    next.setAttribute("aria-disabled", current === last);
    if (current === last) pause();
    history.replaceState(current, "");
  };
  const go = (index) => {
    pause();
    show(index);
  };

  previous.onclick = () => go(current - 1);
  next.onclick = () => go(current + 1);
  slider.oninput = () => go(slider.valueAsNumber);
  play.onclick = () => {
    if (timer !== null) return pause();
    timer = setInterval(() => show(current + 1), 3000);
    play.textContent = play.dataset.pause;
    show(current === last ? 0 : current + 1);
  };
  all.onclick = () => {
    pause();
    all.setAttribute("aria-pressed", !walk.classList.toggle("stepping"));
  };
  document.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(current + by);
    walk.scrollIntoView({ block: "nearest" }); // Only for keys: it would pull a button from under the pointer.
  });

  walk.querySelector(".controls").hidden = false;
  show(history.state ?? 0); // Where it was left, after Back or a reload.
}
