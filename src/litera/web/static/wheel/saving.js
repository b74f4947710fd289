// Downloading the pack in hand.

import { languageName } from "/player/phrases.js";
import { call, info } from "../core/api.js";
import { choicesOf, given, selectField, textField } from "../core/controls.js";
import { button, h } from "../core/dom.js";
import { download, held } from "../core/files.js";
import { lang, t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { stored } from "../core/store.js";
import { Task } from "../core/task.js";
import { repaired } from "./forbidden.js";
import { packs } from "./state.js";

const saved = stored("pack", { format: "html" });

/** @param {import("./editing.js").Editor} editor */
export function savingFields(editor) {
  const look = packs.fields("look");
  const exporting = new Task(download);
  const languages = info.choices.export_langs.map((code) => [code, languageName(code, lang)]);
  const looks = [textField(look, "title"), selectField(look, "lang", [["", t("The pack's own")], ...languages], t("Captions in"))];
  const format = selectField(saved, "format", [["pack", t("Pack file")], ...choicesOf("format")]);

  function save() {
    const [pack, { format }] = [packs.current, saved];
    const settings = { format, ...given(pack.state.look) };
    const write = async (watcher) => {
      const file = await repaired(pack, watcher);
      // A link cannot tell that the server has lost the pack, so it is asked for first.
      if (format === "pack") return { ...(await held(file)), name: `${pack.name}.jsonl` };
      const made = await call("wheel/export", { pack: file.id, settings }, watcher);
      return { ...made, name: (pack.state.look.title ?? pack.name) + made.name.match(/(-\w+\.zip|\.\w+)$/)[0] };
    };
    editor.afterChanges(() => exporting.perform(write));
  }

  function refresh() {
    for (const field of looks) field.hidden = saved.format === "pack";
  }
  const fields = h("div.fields", format, looks, button(".primary", save, icon("download"), t("Download")));
  return { root: h("div.stack.outcome.saving", fields, exporting.root), refresh };
}
