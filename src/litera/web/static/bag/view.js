// The Bag view: design a bag beside a classic one, edit it, and have bots play with it.

import { info } from "../core/api.js";
import { isValid, select } from "../core/controls.js";
import { button, card, fill, h, viewHead } from "../core/dom.js";
import { Bars, figures, notes } from "../core/figures.js";
import { LABELS, number, t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { listSelect } from "../core/lists.js";
import { changeDetector } from "../core/store.js";
import { workBar } from "../core/workbar.js";
import { Design } from "./design.js";
import { bagSaver } from "./saving.js";
import { selfPlay } from "./selfplay.js";
import { settingsCard } from "./settings.js";
import { bagName, bagPane, bags, totals } from "./state.js";
import { letterTable } from "./table.js";

const FORMAT_NAMES = { magpie: "MAGPIE", macondo: "Macondo", quackle: "Quackle" };
const TOTALS = { tiles: t("Letter tiles"), blanks: t("Blanks"), points: t("Points in all") };

export function bagView() {
  const [design, hasChanged] = [new Design(), changeDetector()];
  const withBag = (action) => () => isValid(root) && design.whenReady(action);
  const [bars, table, play] = [new Bars(t("Tiles of each letter")), letterTable(), selfPlay(design, withBag)];
  const [facts, remarks, settings] = [h("div"), h("div"), settingsCard(design)];
  const saving = bagSaver();

  const save = withBag(({ bag }) => saving.save(bag, bags.current.name));
  const formats = info.choices.bag_formats.map((name) => [name, FORMAT_NAMES[name] ?? name.toUpperCase()]);
  const formatMenu = select(bagPane, "format", formats, { "aria-label": LABELS.format });
  const tools = h("div.row", formatMenu, button("", save, icon("download"), t("Download")));
  const result = h(
    "div.stack.result",
    card(".bag-chart", [t("Tiles of each letter"), bars.legend], bars.root, facts),
    card(".bag-table", [t("Counts and values"), tools], saving.root, table.root, remarks),
    play.root,
  );
  const bar = workBar(bags, { label: t("Your bags"), adding: t("Copy to a new bag"), onAdd: copy });
  const head = viewHead(t("Bag"), t("A tile set that fits your words, beside the classic one."), listSelect("bag"));
  const root = h("div.view.bag", head, bar, h("div.split", settings.root, h("div.stack.work", design.task.root, result)));

  function copy() {
    bags.note(bags.current);
    bags.add(bags.current.state);
  }

  function refresh() {
    design.refresh();
    settings.refresh();
    const { reply } = design;
    result.hidden = !reply;
    if (!reply) return;
    play.refresh();
    if (!hasChanged([reply, bags.current.id, bags.current.state])) return;
    const { bag } = design;
    const shown = [[t("Your bag"), bag], [bagName(reply.compared_name), reply.compared]].filter(([, one]) => one);
    const series = shown.map(([name, { tiles }]) => ({ name, values: tiles.map(({ count }) => count) }));
    bars.show(bag.tiles.map(({ letter }) => letter), series, number);
    fill(facts, summary(bag, reply.compared));
    fill(remarks, notes(reply.notes));
    table.show({ ...reply, bag });
  }
  return { root, refresh };
}

function summary(own, compared) {
  const [ours, theirs] = [totals(own), compared && totals(compared)];
  const beside = (name) => [TOTALS[name], number(ours[name]), theirs && t("vs {count:,}", { count: theirs[name] })];
  const changed = compared && own.tiles.filter(({ count }, n) => count !== compared.tiles[n].count).length;
  return figures([...Object.keys(TOTALS).map(beside), compared && [t("Letters that differ"), number(changed)]]);
}
