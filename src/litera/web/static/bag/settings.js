// The sliders and choices that a bag is designed by.

import { info } from "../core/api.js";
import { choicesOf, disclosure, filePicker, numberField, selectField } from "../core/controls.js";
import { card, fill, h } from "../core/dom.js";
import { upload } from "../core/files.js";
import { t } from "../core/i18n.js";
import { slider } from "../core/sliders.js";
import { changeDetector } from "../core/store.js";
import { Task } from "../core/task.js";
import { bagName, bagPane, bags, finishedBag, totals } from "./state.js";

const SIZES = { min: 40, max: 300 };

/** @param {import("./design.js").Design} design */
export function settingsCard(design) {
  const [settings, usual] = [bags.fields("settings"), () => design.usual];
  const [comparing, isOtherFile] = [h("div"), changeDetector()];
  const opening = new Task((file) => bags.current.change({ file, compare: file.id }));
  const numbers = ["blanks", "min_count"].map((name) => numberField(settings, name));

  /** The slider has the bag's true size, which typed counts make differ from the designed one. */
  const size = {
    get tiles() {
      return (settings.tiles ?? usual().tiles) + typedTiles();
    },
    set tiles(wanted) {
      settings.tiles = Math.max(SIZES.min, wanted - typedTiles());
    },
  };

  function typedTiles() {
    const designed = design.reply?.bag;
    return designed ? totals(finishedBag(designed, bags.current.state)).tiles - totals(designed).tiles : 0;
  }

  function refresh() {
    for (const { input } of numbers) input.placeholder = usual()[input.name];
    const { file } = bags.current.state;
    if (!isOtherFile(file)) return;
    const others = [...info.choices.bags.map((name) => [name, bagName(name)]), ...(file ? [[file.id, file.name]] : [])];
    fill(comparing, selectField(bags.fields(), "compare", [["classic", t("The classic bag")], ...others, ["none", t("Nothing")]]));
  }

  const method = selectField(settings, "method", choicesOf("method", "short-words"));
  // The sliders show the short-word lengths, which another method would not take by itself.
  method.addEventListener("change", () => {
    for (const name of ["min_length", "max_length"]) settings[name] ??= usual()[name];
  });
  const more = h(
    "div.stack",
    h("div.fields", numbers),
    method,
    selectField(settings, "values", choicesOf("values", usual().values)),
    comparing,
    filePicker(".button", (file) => opening.perform(() => upload(file)), t("Compare with a file")),
    opening.root,
  );
  const root = card(
    ".bag-settings",
    t("Design"),
    slider(settings, ["min_length", "max_length"], { label: t("Word lengths that count"), min: 1, max: 20, usual }),
    slider(size, ["tiles"], { ...SIZES, usual }),
    disclosure(bagPane, "more", t("More settings"), more),
  );
  return { root, refresh };
}
