// The Bag view: design a bag beside a classic one, edit it, and have bots play with it.

import { info } from "../core/api.js";
import { given, select } from "../core/controls.js";
import { button, card, fill, h, viewHead } from "../core/dom.js";
import { Bars, figures, notes } from "../core/figures.js";
import { download } from "../core/files.js";
import { LABELS, number, t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { listSelect, wordsOf } from "../core/lists.js";
import { changeDetector, watch } from "../core/store.js";
import { Task } from "../core/task.js";
import { selfPlay } from "./selfplay.js";
import { settingsCard } from "./settings.js";
import { bag, bagName, designSettings, editsOf, totals } from "./state.js";
import { letterTable } from "./table.js";

const PATIENCE_MS = 300;
const FORMAT_NAMES = { magpie: "MAGPIE", macondo: "Macondo", quackle: "Quackle" };
const TOTALS = { tiles: t("Letter tiles"), blanks: t("Blanks"), points: t("Points in all") };

export function bagView() {
  const [bars, table, play, hasChanged] = [new Bars(t("Tiles of each letter")), letterTable(), selfPlay(), changeDetector()];
  const [facts, remarks] = [h("div"), h("div")];
  const designing = new Task(show);
  const saving = new Task(download);
  let design = null;
  let isAsking = false;

  const save = () => saving.run("bag/export", { bag: design.bag, format: bag.format });
  const formats = info.choices.bag_formats.map((name) => [name, FORMAT_NAMES[name] ?? name.toUpperCase()]);
  const formatMenu = select(bag, "format", formats, { "aria-label": LABELS.format });
  const tools = h("div.row", formatMenu, button("", save, icon("download"), t("Download")));
  const result = h(
    "div.stack.result",
    { hidden: true },
    card(".bag-chart", [t("Tiles of each letter"), bars.legend], bars.root, facts),
    card(".bag-table", [t("Counts and values"), tools], saving.root, table.root, remarks),
    play.root,
  );
  const columns = h("div.split", settingsCard(), h("div.stack.work", designing.root, result));

  /** One request at a time, so that a moving slider sees answers and does not only overtake them. */
  async function refresh() {
    const request = { words: wordsOf("bag"), settings: given(designSettings), compare: bag.compare, ...editsOf() };
    if (isAsking || !hasChanged(request)) return;
    isAsking = true;
    await Promise.race([designing.run("bag/design", request), new Promise((go) => setTimeout(go, PATIENCE_MS))]);
    isAsking = false;
    refresh();
  }

  function show(designed) {
    design = designed;
    const shown = [[t("Your bag"), design.bag], [bagName(design.compared_name), design.compared]].filter(([, one]) => one);
    const series = shown.map(([name, { tiles }]) => ({ name, values: tiles.map(({ count }) => count) }));
    bars.show(design.bag.tiles.map(({ letter }) => letter), series, number);
    fill(facts, summary(design));
    fill(remarks, notes(design.notes));
    table.show(design);
    play.show(design);
    result.hidden = false;
  }

  for (const store of [bag, designSettings]) watch(store, refresh);
  const head = viewHead(t("Bag"), t("A tile set that fits your words, beside the classic one."), listSelect("bag"));
  return { root: h("div.view.bag", head, columns), refresh };
}

function summary({ bag: own, compared }) {
  const [ours, theirs] = [totals(own), compared && totals(compared)];
  const beside = (name) => [TOTALS[name], number(ours[name]), theirs && t("vs {count:,}", { count: theirs[name] })];
  const changed = compared && own.tiles.filter(({ count }, n) => count !== compared.tiles[n].count).length;
  return figures([...Object.keys(TOTALS).map(beside), compared && [t("Letters that differ"), number(changed)]]);
}
