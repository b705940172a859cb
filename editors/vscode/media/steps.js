// Added to the page of `puri explain`: tells the extension the line of each step.
"use strict";
{
  const extension = acquireVsCodeApi();
  const listing = document.querySelector(".run .lines");
  if (listing) {
    const tell = () => extension.postMessage([...listing.children].findIndex((line) => line.matches(".now")) + 1);
    new MutationObserver(tell).observe(listing, { subtree: true, attributeFilter: ["class"] });
    tell();
  }
}
