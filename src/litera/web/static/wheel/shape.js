// The settings of the endless game.

import { info } from "../core/api.js";
import { disclosure, given, live, numberField } from "../core/controls.js";
import { h } from "../core/dom.js";
import { percent, t } from "../core/i18n.js";
import { slider } from "../core/sliders.js";
import { stored } from "../core/store.js";
import { wheel } from "./state.js";

const NUMBERS = ["min_words", "max_words", "max_rows", "max_cols", "attempts", "swap_cycles"];
const SLID = ["min_letters", "max_letters", "min_word_length", "max_repeat_share"];
const SMALL_WHEEL = { max_letters: 6, min_word_length: 3 };
// Wheels are drawn blindly here, so they spell only this share of what a planned one does.
const BLIND_SHARE = 0.75;
const PATIENT_ATTEMPTS = 2000;
/** Unless another number is set. The library's 100 often fail on a list of a thousand words. */
export const ATTEMPTS = 5000;
// On a phone the wheel leaves little height. The screen is asked, since the window's size may change.
const FOR_THE_SCREEN = Math.min(screen.width, screen.height) < 600 && { max_rows: 9 };

const levelSettings = stored("level", Object.fromEntries([...NUMBERS, ...SLID].map((name) => [name, null])));

/** What was set, and for the rest what suits it: a small wheel seldom spells the usual words. */
export function chosenSettings() {
  /** @type {Record<string, number>} */
  const chosen = { ...FOR_THE_SCREEN, ...given(levelSettings) };
  const letters = chosen.max_letters ?? info.defaults.level.max_letters;
  if (letters <= SMALL_WHEEL.max_letters) chosen.min_word_length ??= SMALL_WHEEL.min_word_length;
  const spare = Math.max(0, letters - (chosen.min_word_length ?? info.defaults.level.min_word_length));
  const words = Math.round(BLIND_SHARE * (info.defaults.plan.words_by_spare_tiles[spare] ?? Infinity));
  if (words >= info.defaults.level.min_words) return chosen;
  return { min_words: Math.min(words, chosen.max_words ?? Infinity), attempts: PATIENT_ATTEMPTS, ...chosen };
}

export function levelFields() {
  const usual = () => ({ ...info.defaults.level, attempts: ATTEMPTS, ...chosenSettings() });
  const numbers = NUMBERS.map((name) => numberField(levelSettings, name, { min: 1 }));
  const showUsual = () => numbers.forEach(({ input }) => (input.placeholder = usual()[input.name] ?? ""));
  return [
    slider(levelSettings, ["min_letters", "max_letters"], { label: t("Letters on the wheel"), min: 3, max: info.max_wheel_tiles, usual }),
    slider(levelSettings, ["min_word_length"], { min: 2, max: 7, usual }),
    slider(levelSettings, ["max_repeat_share"], { min: 0, max: 1, step: 0.05, usual, format: percent }),
    live(h("div.fields", numbers.slice(0, 2)), showUsual),
    disclosure(wheel, "more", t("More settings"), h("div.fields", numbers.slice(2))),
  ];
}
