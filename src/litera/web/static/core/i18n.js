// The page's language, and what the server's catalogue has in it.

import { translator } from "/player/phrases.js";
import { storedForTab } from "./store.js";

export const page = storedForTab("page", { lang: "", theme: "", view: "" });

const wanted = new URLSearchParams({ lang: page.lang || navigator.language });
/** `labels` name the settings, `value_labels` their values, and `player` is the level player's part. */
export const texts = await (await fetch(`/api/page?${wanted}`)).json();
export const { lang, labels: LABELS, value_labels: VALUE_LABELS } = texts;
export const { t, tc } = translator(lang, texts.phrases);

export function number(value, decimals = 0, options = {}) {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return value.toLocaleString(lang, { ...digits, ...options }).replace("-", "−");
}

export function percent(share, decimals = 0, options = {}) {
  return number(share, decimals, { style: "percent", ...options });
}
