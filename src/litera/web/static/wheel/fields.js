// Fields that planning and editing share.

import { info } from "../core/api.js";
import { choicesOf, field, live, numberField, selectField } from "../core/controls.js";
import { h } from "../core/dom.js";
import { LABELS, t } from "../core/i18n.js";
import { changeDetector } from "../core/store.js";

export const SHAPE = ["min_letters", "max_letters", "min_words", "max_words", "max_rows", "max_cols", "min_word_length"];

export function wordsIn(text) {
  return (text ?? "").split(/[\s,;]+/).filter(Boolean);
}

/** Words that each get into a grid, as text in `store.feature`. */
export function themeField(store) {
  const [placeholder, hasChanged] = [t("Each of these words gets into a grid"), changeDetector()];
  const box = h("textarea", { rows: 2, spellcheck: "false", placeholder, onchange: () => (store.feature = box.value) });
  return field(LABELS.feature, live(box, () => hasChanged(store.feature) && (box.value = store.feature ?? "")));
}

/** With `inherited`, a field that is left empty is as the pack has it. */
export function limitFields(settings, { inherited = false } = {}) {
  const wheels = inherited ? [["", t("The pack's own")], ...choicesOf("wheel")] : choicesOf("wheel", info.defaults.plan.wheel);
  const numbers = [
    numberField(settings, "gap", { placeholder: t("auto") }),
    numberField(settings, "wheel_gap", { placeholder: inherited ? t("auto") : t("never") }),
    SHAPE.map((name) => numberField(settings, name, { min: 1, placeholder: t("auto") })),
  ];
  return [selectField(settings, "wheel", wheels), h("div.fields", numbers), h("small", t("The gap is the number of levels before a word may return."))];
}
