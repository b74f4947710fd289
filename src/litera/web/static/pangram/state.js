import { given } from "../core/controls.js";
import { listOf, wordsOf } from "../core/lists.js";
import { stored } from "../core/store.js";

/** `boards` has the `{pinned, banned, draft}` of each word list, since alphabets differ. */
export const pangram = stored("pangram", { boards: {}, more: false, pane: "suggest" });
export const constraints = stored("constraints", { spare: null, max_words: null, min_word_length: null });
export const ranking = stored("ranking", { filter: null });

export function board() {
  return { pinned: [], banned: [], draft: "", ...pangram.boards[JSON.stringify(listOf("pangram"))] };
}

export function change(fields) {
  pangram.boards = { ...pangram.boards, [JSON.stringify(listOf("pangram"))]: { ...board(), ...fields } };
}

/** Pinning a banned word lifts its ban. */
export function setPinned(pinned, draft = "") {
  change({ pinned, draft, banned: board().banned.filter((word) => !pinned.includes(word)) });
}

export function setBanned(word, isBanned) {
  const others = board().banned.filter((other) => other !== word);
  change({ banned: isBanned ? [...others, word] : others });
}

export function searchRequest() {
  const { pinned, banned } = board();
  const wanted = { ...given(constraints), with_words: pinned, without: banned };
  return { words: wordsOf("pangram"), ranking: given(ranking), constraints: wanted };
}
