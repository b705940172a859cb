// Draws a value as what it stands for: an array, a table, a stack, a chain or a tree.

/** Texts among `children` stay text. */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * `scene` tells about the variable that is drawn: `word(name, ...values)`; `mark(element, path)`, which makes it a
 * cell; `pointers(path, level)`, the variables that index the list there, as [name, index]; `reach(path, level)`, the
 * number of items that the run ever touches there; and `isHeap`.
 */
class Picture {
  static MOST_CELLS = 200;
  static MOST_TREE_NODES = 31;

  constructor(scene) {
    this.scene = scene;
  }

  draw(value, path = []) {
    if (value.text?.length > 1 && this.scene.reach(path, 0) > 0) return this.array(value, path);
    if (!value.items || value.tag === "" || value.tag === "more") return this.cell(value, path);
    if (isObject(value)) return this.object(value, path);
    if (lengthOf(value) === 0) return this.scene.mark(element("span", "cell empty", this.scene.word("empty")), path);
    if (value.tag === "map") return this.rows(value, value.items.map(({ items }) => [items[0].raw, valueText(items[0], 20), items.at(-1)]), path);
    const isHeap = value.tag === "heap" || (this.scene.isHeap && path.length === 0);
    if (isHeap && value.items.length <= Picture.MOST_TREE_NODES && !value.leftOut) return this.tree(this.heapNode(value, 0, path));
    const items = this.shownItems(value, path);
    const isRow = (item) => item.tag === "list" || (item.text !== undefined && this.scene.reach(path, 1) > 0);
    if (value.tag !== "list" || !items.some(isRow)) return this.array(value, path);
    const isFlat = (row) => row.text !== undefined || (row.items && ![...row.items, row.filler].some((item) => item?.tag === "list"));
    if (items.every((row) => isFlat(row) || !row.items)) return this.table(value, items, path);
    return this.rows(value, items.map((item, index) => [String(index), String(index), item]), path);
  }

  cell(value, path, isBare = false) {
    const text = isBare && value.text !== undefined && /^\S+$/.test(value.text) ? value.text.slice(0, 40) : valueText(value, path.length ? 30 : 200);
    return this.scene.mark(element("span", "cell", text), path);
  }

  /** A large array is shown as far as it is in use, and one item more. */
  shownCount(value, path, level) {
    const wanted = value.filler ? Math.max(value.items.length, this.scene.reach(path, level)) + 1 : lengthOf(value) - (value.leftOut ?? 0);
    return Math.min(wanted, lengthOf(value), value.filler ? Math.max(value.items.length + 1, Picture.MOST_CELLS) : Infinity);
  }

  shownItems(value, path) {
    return Array.from({ length: this.shownCount(value, path, 0) }, (_, index) => itemAt(value, index));
  }

  rest(value, shown) {
    return shown < lengthOf(value) ? [element("span", "rest", this.scene.word("more", lengthOf(value) - shown))] : [];
  }

  pointerNames(pointers, index) {
    return pointers.filter(([, at]) => at === index).map(([name]) => name).join(" ");
  }

  array(value, path) {
    const items = this.shownItems(value, path);
    const last = lengthOf(value) - 1;
    const hasPlaces = value.tag === "list" || value.text !== undefined;
    const ends = { stack: [["top", last]], heap: [["top", 0]], queue: [["front", 0], ["back", last]], deque: [["front", 0], ["back", last]] };
    const pointers = [...(ends[value.tag] ?? []).map(([name, at]) => [this.scene.word(name), at]), ...this.scene.pointers(path, 0)];
    const slot = (index, cell) => {
      const names = this.pointerNames(pointers, index);
      return element("span", "slot", element("span", "index", hasPlaces ? String(index) : ""), cell, element("span", "pointer", names && `↑${names}`));
    };
    const slots = items.map((item, index) => slot(index, this.cell(item, [...path, String(index)], true)));
    // An index just outside the list is often the fault.
    const outside = (index) => (this.pointerNames(pointers, index) ? [slot(index, element("span", "cell outside", "·"))] : []);
    return element("div", `array ${value.tag ?? ""}`, ...outside(-1), ...slots, ...(items.length > last ? outside(last + 1) : this.rest(value, items.length)));
  }

