// The Words view: choose a list, see how it was read, look words up and forbid them.

import { takingDrops } from "../core/controls.js";
import { fill, h, viewHead } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { wordsOf } from "../core/lists.js";
import { changeDetector } from "../core/store.js";
import { Task } from "../core/task.js";
import { lookup } from "./lookup.js";
import { picker } from "./picker.js";
import { details, overview } from "./report.js";

export function wordsView() {
  const [chooser, finder, hasChanged] = [picker(), lookup(), changeDetector()];
  const [top, bottom] = [h("div.stack.result"), h("div.stack.result")];
  const show = (inspection) => {
    fill(top, inspection && overview(inspection, finder.ask));
    fill(bottom, inspection && details(inspection));
  };
  const task = new Task(show, { onFailure: () => show(null) });
  const columns = h("div.split", chooser.root, h("div.stack.work", task.root, top, finder.root, bottom));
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
