// The Words view: choose a list, see how it was read, look words up and forbid them.

import { takingDrops } from "../core/controls.js";
import { card, fill, h, viewHead } from "../core/dom.js";
import { download } from "../core/files.js";
import { t } from "../core/i18n.js";
import { fileOf, lists, wordsOf } from "../core/lists.js";
import { changeDetector } from "../core/store.js";
import { Task } from "../core/task.js";
import { lookup } from "./lookup.js";
import { chosenReading, picker } from "./picker.js";
import { rowsTable } from "./reading.js";
import { details, overview } from "./report.js";

export function wordsView() {
  const [chooser, finder, hasChanged] = [picker(), lookup(), changeDetector()];
  const [top, bottom, saving] = [h("div.stack.result"), h("div.stack.result"), new Task(download)];
  const saveDropped = () => saving.run("words/dropped", { words: wordsOf("words") });
  const show = (inspection, preview) => {
    const rows = preview && fileOf(lists.words) && card("", t("The first rows, as they were read"), rowsTable(preview, chosenReading()));
    fill(top, inspection && overview(inspection, finder.ask), rows);
    fill(bottom, inspection && details(inspection, saveDropped, saving.root));
  };
  const task = new Task((inspection) => show(inspection, inspection.preview), { onFailure: ({ details }) => show(null, details.preview) });
  const columns = h("div.split", chooser.root, h("div.stack.work", chooser.refused, task.root, top, finder.root, bottom));
  const head = viewHead(t("Words"), t("The list you choose here goes to the wheel, the bag and the pangram."));
  const root = h("div.view.words", head, columns);

  function refresh() {
    chooser.refresh();
    if (!hasChanged(wordsOf("words"))) return;
    task.run("words/inspect", { words: wordsOf("words") });
    finder.refresh();
  }
  return { root: takingDrops(root, chooser.add), refresh };
}
