import { t } from "../core/i18n.js";
import { setForbidden } from "../core/lists.js";
import { stored, storedForTab } from "../core/store.js";
import { Shelf } from "../core/work.js";

/** `rounds` are levels of the endless game, the latest first: `{madeWith, level, number, moves}`. */
export const endless = stored("wheel", { rounds: [] });

/** `at` is the `{work, level, page, opened}` of the pack that is looked at, and `part` the editor's tab. */
export const wheel = storedForTab("wheel", { pane: "play", part: "levels", at: {}, answers: false, more: false });

/**
 * `file` is the stored pack. A planned one also has its `seed`, its notes and the `inputs` of its
 * plan, and the works to `avoid`. `told` is the account of the last change, `accepted` and `forbade`
 * are the words that its review let in and forbade, and `limits` the settings for changed levels.
 * `moves` has the player's state by level number, and `look` the exports' title and language.
 */
export const packs = new Shelf("packs", {
  view: "wheel",
  untitled: (number) => t("Pack {number}", { number }),
  state: { file: null, seed: null, notes: [], inputs: null, look: {}, avoid: [], told: null, accepted: [], forbade: [], limits: {} },
  aside: { moves: {} },
  // The forbidden words are shared by all work, so undo must lift a ban there too.
  onStep(before, after) {
    for (const word of before.forbade.slice(after.forbade.length)) setForbidden(word, false);
    for (const word of after.forbade.slice(before.forbade.length)) setForbidden(word, true);
  },
});

/** The gallery's `page` of the pack in hand, its `level` in play and the one `opened` in the editor; 0 is none. */
export function place() {
  const { id, state } = packs.current;
  return { level: 0, page: 0, opened: 0, ...(wheel.at.work === id && state.file && wheel.at) };
}

export function moveTo(fields) {
  wheel.at = { ...place(), work: packs.current.id, ...fields };
}

/** None for a level that was changed after they were made. */
export function movesAt(number, { letters, rows }) {
  const moves = packs.current.aside.moves[number];
  return (moves?.letters ?? letters) === letters && (moves?.grid ?? rows.join()) === rows.join() ? moves : undefined;
}

/** A new pack goes beside the others. Two tabs may bring the same one. */
export function adopt(state, entry) {
  const known = packs.all.find((pack) => pack.list === entry.list && pack.state.file?.id === state.file.id);
  if (known) packs.open(known);
  else packs.add(state, entry);
  scrollTo(0, 0);
}

/** Shows a level in the editor. */
export function openLevel(number) {
  moveTo({ opened: number });
  Object.assign(wheel, { pane: "pack", part: "levels" });
}
