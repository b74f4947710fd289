import { given } from "../core/controls.js";
import { t } from "../core/i18n.js";
import { wordsOf } from "../core/lists.js";
import { storedForTab } from "../core/store.js";
import { Shelf } from "../core/work.js";

/**
 * `pieces` are the pinned text as it was written, each a `{text, words}` between two spaces.
 * One that `isComposed` comes from a sentence that Litera wrote.
 * `isSentence` says that they are one of the offered sentences. `settings` are those of the search.
 * `letters` stand in for the alphabet, and `finish` is a sentence to find other endings for.
 * `withForms` are those of the `banned` words whose other forms are banned too.
 */
export const boards = new Shelf("boards", {
  view: "pangram",
  untitled: (number) => t("Pangram {number}", { number }),
  state: { pieces: [], isSentence: false, banned: [], withForms: [], settings: {}, letters: null, finish: "" },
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
  boards.current.change({ pieces, isSentence, banned, finish: "" });
}

/** By its place among the `shown` pieces, since a word may stand twice. A second click finds them changed. */
export function takeOff(place, shown) {
  if (JSON.stringify(shown) === JSON.stringify(board().pieces)) setPieces(shown.filter((_, other) => other !== place));
}

export function setBanned(word, isBanned) {
  const { banned, withForms } = board();
  const [others, otherForms] = [banned, withForms].map((words) => words.filter((other) => other !== word));
  boards.current.change({ banned: isBanned ? [...others, word] : others, withForms: otherForms });
}

export function banForms(word) {
  boards.current.change({ withForms: [...board().withForms, word] });
}

/** What is on the board and in its field leaves both, and is searched for other endings. */
export function finishOtherwise() {
  const { text, draft } = board();
  boards.current.change({ pieces: [], isSentence: false, finish: `${text} ${draft}`.trim() });
  setDraft("");
}

export function searchRequest() {
  const { pinned, banned, withForms, settings, letters } = board();
  const { filter, top_words, style, ...rest } = given(settings);
  const bans = { without: banned, without_forms: withForms.filter((word) => banned.includes(word)) };
  const constraints = { ...rest, ...bans, with_words: pinned, letters };
  return { words: wordsOf("pangram"), ranking: { filter, top_words }, style, constraints, own_words: !letters };
}
