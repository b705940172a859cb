// What a reader would see of a page, for test_pages.py.

function texts() {
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  return nodes.filter((node) => node.data.trim() && !node.parentElement.closest(".controls"));
}

/** The texts drawn smaller than 12 px. */
function tiny() {
  const size = (element) => parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1);
  return texts().filter((node) => size(node.parentElement) < 11.5).map((node) => node.data);
}

/** The texts that are see-through, or whose contrast is below the 4.5 of WCAG. */
function faint() {
  const luminance = (colour) => {
    const linear = (value) => (value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4);
    const [red, green, blue] = colour.match(/\d+/g).map(linear);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  };
  const behind = (element) => {
    if (element.matches(".piece")) return getComputedStyle(element.firstChild).fill;
    const colour = getComputedStyle(element).backgroundColor;
    return colour === "rgba(0, 0, 0, 0)" ? behind(element.parentElement) : colour;
  };
  const solid = (element) => !element || (getComputedStyle(element).opacity === "1" && solid(element.parentElement));
  const clear = (element) => {
    const ink = getComputedStyle(element)[element instanceof SVGElement ? "fill" : "color"];
    const [dark, light] = [ink, behind(element)].map(luminance).sort((a, b) => a - b);
    return solid(element) && (light + 0.05) / (dark + 0.05) >= 4.5;
  };
  return texts().filter((node) => !clear(node.parentElement)).map((node) => node.data);
}

/** The Korean words and the long numbers that lie on two lines. */
function broken() {
  return texts().flatMap((node) =>
    [...node.data.matchAll(/[\d…[\]]{7,}|\S*[가-힣]\S*/g)].flatMap(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const boxes = [...range.getClientRects()];
      return boxes.at(-1).top > boxes[0].top + boxes[0].height / 2 ? [word] : [];
    }));
}

/** The texts of those that hide a part behind a scroll bar. */
function clipped(selector) {
  const hides = (element) => element.scrollHeight > element.clientHeight || element.scrollWidth > element.clientWidth;
  return [...document.querySelectorAll(selector)].filter(hides).map((element) => element.textContent);
}

/** For each match, whether its middle is on the screen and uncovered. */
async function inView(selector) {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  return [...document.querySelectorAll(selector)].map((element) => {
    const { x, y, width, height } = element.getClientRects()[0];
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
}
