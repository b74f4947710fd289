// The sliders and choices that a bag is designed by.

import { info } from "../core/api.js";
import { disclosure, filePicker, numberField, selectField } from "../core/controls.js";
import { card, fill, h } from "../core/dom.js";
import { forget, upload } from "../core/files.js";
import { translated } from "../core/i18n.js";
import { slider } from "../core/sliders.js";
import { update } from "../core/store.js";
import { Task } from "../core/task.js";
import { bag, bagName, designSettings } from "./state.js";

const t = translated({
  title: ["Design", "Настройки"],
  lengths: ["Word lengths that count", "Длина учитываемых слов"],
  more: ["More settings", "Другие настройки"],
  method: ["Count letters", "Как считать буквы"],
  short: ["Length by length", "Отдельно по длинам"],
  dictionary: ["All words together", "По всем словам сразу"],
  scaled: ["Scaled, 1 to 10", "По шкале от 1 до 10"],
  inverse: ["Inverse to frequency", "Обратно частоте"],
  keep: ["As in the compared bag", "Как в мешке для сравнения"],
  classic: ["The classic bag", "Классическим мешком"],
  none: ["Nothing", "Без сравнения"],
  open: ["Compare with a file", "Сравнить с файлом"],
});

export function settingsCard() {
  const usual = info.defaults.design;
  const comparing = h("div");
  const opening = new Task((file) => {
    if (bag.file && bag.file.id !== file.id) forget(bag.file.id);
    update(bag, { file, compare: file.id });
    showComparing();
  });

  function showComparing() {
    const presets = info.choices.bags.map((name) => [name, bagName(name)]);
    const own = bag.file ? [[bag.file.id, bag.file.name]] : [];
    fill(comparing, selectField(bag, "compare", [["classic", t.classic], ...presets, ...own, ["none", t.none]]));
  }
  showComparing();

  const method = selectField(designSettings, "method", [["", t.short], ["dictionary", t.dictionary]], t.method);
  // The sliders show the short-word lengths, which another method would not take by itself.
  method.addEventListener("change", () => {
    for (const name of ["min_length", "max_length"]) designSettings[name] ??= usual[name];
  });
  const more = h(
    "div.stack",
    h("div.fields", ["blanks", "min_count"].map((name) => numberField(designSettings, name, { placeholder: usual[name] }))),
    method,
    selectField(designSettings, "values", info.choices.valuations.map((name) => [name, t[name]])),
    comparing,
    filePicker(".button", (file) => opening.perform(() => upload(file)), t.open),
    opening.root,
  );
  return card(
    ".bag-settings",
    t.title,
    slider(designSettings, ["min_length", "max_length"], { label: t.lengths, min: 1, max: 20, usual: () => usual }),
    slider(designSettings, ["tiles"], { min: 40, max: 300, usual: () => usual }),
    disclosure(bag, "more", t.more, more),
  );
}
