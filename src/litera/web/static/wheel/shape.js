// The settings of the endless game.

import { info } from "../core/api.js";
import { disclosure, numberField } from "../core/controls.js";
import { h } from "../core/dom.js";
import { percent, translated } from "../core/i18n.js";
import { slider } from "../core/sliders.js";
import { stored } from "../core/store.js";
import { wheel } from "./state.js";

const t = translated({
  letters: ["Letters on the wheel", "Букв в круге"],
  more: ["More settings", "Другие настройки"],
});

const NUMBERS = ["min_words", "max_words", "max_rows", "max_cols", "attempts"];
const SLID = ["min_letters", "max_letters", "min_word_length", "max_repeat_share"];

export const levelSettings = stored("level", Object.fromEntries([...NUMBERS, ...SLID].map((name) => [name, null])));

export function levelFields() {
  const usual = info.defaults.level;
  const max = info.max_wheel_tiles;
  const numbers = NUMBERS.map((name) => numberField(levelSettings, name, { min: 1, placeholder: usual[name] }));
  return [
    slider(levelSettings, ["min_letters", "max_letters"], { label: t.letters, min: 3, max, usual }),
    slider(levelSettings, ["min_word_length"], { min: 2, max: 7, usual }),
    slider(levelSettings, ["max_repeat_share"], { min: 0, max: 1, step: 0.05, usual, format: percent }),
    h("div.fields", numbers.slice(0, 2)),
    disclosure(wheel, "more", t.more, h("div.fields", numbers.slice(2))),
  ];
}
