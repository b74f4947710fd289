// Which words each view works with. A choice is a language's code, a built-in list's name, or
// `file:NAME`. Work belongs to a choice's identity, however the list is read or what joins it.

import { languageName } from "/player/phrases.js";
import { info } from "./api.js";
import { given, live, options } from "./controls.js";
import { fill, h } from "./dom.js";
import { LABELS, lang, t } from "./i18n.js";
import { changeDetector, stored } from "./store.js";

const codes = [...new Set(info.lists.map((list) => list.lang))];
export const LANGUAGES = codes.sort((a, b) => languageName(a, lang).localeCompare(languageName(b, lang), lang));

// A view starts in the page's language, but pangrams need one with a grammar.
const first = (view) => (LANGUAGES.includes(lang) ? lang : info.default_langs[view]);
const FIRST = { words: first("words"), wheel: first("wheel"), bag: first("bag"), pangram: info.default_langs.pangram };
const VIEWS = Object.keys(FIRST);
/**
 * Each of `files` is `{id, name, size, reading}`, where `reading` overrides the reader's guesses.
 * `also` has the choices that are merged into a list, by its identity.
 */
export const lists = stored("lists", { ...FIRST, files: [], also: {}, forbidden: [], forbid_forms: false, family_safe: false });
// Saved at once, so that switching the page's language does not switch a game's.
for (const view of VIEWS) lists[view] = isListed(lists[view]) ? lists[view] : FIRST[view];

export function choiceOfFile({ name }) {
  return `file:${name}`;
}

export function fileOf(choice) {
  return lists.files.find((file) => choiceOfFile(file) === choice);
}

/** A built-in list is one with its language. A file is its name, so a new version keeps its work. */
export function identityOf(choice) {
  return builtIn(choice)?.lang ?? choice;
}

export function isListed(choice) {
  return LANGUAGES.includes(identityOf(choice)) || Boolean(fileOf(choice));
}

export function listName(choice) {
  return LANGUAGES.includes(choice) ? languageName(choice, lang) : (fileOf(choice)?.name ?? choice);
}

/** The choices that are merged into this one. */
export function alsoOf(choice) {
  return (lists.also[identityOf(choice)] ?? []).filter((other) => other !== choice && isListed(other));
}

export function setAlso(choice, others) {
  lists.also = { ...lists.also, [identityOf(choice)]: others };
}

export function sourceOfFile({ id, reading }) {
  const { rewrite, ...rest } = given(reading);
  return { file: id, ...rest, ...(rewrite && { rewrite: rewrite.split(/\s+/) }) };
}

/** The `words` of a request, without the forbidden words. */
export function listOf(view) {
  const [choice, file] = [lists[view], fileOf(lists[view])];
  const source = file ? sourceOfFile(file) : builtIn(choice) ? { list: choice } : { lang: isListed(choice) ? choice : FIRST[view] };
  const also = alsoOf(choice).map((other) => (fileOf(other) ? sourceOfFile(fileOf(other)) : other));
  return { ...source, ...(also.length > 0 && { also }) };
}

export function wordsOf(view) {
  const { forbidden, forbid_forms, family_safe } = lists;
  return { ...listOf(view), forbidden, forbid_forms: forbid_forms && forbidden.length > 0, family_safe };
}

export function chooseEverywhere(choice) {
  for (const view of VIEWS) lists[view] = choice;
}

/** Adds a file, or replaces the one of its name. */
export function putFile(file) {
  const old = fileOf(choiceOfFile(file));
  lists.files = old ? lists.files.map((each) => (each === old ? file : each)) : [...lists.files, file];
}

/** Its work stays stored, and comes back with a file of the same name. */
export function removeFile(file) {
  for (const view of VIEWS) if (lists[view] === choiceOfFile(file)) lists[view] = FIRST[view];
  lists.files = lists.files.filter(({ name }) => name !== file.name);
}

export function setForbidden(word, isForbidden) {
  const others = lists.forbidden.filter((other) => other !== word);
  lists.forbidden = isForbidden ? [...others, word] : others;
}

/** Lets one view use another list than the rest. */
export function listSelect(view) {
  const select = h("select", { name: "list", onchange: () => (lists[view] = select.value) });
  const hasChanged = changeDetector();
  const named = (choice) => [choice, [choice, ...alsoOf(choice)].map(listName).join(" + ")];
  const show = () => {
    const groups = [
      [t("Your files"), lists.files.map(choiceOfFile).map(named)],
      [t("Languages"), LANGUAGES.map(named)],
      [t("One list for every job"), info.lists.map(({ name }) => named(name))],
    ];
    if (!hasChanged([groups, lists[view]])) return;
    fill(select, groups.map(([label, choices]) => choices.length > 0 && h("optgroup", { label }, options(choices, lists[view]))));
  };
  return h("label.list-select", h("span", LABELS.words), live(select, show));
}

function builtIn(choice) {
  return info.lists.find(({ name }) => name === choice);
}
