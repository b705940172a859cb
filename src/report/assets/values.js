// The values of a run: their notation (see steps/value.hpp), and their history (see steps/history.hpp).

/** A word is {raw}, a text also has `text`, and any other value has {tag, items, leftOut, filler}. */
function parseValue(raw) {
  const token = /"(?:\\.|[^"\\])*"|[^,[\]]*/y;
  let at = 0;
  const word = () => {
    token.lastIndex = at;
    const [found] = token.exec(raw);
    at += found.length;
    return found;
  };
  const value = () => {
    const start = at;
    if (raw[at] !== "[") {
      const found = word();
      return found.startsWith('"') ? { raw: found, text: JSON.parse(found) } : { raw: found };
    }
    at++;
    const compound = { tag: word(), items: [], leftOut: 0 };
    while (raw[at++] === ",") compound.items.push(value());
    if (compound.items.at(-1)?.tag === "more") {
      const [count, filler] = compound.items.pop().items;
      Object.assign(compound, { leftOut: Number(count.raw), filler });
    }
    return Object.assign(compound, { raw: raw.slice(start, at) });
  };
  return value();
}

const UNKNOWN = { raw: "?" };
const isObject = (value) => value.tag?.startsWith(".");
const hasKeys = (value) => value.tag === "map" || isObject(value);
const hasValue = (value) => value.raw !== "?" && value.raw !== "" && !(isObject(value) && value.items.length === 0);
const isNothing = (value) => value.raw === "null" || value.raw === "None";
const letterOf = (text) => ({ raw: JSON.stringify(text), text });
const lengthOf = (value) => value.text?.length ?? value.items.length + value.leftOut;

function itemAt(value, key) {
  if (value.text?.[key] !== undefined) return letterOf(value.text[key]);
  if (!value.items) return UNKNOWN;
  if (hasKeys(value)) return value.items.find((entry) => entry.items?.[0].raw === key)?.items[1] ?? UNKNOWN;
  return value.items[key] ?? (key >= 0 && key < lengthOf(value) && value.filler ? value.filler : UNKNOWN);
}

/** An object's members: its links to others of its class, and the rest. A link that leads back is left out. */
function membersOf(object) {
  const members = object.items.map(({ items: [key, value] }) => ({ key, value })).filter(({ value }) => value.raw !== "^");
  const isLink = ({ value }) => isNothing(value) || value.tag === object.tag || value.tag === "more";
  return { links: members.filter(isLink), others: members.filter((member) => !isLink(member)) };
}

/** As a learner would write it, in about `room` letters. */
function valueText(value, room = 60) {
  if (value.tag === "more") return "…";
  if (!value.items) {
    const text = value.text === undefined ? value.raw : JSON.stringify(value.text);
    return text.length > room + 8 ? `${text.slice(0, Math.max(room, 8))}…` : text;
  }
  const [open, close] = value.tag === "" || isObject(value) ? "()" : value.tag === "map" || value.tag === "set" ? "{}" : "[]";
  const parts = [];
  for (const item of value.filler ? [...value.items, value.filler] : value.items) {
    if (room <= 0) return `${open}${[...parts, "…"].join(", ")}${close}`;
    const name = !hasKeys(value) ? "" : isObject(value) ? `${item.items[0].text}=` : `${valueText(item.items[0], room)}: `;
    parts.push(name + valueText(hasKeys(value) ? item.items.at(-1) : item, room - name.length - 2));
    room -= parts.at(-1).length + 2;
  }
  return `${open}${parts.join(", ")}${value.leftOut > 0 ? ", …" : ""}${close}`;
}

class Variable {
  static SAVED_EVERY = 128;

  constructor([name, function_, versions], number) {
    Object.assign(this, { name, function: function_, versions, number, saved: [""] });
  }

  /** The text after the first `count` versions. Some are saved on the way, so that any step is near one. */
  textAfter(count) {
    const place = Math.min(Math.floor(count / Variable.SAVED_EVERY), this.saved.length - 1);
    let text = this.saved[place];
    for (let done = place * Variable.SAVED_EVERY; done < count; ) {
      for (const [offset, length, added] of this.versions[done++][1]) text = text.slice(0, offset) + added + text.slice(offset + length);
      if (done % Variable.SAVED_EVERY === 0) this.saved[done / Variable.SAVED_EVERY] = text;
    }
    return text;
  }

  /** {value, call, owner}, or null where it is out of scope or has no value. */
  at(moment) {
    let [count, high] = [0, this.versions.length];
    while (count < high) {
      const middle = (count + high) >> 1;
      if (this.versions[middle][0] <= moment) count = middle + 1;
      else high = middle;
    }
    const [, , call, owner] = this.versions[count - 1] ?? [];
    const value = call === undefined ? UNKNOWN : parseValue(this.textAfter(count));
    return hasValue(value) ? { value, call, owner } : null;
  }
}
