// Shows one step of a program's run at a time. report/walkthrough_html.cpp writes the data.
for (const walk of document.querySelectorAll(".run")) {
  const data = JSON.parse(walk.querySelector("script").textContent);
  const part = (name) => walk.querySelector(name);
  const words = new Map(data.words);
  const word = (name, ...values) => words.get(name).replace(/\{\}/g, () => values.shift());
  const lines = [...walk.querySelectorAll(".lines > *")];
  const source = lines.map((line) => line.lastChild.textContent).join("");
  const variables = data.variables.map((row, number) => new Variable(row, number));
  const usesIn = (rows) => rows.map(([variable, owner, path]) => ({ variable, owner, path }));
  const steps = data.steps.map(([site, call, cause, results, reads, writes, changed, printed, result]) => {
    const [line, function_] = data.sites[site];
    return { line, function: function_, call, cause, results, reads: usesIn(reads), writes: usesIn(writes), changed, printed, result };
  });
  const [startOf, endOf] = [(step) => 2 * step, (step) => 2 * step + 1];
  const entryOf = new Map(steps.map(({ call }, step) => [call, step]).reverse());
  const trail = []; // The steps from which the reader has followed a value.
  let current = 0;

  // Finding steps.

  const startsWith = (path, start) => start.length <= path.length && start.every((key, level) => key === path[level]);
  const isSame = (use, other) => use.variable === other.variable && use.owner === other.owner;
  const overlap = (use, other) => isSame(use, other) && (startsWith(use.path, other.path) || startsWith(other.path, use.path));

  function find(from, by, test) {
    for (let step = from; steps[step]; step += by) if (test(steps[step])) return step;
    return null;
  }

  const originOf = (use, from) => find(from, -1, ({ writes }) => writes.some((write) => overlap(write, use)));

  function follow(step) {
    if (step === null || step === current) return;
    trail.push(current);
    go(step);
  }

  function button(className, text, title, action) {
    return Object.assign(element("button", className, text), { title, onclick: action });
  }

  /** Two buttons, to the nearest steps before and after this one that pass `test`. */
  function jumps(titles, test) {
    return [-1, 1].map((by, side) => {
      const made = button("jump", "‹›"[side], titles[side], () => go(find(current + by, by, test) ?? current));
      made.setAttribute("aria-label", titles[side]);
      return made;
    });
  }

  // What the source and the whole run tell about a list.

  const shapeOf = (path) => path.map((key) => (/^-?\d+$/.test(key) ? "#" : key)).join();
  const reaches = new Map();
  for (const { reads, writes } of steps) {
    for (const { variable, path } of [...reads, ...writes]) {
      path.forEach((key, level) => {
        const name = `${variable} ${shapeOf(path.slice(0, level))}`;
        if (key >= 0) reaches.set(name, Math.max(reaches.get(name) ?? 0, Number(key) + 1));
      });
    }
  }

  const namesIn = (text) => text.match(/(?<![\w.])[A-Za-z_]\w*(?![\w[(.])/g) ?? [];
  const patternOf = (name) => `(?<!\\w)${name.replace(/\W/g, "\\$&")}`;

  /**
   * What its subscripts at that level hold, as [variable, offset]: `i`, or `i - 1` where `i` never stands alone.
   * The bounds of a binary search come with its middle.
   */
  function indexesOf(name, level) {
    const subscript = String.raw`(?:\[|\.(?:get|set|at|charAt)\()((?:[^[\]()]|\[[^\]]*\]|\([^)]*\))*)[\])]\s*`;
    const found = [...source.matchAll(new RegExp(patternOf(name) + subscript.repeat(level + 1), "g"))]
      .map((match) => match.at(-1).replace(/\s|\+\+|--|,.*/g, "").match(/^([A-Za-z_]\w*)([-+]\d+)?$/)).filter(Boolean);
    const alone = found.filter(([, , offset]) => !offset).map(([index]) => index);
    const halved = (index) => source.match(new RegExp(`${patternOf(index)}\\s*=([^=;\\n]*(?:/\\s*2|>>\\s*1))\\b`))?.[1] ?? "";
    const indexes = new Map([...alone, ...alone.flatMap((index) => namesIn(halved(index)))].map((index) => [index, ""]));
    for (const [, index, offset] of found) if (!indexes.has(index)) indexes.set(index, offset);
    return [...indexes];
  }

  function sceneOf({ variable, owner }, numbers) {
    const { reads, writes } = steps[current];
    const own = (uses) => uses.filter((use) => isSame(use, { variable: variable.number, owner }));
    const [ownReads, ownWrites] = [own(reads), own(writes)];
    const nameAt = (path) => (path.length === 0 ? variable.name : path.at(-1).startsWith('"') ? JSON.parse(path.at(-1)) : "\0");
    return {
      word,
      isHeap: new RegExp(`heap(push|pop|ify)\\w*\\(\\s*${patternOf(variable.name)}\\b`).test(source),
      reach: (path, level) => reaches.get(`${variable.number} ${shapeOf([...path, ...Array(level).fill("0")])}`) ?? 0,
      pointers: (path, level) => indexesOf(nameAt(path), level).filter(([name]) => numbers.has(name))
        .map(([name, offset]) => [name + offset, numbers.get(name) + Number(offset)]),
      mark(cell, path) {
        const touches = (use) => startsWith(use.path, path) && (!cell.matches(".arrow") || use.path.length === path.length);
        cell.classList.toggle("written", ownWrites.some(touches));
        cell.classList.toggle("read", ownReads.some(touches));
        cell.title = word("origin");
        cell.onclick = () => follow(originOf({ variable: variable.number, owner, path }, current));
        return cell;
      },
    };
  }

  // Drawing.

  function drawVariables() {
    const step = steps[current];
    const live = variables.map((variable) => ({ variable, ...variable.at(endOf(current)) }))
      .filter(({ variable, value, call }) => value && (call === step.call || variable.function !== step.function));
    const rank = ({ call }) => (call === step.call ? Infinity : call === 0 ? 0 : -1 / call - 1);
    live.sort((first, second) => (rank(first) === rank(second) ? 0 : rank(second) - rank(first)));
    const isIndex = ({ value, call }) => /^-?\d+$/.test(value.raw) && (call === step.call || call === 0 || step.reads.some((use) => use.owner === call));
    const numbers = new Map(live.filter(isIndex).reverse().map(({ variable, value }) => [variable.name, Number(value.raw)]));
    const groups = new Map();
    for (const each of live) {
      const { variable, value } = each;
      const changes = ({ writes }) => writes.some((write) => write.variable === variable.number);
      const isChanged = steps[current].writes.some((write) => write.variable === variable.number);
      const name = element("div", "name", element("b", isChanged ? "changed" : "", variable.name),
        element("span", "muted", words.has(value.tag) ? word(value.tag) : ""),
        ...jumps([word("lastChange", variable.name), word("nextChange", variable.name)], changes));
      const picture = new Picture(sceneOf(each, numbers)).draw(value);
      const box = element("div", picture.matches(".cell") && !value.items ? "variable" : "variable wide", name, picture);
      box.dataset.name = variable.name;
      groups.set(variable.function, [...(groups.get(variable.function) ?? []), box]);
    }
    const small = (box) => !box.matches(".wide");
    part(".variables").hidden = live.length === 0;
    part(".variables").replaceChildren(...[...groups].flatMap(([name, boxes]) =>
      [element("h3", "", name || word("globals")), element("div", "group", ...boxes.filter(small), ...boxes.filter((box) => !small(box)))]));
    for (const cell of walk.querySelectorAll(".grid .written")) reveal(cell, cell.closest(".grid"));
  }

  function useText({ variable, path }, moment) {
    let value = variables[variable].at(moment)?.value;
    if (!value) return null;
    let name = variables[variable].name;
    for (const key of path) {
      name += isObject(value) ? `.${JSON.parse(key)}` : `[${valueText(parseValue(key))}]`;
      value = itemAt(value, key);
    }
    return `${name} = ${valueText(value, 40)}`;
  }

  function drawFacts() {
    const MOST_CHIPS = 12;
    const step = steps[current];
    const row = (name, chips) => (chips.length === 0 ? [] : [element("div", `fact ${name}s`, element("span", "muted", word(name)), element("div", "", ...chips))]);
    const chips = (uses, moment, chip) => uses.slice(0, MOST_CHIPS).flatMap((use) => (useText(use, moment) ? [chip(useText(use, moment), use)] : []));
    const reads = chips(step.reads, startOf(current), (text, use) => button("chip read", text, word("origin"), () => follow(originOf(use, current - 1))));
    const results = step.results.slice(-MOST_CHIPS).map((from) =>
      button("chip read", `${steps[from].function}(…) = ${valueText(parseValue(steps[from].result), 40)}`, word("origin"), () => follow(from)));
    const isInSight = ({ variable }) => step.changed.length === 0 || step.changed.includes(variable);
    const place = word("line", step.line) + (step.function && ` · ${step.function}`);
    part(".facts").replaceChildren(
      element("div", "name", element("span", "count", word("step", current + 1, steps.length)), element("b", "", place),
        ...jumps([word("lastVisit"), word("nextVisit")], ({ line }) => line === step.line)),
      ...row("read", [...reads, ...results]),
      ...row("wrote", chips(step.writes.filter(isInSight), endOf(current), (text) => element("span", "chip written", text))),
      ...row("printed", step.printed ? [element("span", "chip written", valueText(letterOf(step.printed)))] : []),
      ...row("returned", step.result ? [element("span", "chip written", valueText(parseValue(step.result)))] : []),
      ...row("cause", step.cause < 0 ? [] : [button("chip", word("line", steps[step.cause].line), "", () => follow(step.cause))]));
    part(".undo").hidden = trail.length === 0;
  }

  function drawCalls() {
    const MOST_CALLS = 10;
    const places = []; // The step that each call is at, the innermost first.
    for (let at = current; at >= 0 && steps[at].call !== 0; at = steps[entryOf.get(steps[at].call)].cause) places.push(at);
    const items = places.slice(0, MOST_CALLS).map((at) => {
      const entry = entryOf.get(steps[at].call);
      const given = steps[entry].changed.map((number) => variables[number]).filter(({ name }) => name !== "this" && name !== "self")
        .map((variable) => `${variable.name}=${valueText(variable.at(endOf(entry))?.value ?? UNKNOWN, 16)}`);
      return element("li", "", button("chip", `${steps[at].function}(${given.join(", ")})`, "", () => follow(entry)), element("span", "muted", word("line", steps[at].line)));
    });
    const rest = places.length > MOST_CALLS ? [element("li", "muted", word("more", places.length - MOST_CALLS))] : [];
    part(".calls").hidden = places.length === 0 || (places.length === 1 && steps[current].function === "main");
    part(".calls ol").replaceChildren(...items, ...rest);
  }

  function drawOutput() {
    const MOST_PIECES = 300;
    const pieces = [];
    for (let at = current; at >= 0 && pieces.length < MOST_PIECES; at--) {
      const { printed } = steps[at];
      if (!printed) continue;
      const [, before, wrong] = data.wrong?.[0] === at ? data.wrong : [];
      const texts = wrong ? [before, element("mark", "", wrong), printed.slice(before.length + wrong.length)] : [printed];
      pieces.unshift(Object.assign(element("span", at === current ? "fresh" : "", ...texts), { title: word("origin"), onclick: () => follow(at) }));
    }
    part(".printed").replaceChildren(...(pieces.length === MOST_PIECES ? ["…"] : []), ...pieces);
    reveal(part(".printed .fresh mark") ?? pieces.at(-1), part(".printed"));
  }

  /** Scrolls `box`, and never the page, until `inner` is in view. */
  function reveal(inner, box) {
    if (!inner) return;
    const [own, outer] = [inner, box].map((each) => each.getBoundingClientRect());
    if (own.top < outer.top || own.bottom > outer.bottom) box.scrollTop += own.top - outer.top - outer.height / 2;
    if (box.matches(".grid") && (own.left < outer.left || own.right > outer.right)) box.scrollLeft += own.left - outer.left - outer.width / 2;
  }

  function draw(step) {
    // What is drawn anew loses the focus, which a reader with a keyboard needs on the same button.
    const focused = walk.contains(document.activeElement) && document.activeElement.getAttribute("aria-label");
    current = step;
    part(".now")?.classList.remove("now");
    lines[steps[step].line - 1]?.classList.add("now");
    drawFacts();
    drawVariables();
    drawCalls();
    drawOutput();
    reveal(part(".now"), part(".listing"));
    [...walk.querySelectorAll(".jump")].find((each) => each.getAttribute("aria-label") === focused)?.focus({ preventScroll: true });
    return part(".count").textContent;
  }

  const go = frame(walk, { start: data.start, delay: 800, draw, stepBeingRead: () => current });
  part(".undo").onclick = () => go(trail.pop());
  for (const landmark of walk.querySelectorAll("[data-step]")) landmark.onclick = () => go(Number(landmark.dataset.step));
  lines.forEach((line, index) => {
    const isHere = (step) => step.line === index + 1;
    line.onclick = () => {
      if (!getSelection().isCollapsed) return;
      go(find(current + 1, 1, isHere) ?? find(0, 1, isHere) ?? current);
      part(".next").focus({ preventScroll: true }); // In the listing, the arrow keys would scroll.
    };
  });
}
