// Planning or opening a pack, and downloading it.

import { call, info } from "../core/api.js";
import { choicesOf, disclosure, filePicker, given, numberField, select, selectField } from "../core/controls.js";
import { button, card, fill, form, h } from "../core/dom.js";
import { emptyState, notes } from "../core/figures.js";
import { download, forget, held, keep, upload } from "../core/files.js";
import { LABELS, lang, t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { wordsOf } from "../core/lists.js";
import { changeDetector, stored, update } from "../core/store.js";
import { Task } from "../core/task.js";
import { auditPanels } from "./audit.js";
import { gallery } from "./gallery.js";
import { wheel } from "./state.js";

const SHAPE = ["min_letters", "max_letters", "min_words", "max_words", "max_rows", "max_cols", "min_word_length"];
const CUT = t("Stopped at the time limit: these are the levels so far.");
const EMPTY = t("A pack is a run of levels that grow harder and keep their words apart. Plan one, or open a file.");

export function packPane() {
  const saved = stored("pack", { count: null, seed: null, format: "html", more: false });
  const settings = stored("plan", Object.fromEntries(["wheel", "gap", "wheel_gap", ...SHAPE].map((n) => [n, null])));
  const [audit, levels, isOtherPack] = [auditPanels(), gallery(), changeDetector()];
  const result = h("div.stack");
  const planning = new Task(
    async (plan) => {
      await keep(plan.pack);
      adopt({ ...plan.pack, notes: plan.complete ? plan.notes : [CUT, ...plan.notes], seed: plan.seed });
    },
    { name: "plan" },
  );
  const opening = new Task(adopt);
  const exporting = new Task(download, { name: "export" });

  function plan() {
    const request = given({ count: saved.count, seed: saved.seed, settings: given(settings) });
    planning.run("wheel/plan", { words: wordsOf("wheel"), ...request });
  }

  function open(file) {
    opening.perform(async (watcher) => {
      const pack = await upload(file);
      // The pack in hand is replaced only by one that can be read.
      await call("wheel/levels", { pack: pack.id, count: 1 }, watcher).catch((error) => {
        forget(pack.id);
        throw error;
      });
      return { ...pack, notes: [] };
    });
  }

  function save() {
    // A link cannot tell that the server has lost the pack, so it is asked for first.
    if (saved.format === "pack") return exporting.perform(() => held(wheel.pack));
    exporting.run("wheel/export", { pack: wheel.pack.id, settings: { format: saved.format, lang } });
  }

  function refresh() {
    const { pack } = wheel;
    if (isOtherPack(pack)) {
      const formats = [["pack", t("Pack file")], ...choicesOf("format")];
      const formatMenu = select(saved, "format", formats, { "aria-label": LABELS.format });
      const saving = h("div.row", formatMenu, button(".primary", save, icon("download"), t("Download")));
      const title = pack && h("span", pack.name, "seed" in pack && h("small", ` · ${LABELS.seed} ${pack.seed}`));
      const summary = pack && card(".summary", [title, saving], exporting.root, audit.summary, notes(pack.notes));
      fill(result, pack ? [summary, levels.root, audit.charts] : emptyState(icon("levels"), t("No pack yet"), EMPTY));
      if (pack) audit.load(pack);
    }
    if (pack) levels.load();
  }

  const fields = form(
    ".stack",
    plan,
    h(
      "div.fields",
      numberField(saved, "count", { min: 1, max: info.limits.levels, placeholder: info.defaults.plan.count }),
      numberField(settings, "gap", { placeholder: t("auto") }),
    ),
    h("small", t("The gap is the number of levels before a word may return.")),
    selectField(settings, "wheel", choicesOf("wheel", info.defaults.plan.wheel)),
    disclosure(
      saved,
      "more",
      t("More settings"),
      h(
        "div.fields",
        SHAPE.map((name) => numberField(settings, name, { min: 1, placeholder: t("auto") })),
        numberField(settings, "wheel_gap", { placeholder: t("never") }),
        numberField(saved, "seed", { placeholder: t("random") }),
      ),
    ),
    h("button.primary", t("Plan the pack")),
  );
  const side = card(".planner", t("Plan a pack"), fields, planning.root, filePicker(".button", open, t("Open a pack file")), opening.root);
  planning.resume();
  exporting.resume();
  return { root: h("div.split", side, result), refresh };
}

function adopt(pack) {
  if (pack.id === wheel.pack?.id) return;
  if (wheel.pack) forget(wheel.pack.id);
  update(wheel, { packLevel: 0, packMoves: {}, packPage: 0, pack });
}
