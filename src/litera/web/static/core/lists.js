// Which words each view works with. A choice is a language, a built-in list's name or a file's id.

import { languageName } from "/player/phrases.js";
import { info } from "./api.js";
import { given, options } from "./controls.js";
import { fill, h } from "./dom.js";
import { LABELS, lang } from "./i18n.js";
import { stored, update, watch } from "./store.js";

export const LANGUAGES = [...new Set(info.lists.map((list) => list.lang))];

// A view starts in the page's language, but pangrams need one with a grammar.
const first = (view) => (LANGUAGES.includes(lang) ? lang : info.default_langs[view]);
const FIRST = { words: first("words"), wheel: first("wheel"), bag: first("bag"), pangram: info.default_langs.pangram };
const VIEWS = Object.keys(FIRST);
/** Each of `files` is `{id, name, size, reading}`, where `reading` overrides the reader's guesses. */
export const lists = stored("lists", { ...FIRST, files: [], forbidden: [] });
// Saved at once, so that switching the page's language does not switch a game's.
update(lists, Object.fromEntries(VIEWS.map((view) => [view, lists[view]])));

export function chosenFile(view) {
  return lists.files.find((file) => file.id === lists[view]);
}

/** The `words` of a request, without the forbidden words. */
export function listOf(view) {
  const [choice, file] = [lists[view], chosenFile(view)];
  if (file) return { file: file.id, ...given(file.reading) };
  if (info.lists.some((list) => list.name === choice)) return { list: choice };
  return { lang: LANGUAGES.includes(choice) ? choice : FIRST[view] };
}

export function wordsOf(view) {
  return { ...listOf(view), forbidden: lists.forbidden };
}

export function chooseEverywhere(choice) {
  update(lists, Object.fromEntries(VIEWS.map((view) => [view, choice])));
}

export function removeFile(id) {
  for (const view of VIEWS) if (lists[view] === id) lists[view] = FIRST[view];
  lists.files = lists.files.filter((file) => file.id !== id);
}

export function setForbidden(word, isForbidden) {
  const others = lists.forbidden.filter((other) => other !== word);
  lists.forbidden = isForbidden ? [...others, word] : others;
}

/** Lets one view use another list than the rest. */
export function listSelect(view) {
  const select = h("select", { name: "list", onchange: () => (lists[view] = select.value) });
  const show = () => {
    const choices = [
      ...LANGUAGES.map((code) => [code, languageName(code, lang)]),
      ...info.lists.map(({ name }) => [name, name]),
      ...lists.files.map(({ id, name }) => [id, name]),
    ];
    fill(select, options(choices, lists[view]));
  };
  watch(lists, show);
  show();
  return h("label.list-select", h("span", LABELS.words), select);
}
