import { t } from "../core/i18n.js";
import { stored, storedForTab } from "../core/store.js";
import { Shelf } from "../core/work.js";

/** `rounds` are levels of the endless game, the latest first: `{madeWith, level, number, moves}`. */
export const endless = stored("wheel", { rounds: [] });

/** `at` is the `{work, level, page}` of the pack that is looked at. */
export const wheel = storedForTab("wheel", { pane: "play", at: {}, answers: false, more: false });

/**
 * `file` is the stored pack. A planned one also has its `seed`, its notes and the `inputs` of its
 * plan. `moves` has the player's state by level number, and `look` the exports' title and language.
 */
export const packs = new Shelf("packs", {
  view: "wheel",
  untitled: (number) => t("Pack {number}", { number }),
  state: { file: null, seed: null, notes: [], inputs: null, look: {} },
  aside: { moves: {} },
});

/** The gallery's page of the pack in hand, and its level in play, or 0 for the endless game. */
export function place() {
  const { id, state } = packs.current;
  return { level: 0, page: 0, ...(wheel.at.work === id && state.file && wheel.at) };
}

export function moveTo(fields) {
  wheel.at = { ...place(), work: packs.current.id, ...fields };
}

/** None for a level that was replaced after they were made. */
export function movesAt(number, { letters }) {
  const moves = packs.current.aside.moves[number];
  return (moves?.letters ?? letters) === letters ? moves : undefined;
}
