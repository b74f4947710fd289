import { given } from "../core/controls.js";
import { t } from "../core/i18n.js";
import { wordsOf } from "../core/lists.js";
import { storedForTab } from "../core/store.js";
import { Shelf } from "../core/work.js";

/**
 * `pieces` are the pinned text as it was written, each a `{text, words}` between two spaces.
 * `isSentence` says that they are one of the offered sentences. `settings` are those of the search.
 */
export const boards = new Shelf("boards", {
  view: "pangram",
  untitled: (number) => t("Pangram {number}", { number }),
  state: { pieces: [], isSentence: false, banned: [], settings: {} },
  aside: { draft: "" },
});

export const pangram = storedForTab("pangram", { more: false, pane: "suggest" });

/** The board in hand, with its `pinned` words and their `text`. */
export function board() {
  const { state, aside } = boards.current;
  const [pinned, text] = [state.pieces.flatMap(({ words }) => words), state.pieces.map(({ text }) => text).join(" ")];
  return { ...state, pinned, text, draft: aside.draft };
}

export function setDraft(draft) {
  boards.current.aside.draft = draft;
}

/** Pinning a banned word lifts its ban. */
export function setPieces(pieces, isSentence = false) {
  const banned = board().banned.filter((word) => !pieces.some(({ words }) => words.includes(word)));
  boards.current.change({ pieces, isSentence, banned });
}

export function takeOff(piece) {
  setPieces(board().pieces.filter(({ text }) => text !== piece.text));
}

export function setBanned(word, isBanned) {
  const others = board().banned.filter((other) => other !== word);
  boards.current.change({ banned: isBanned ? [...others, word] : others });
}

export function searchRequest() {
  const { pinned, banned, settings } = board();
  const { filter, style, ...constraints } = given(settings);
  return { words: wordsOf("pangram"), ranking: { filter }, style, constraints: { ...constraints, with_words: pinned, without: banned } };
}
