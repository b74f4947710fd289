import { VALUE_LABELS } from "../core/i18n.js";
import { listOf } from "../core/lists.js";
import { stored } from "../core/store.js";

const SETTINGS = ["min_length", "max_length", "tiles", "blanks", "min_count", "method", "values"];

export const designSettings = stored("design", Object.fromEntries(SETTINGS.map((name) => [name, null])));

/** `edits` has the `{counts, values}` set by hand, for each word list, since alphabets differ. */
export const bag = stored("bag", { compare: "classic", file: null, edits: {}, format: "json", more: innerWidth > 980 });

export function editsOf() {
  return bag.edits[listKey()] ?? { counts: {}, values: {} };
}

export function setEdits(edits) {
  bag.edits = { ...bag.edits, [listKey()]: edits };
}

/** The name of a preset bag or of preset rules; any other stays as it is. */
export function bagName(name) {
  return Object.hasOwn(VALUE_LABELS.rules, name) ? VALUE_LABELS.rules[name] : name;
}

export function totals({ tiles, blanks }) {
  const sum = (of) => tiles.reduce((total, tile) => total + of(tile), 0);
  return { tiles: sum(({ count }) => count), blanks, points: sum(({ count, value }) => count * value) };
}

function listKey() {
  return JSON.stringify(listOf("bag"));
}
