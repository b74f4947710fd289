// The sliders and choices that a bag is designed by.

import { info } from "../core/api.js";
import { choicesOf, disclosure, filePicker, numberField, selectField } from "../core/controls.js";
import { card, fill, h } from "../core/dom.js";
import { forget, upload } from "../core/files.js";
import { t } from "../core/i18n.js";
import { slider } from "../core/sliders.js";
import { update } from "../core/store.js";
import { Task } from "../core/task.js";
import { bag, bagName, designSettings } from "./state.js";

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
    fill(comparing, selectField(bag, "compare", [["classic", t("The classic bag")], ...presets, ...own, ["none", t("Nothing")]]));
  }
  showComparing();

  const method = selectField(designSettings, "method", choicesOf("method", "short-words"));
  // The sliders show the short-word lengths, which another method would not take by itself.
  method.addEventListener("change", () => {
    for (const name of ["min_length", "max_length"]) designSettings[name] ??= usual[name];
  });
  const more = h(
    "div.stack",
    h("div.fields", ["blanks", "min_count"].map((name) => numberField(designSettings, name, { placeholder: usual[name] }))),
    method,
    selectField(designSettings, "values"),
    comparing,
    filePicker(".button", (file) => opening.perform(() => upload(file)), t("Compare with a file")),
    opening.root,
  );
  return card(
    ".bag-settings",
    t("Design"),
    slider(designSettings, ["min_length", "max_length"], { label: t("Word lengths that count"), min: 1, max: 20, usual: () => usual }),
    slider(designSettings, ["tiles"], { min: 40, max: 300, usual: () => usual }),
    disclosure(bag, "more", t("More settings"), more),
  );
}
