// The settings of the endless game.

import { info } from "../core/api.js";
import { disclosure, given, numberField } from "../core/controls.js";
import { h } from "../core/dom.js";
import { percent, translated } from "../core/i18n.js";
import { slider } from "../core/sliders.js";
import { stored, watch } from "../core/store.js";
import { wheel } from "./state.js";

const t = translated({
  letters: ["Letters on the wheel", "Букв в круге"],
  more: ["More settings", "Другие настройки"],
});

const NUMBERS = ["min_words", "max_words", "max_rows", "max_cols", "attempts"];
const SLID = ["min_letters", "max_letters", "min_word_length", "max_repeat_share"];
const SMALL_WHEEL = { max_letters: 6, min_word_length: 3 };
// How many words a wheel can be counted on for, by the tiles that it has beyond the shortest word.
const WORDS_BY_SPARE_TILES = [1, 2, 4, 6];
const PATIENT_ATTEMPTS = 2000;
// On a phone the wheel leaves little height. The screen is asked, since the window's size may change.
const FOR_THE_SCREEN = Math.min(screen.width, screen.height) < 600 ? { max_rows: 9 } : {};

export const levelSettings = stored("level", Object.fromEntries([...NUMBERS, ...SLID].map((name) => [name, null])));

/** What was set, and for the rest what suits it: a small wheel seldom spells the usual words. */
export function chosenSettings() {
  const chosen = { ...FOR_THE_SCREEN, ...given(levelSettings) };
  const letters = chosen.max_letters ?? info.defaults.level.max_letters;
  if (letters <= SMALL_WHEEL.max_letters) chosen.min_word_length ??= SMALL_WHEEL.min_word_length;
  const spare = Math.max(0, letters - (chosen.min_word_length ?? info.defaults.level.min_word_length));
  if (spare >= WORDS_BY_SPARE_TILES.length) return chosen;
  const words = Math.min(WORDS_BY_SPARE_TILES[spare], chosen.max_words ?? Infinity);
  return { min_words: words, attempts: PATIENT_ATTEMPTS, ...chosen };
}

export function levelFields() {
  const usual = () => ({ ...info.defaults.level, ...chosenSettings() });
  const numbers = NUMBERS.map((name) => numberField(levelSettings, name, { min: 1 }));
  const showUsual = () => numbers.forEach(({ control }) => (control.placeholder = usual()[control.name] ?? ""));
  watch(levelSettings, showUsual);
  showUsual();
  return [
    slider(levelSettings, ["min_letters", "max_letters"], { label: t.letters, min: 3, max: info.max_wheel_tiles, usual }),
    slider(levelSettings, ["min_word_length"], { min: 2, max: 7, usual }),
    slider(levelSettings, ["max_repeat_share"], { min: 0, max: 1, step: 0.05, usual, format: percent }),
    h("div.fields", numbers.slice(0, 2)),
    disclosure(wheel, "more", t.more, h("div.fields", numbers.slice(2))),
  ];
}