  table(value, rows, path) {
    const isList = (row) => row.items || row.text !== undefined;
    const width = Math.max(...rows.map((row) => (isList(row) ? this.shownCount(row, path, 1) : 1)));
    const heading = (level, index) => {
      const names = this.pointerNames(pointers[level], index);
      return element("th", "", element("span", "pointer", names && (level ? `${names}↓` : `${names}→`)), element("span", "index", String(index)));
    };
    const pointers = [0, 1].map((level) => this.scene.pointers(path, level));
    const columns = Array.from({ length: width }, (_, index) => index);
    const lines = rows.map((row, y) => {
      const cells = columns.map((x) => {
        const isKnown = isList(row) && x < lengthOf(row) && (x < this.shownCount(row, path, 1) || row.filler);
        const cell = isKnown ? [this.cell(itemAt(row, x), [...path, String(y), String(x)], true)] : [];
        return element("td", "", ...(isList(row) || x > 0 ? cell : [this.cell(row, [...path, String(y)])]));
      });
      return element("tr", "", heading(0, y), ...cells, element("td", "rest", isList(row) && lengthOf(row) > width ? "…" : ""));
    });
    const table = element("table", "", element("tr", "", element("th", ""), ...columns.map((x) => heading(1, x))), ...lines);
    return element("div", "grid", table, ...this.rest(value, rows.length));
  }

  /** `entries` are [key in a path, label, value]. */
  rows(value, entries, path) {
    const rows = entries.map(([key, label, item]) => element("div", "entry", element("span", "key", label), this.draw(item, [...path, key])));
    const isFlat = entries.every(([, , item]) => !item.items || item.tag === "");
    return element("div", isFlat ? "entries flat" : "entries", ...rows, ...this.rest(value, entries.length));
  }

  object(value, path) {
    const { links, others } = membersOf(value);
    const isNode = links.length > 0 && others.length > 0 && others.every((member) => !member.value.items);
    if (!isNode) return this.rows(value, value.items.map(({ items: [key, item] }) => [key.raw, key.text, item]), path);
    const isTree = (node) => isObject(node) && (membersOf(node).links.length > 1 || membersOf(node).links.some((link) => isTree(link.value)));
    return isTree(value) && !value.raw.includes("^") ? this.tree(this.treeNode(value, path)) : this.chain(value, path);
  }

  nodeCell(node, path) {
    if (!isObject(node)) return this.cell(node, path);
    const { others } = membersOf(node);
    return element("span", "node", ...others.map(({ key, value }) => this.cell(value, [...path, key.raw])));
  }

  chain(node, path) {
    const parts = [this.nodeCell(node, path)];
    while (isObject(node)) {
      const links = membersOf(node).links;
      if (links.filter((link) => !isNothing(link.value)).length > 1) return element("div", "chain", ...parts.slice(0, -1), this.tree(this.treeNode(node, path)));
      const link = links.find((each) => !isNothing(each.value)) ?? links[0];
      if (!link) return element("div", "chain", ...parts, element("span", "arrow", "↺"));
      [node, path] = [link.value, [...path, link.key.raw]];
      parts.push(this.scene.mark(element("span", "arrow", "→"), path), isNothing(node) ? element("span", "rest", node.raw) : this.nodeCell(node, path));
    }
    return element("div", "chain", ...parts);
  }

  /** {cell, children}, where a missing child is null. */
  treeNode(node, path) {
    const links = isObject(node) ? membersOf(node).links : [];
    return { cell: this.nodeCell(node, path), children: links.map(({ key, value }) => (isNothing(value) ? null : this.treeNode(value, [...path, key.raw]))) };
  }

  heapNode(heap, index, path) {
    if (index >= heap.items.length) return null;
    return { cell: this.cell(heap.items[index], [...path, String(index)]), children: [1, 2].map((side) => this.heapNode(heap, 2 * index + side, path)) };
  }

  tree(root) {
    const branch = (node) => {
      if (!node) return element("div", "branch", element("span", "rest", "·"));
      const below = node.children.some(Boolean) ? [element("div", "children", ...node.children.map(branch))] : [];
      return element("div", "branch", node.cell, ...below);
    };
    return element("div", "tree", branch(root));
  }
}
