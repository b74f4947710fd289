// English and Russian. Each module keeps its own phrases, in pairs.

import { stored } from "./store.js";

export const page = stored("page", { lang: "", theme: "", view: "" });
export const lang = (page.lang || navigator.language).startsWith("ru") ? "ru" : "en";

/** From `{key: [English, Russian]}` to `{key: the page's}`. */
export function translated(pairs) {
  const side = lang === "ru" ? 1 : 0;
  return Object.fromEntries(Object.entries(pairs).map(([key, pair]) => [key, pair[side]]));
}

export function number(value, decimals = 0, options = {}) {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return value.toLocaleString(lang, { ...digits, ...options }).replace("-", "−");
}

export function percent(share, decimals = 0, options = {}) {
  return number(share, decimals, { style: "percent", ...options });
}

/** `counted(2, "word", "words")`, or `counted(2, "слово", "слова", "слов")`. */
export function counted(count, one, few, many = few) {
  const form = { one, few }[new Intl.PluralRules(lang).select(count)] ?? many;
  return `${number(count)} ${form}`;
}

export function languageName(code) {
  const name = new Intl.DisplayNames(lang, { type: "language" }).of(code);
  return name[0].toUpperCase() + name.slice(1);
}
