// Scrolls each output to its first difference, and lets a text be copied whole.
"use strict";
for (const pre of document.querySelectorAll(".compared")) {
  const place = pre.querySelector("mark") ?? pre.lastElementChild;
  new ResizeObserver(() => (pre.scrollTop = place.offsetTop - pre.clientHeight / 2)).observe(pre);
}
for (const button of document.querySelectorAll(".copy")) {
  const address = button.nextElementSibling.href;
  const label = button.textContent;
  button.hidden = false;
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(decodeURIComponent(address.split(",")[1]));
      button.textContent = button.dataset.done;
    } catch {
      button.textContent = button.dataset.failed;
    }
    setTimeout(() => (button.textContent = label), 2000);
  };
}
