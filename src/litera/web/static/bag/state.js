import { VALUE_LABELS, t } from "../core/i18n.js";
import { storedForTab } from "../core/store.js";
import { Shelf } from "../core/work.js";

/**
 * `settings` design a bag. Over that lie the `tuned` numbers, for as long as the settings are those
 * that they were taken `with`, and over those the `counts` and `values` that were typed. `compare`
 * may be the id of `file`.
 */
export const bags = new Shelf("bags", {
  view: "bag",
  untitled: (number) => t("Bag {number}", { number }),
  state: { settings: {}, tuned: null, counts: {}, values: {}, compare: "classic", file: null },
  aside: { simulation: null, tuning: null, study: null },
});

export const bagPane = storedForTab("bag", { format: "json", more: innerWidth > 980, players: false });

export function tunedOf({ tuned, settings }) {
  return tuned?.with === JSON.stringify(settings) ? tuned : null;
}

/** The bag that is shown, played and saved. Numbers for letters that the list lacks wait unused. */
export function finishedBag(designed, state) {
  const numberOf = (kind, letter) => state[kind][letter] ?? tunedOf(state)?.[kind][letter];
  const tiles = designed.tiles.map(({ letter, count, value }) => ({
    letter,
    count: numberOf("counts", letter) ?? count,
    value: numberOf("values", letter) ?? value,
  }));
  // An infinite bag draws by the frequencies, which other counts would contradict.
  const hasItsCounts = tiles.every(({ count }, n) => count === designed.tiles[n].count);
  return { ...designed, tiles: hasItsCounts ? tiles.map((tile, n) => ({ ...designed.tiles[n], ...tile })) : tiles };
}

/** The name of a preset bag or of preset rules; any other stays as it is. */
export function bagName(name) {
  return Object.hasOwn(VALUE_LABELS.rules, name) ? VALUE_LABELS.rules[name] : name;
}

export function totals({ tiles, blanks }) {
  const sum = (of) => tiles.reduce((total, tile) => total + of(tile), 0);
  return { tiles: sum(({ count }) => count), blanks, points: sum(({ count, value }) => count * value) };
}
