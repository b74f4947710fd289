// Opening a pack file, or importing levels that are stored some other way.

import { ApiError, call } from "../core/api.js";
import { choicesOf, disclosure, filePicker, given, selectField, textField } from "../core/controls.js";
import { button, h } from "../core/dom.js";
import { keep, upload } from "../core/files.js";
import { t } from "../core/i18n.js";
import { LANGUAGES, listName } from "../core/lists.js";
import { stored, storedForTab } from "../core/store.js";
import { Task } from "../core/task.js";
import { adopt, packs } from "./state.js";

const settings = stored("import", { lang: null, alphabet: null, encoding: null, faulty: null });

export function opener() {
  const folds = storedForTab("import", { open: false });
  const task = new Task(({ name, ...state }) => adopt(state, { list: packs.list, name: name.replace(/\.\w+$/, "") }), { onFailure });
  const again = button("", () => task.perform((watcher) => imported(last, watcher)), { hidden: true }, t("Import again"));
  let last;

  function open(chosen) {
    task.perform(async (watcher) => {
      const file = await upload(chosen);
      again.hidden = true;
      try {
        await call("wheel/levels", { pack: file.id, count: 1 }, watcher);
        return { file, name: file.name };
      } catch (error) {
        if (!(error instanceof ApiError && error.code === "bad_input")) throw error;
        [last, again.hidden] = [file, false];
        return imported(file, watcher);
      }
    });
  }

  function onFailure() {
    if (!again.hidden) how.open = true;
  }
  const languages = [["", t("auto")], ...LANGUAGES.map((code) => [code, listName(code)])];
  const fields = [selectField(settings, "faulty", choicesOf("faulty", "stop")), selectField(settings, "lang", languages)];
  const texts = h("div.fields", textField(settings, "alphabet"), textField(settings, "encoding"));
  const how = disclosure(folds, "open", t("How to import"), h("div.stack", fields, texts, again));
  const hint = h("small", t("A pack file, or another game's levels as JSON, ipuz, a table or a zip."));
  return h("section.card.opener", filePicker(".button", open, t("Open or import levels")), hint, task.root, how);
}

async function imported({ id, name }, watcher) {
  const { pack: file, notes, said } = await call("wheel/import", { file: id, settings: given(settings) }, watcher);
  await keep(file);
  return { file, name, notes, said, imported: true };
}
