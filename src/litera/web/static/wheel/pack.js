// Planning or opening a pack, and downloading it.

import { languageName } from "/player/phrases.js";
import { call, info } from "../core/api.js";
import { checkField, choicesOf, disclosure, filePicker, given, numberField, selectField, textField } from "../core/controls.js";
import { button, card, fill, form, h } from "../core/dom.js";
import { emptyState } from "../core/figures.js";
import { download, held, keep, upload } from "../core/files.js";
import { LABELS, lang, t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { listOf, lists, wordsOf } from "../core/lists.js";
import { fingerprints, notesOf, outdated } from "../core/results.js";
import { changeDetector, stored, storedForTab } from "../core/store.js";
import { Task } from "../core/task.js";
import { workBar } from "../core/workbar.js";
import { auditPanels } from "./audit.js";
import { packWarning, repaired } from "./forbidden.js";
import { gallery } from "./gallery.js";
import { packs } from "./state.js";

const SHAPE = ["min_letters", "max_letters", "min_words", "max_words", "max_rows", "max_cols", "min_word_length"];
const CUT = t("Stopped at the time limit: these are the levels so far.");
const EMPTY = t("A pack is a run of levels that grow harder and keep their words apart. Plan one, or open a file.");

const saved = stored("pack", { count: null, seed: null, format: "html" });
const inputs = () => ({ words: listOf("wheel") });

export function packPane() {
  const [audit, levels, warning, saving] = [auditPanels(), gallery(), packWarning(), savingFields()];
  const [title, remarks, isOtherFile, hasChanged] = [h("span"), h("div.stack"), changeDetector(), changeDetector()];
  const bar = workBar(packs, { label: t("Your packs") });
  const summary = card(".summary", title, warning.root, audit.summary, remarks, saving.root);
  const [result, empty] = [h("div.stack", summary, levels.root, audit.charts), emptyState(icon("levels"), t("No pack yet"), EMPTY)];

  function refresh() {
    const { name, state } = packs.current;
    [result.hidden, empty.hidden, bar.hidden] = [!state.file, Boolean(state.file), !packs.all.length];
    if (!state.file) return;
    warning.refresh();
    levels.refresh();
    saving.refresh();
    if (isOtherFile(state.file.id)) audit.load(state.file);
    if (!hasChanged([name, state, inputs()])) return;
    fill(title, name, state.seed !== null && h("small", ` · ${LABELS.seed} ${state.seed}`));
    fill(remarks, state.inputs && outdated(state.inputs, inputs()), state.complete === false && h("p.soft", CUT), notesOf(state));
  }
  return { root: h("div.split", plannerCard(), h("div.stack", bar, empty, result)), refresh };
}

function plannerCard() {
  const settings = stored("plan", Object.fromEntries(["wheel", "gap", "wheel_gap", ...SHAPE].map((n) => [n, null])));
  const planning = new Task(
    async ({ pack: file, seed, complete, notes, said }, { list, inputs }) => {
      await keep(file);
      adopt({ file, seed, complete, notes, said, inputs }, { list });
    },
    { name: "plan" },
  );
  const opening = new Task((file) => adopt({ file }, { list: packs.list, name: file.name.replace(/\.\w+$/, "") }));

  function plan() {
    const request = given({ count: saved.count, seed: saved.seed, settings: given(settings) });
    planning.run("wheel/plan", { words: wordsOf("wheel"), ...request }, { list: packs.list, inputs: fingerprints(inputs()) });
  }

  function open(file) {
    opening.perform(async (watcher) => {
      const pack = await upload(file);
      // Only a pack that can be read is kept.
      await call("wheel/levels", { pack: pack.id, count: 1 }, watcher);
      return pack;
    });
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
    checkField(lists, "family_safe"),
    disclosure(
      storedForTab("pack", { more: false }),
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
  planning.resume();
  return card(".planner", t("Plan a pack"), fields, planning.root, filePicker(".button", open, t("Open a pack file")), opening.root);
}

/** A new pack goes beside the others. Two tabs may bring the same one. */
function adopt(state, entry) {
  const known = packs.all.find((pack) => pack.list === entry.list && pack.state.file?.id === state.file.id);
  if (known) packs.open(known);
  else packs.add(state, entry);
}

function savingFields() {
  const look = packs.fields("look");
  const exporting = new Task(download);
  const languages = info.choices.export_langs.map((code) => [code, languageName(code, lang)]);
  const looks = [textField(look, "title"), selectField(look, "lang", [["", t("The pack's own")], ...languages], t("Captions in"))];
  const format = selectField(saved, "format", [["pack", t("Pack file")], ...choicesOf("format")]);

  function save() {
    const [pack, { format }] = [packs.current, saved];
    const settings = { format, ...given(pack.state.look) };
    exporting.perform(async (watcher) => {
      const file = await repaired(pack, watcher);
      // A link cannot tell that the server has lost the pack, so it is asked for first.
      if (format === "pack") return { ...(await held(file)), name: `${pack.name}.jsonl` };
      const made = await call("wheel/export", { pack: file.id, settings }, watcher);
      return { ...made, name: (look.title ?? pack.name) + made.name.match(/(-\w+\.zip|\.\w+)$/)[0] };
    });
  }

  function refresh() {
    for (const field of looks) field.hidden = saved.format === "pack";
  }
  const fields = h("div.fields", format, looks, button(".primary", save, icon("download"), t("Download")));
  return { root: h("div.stack.outcome.saving", fields, exporting.root), refresh };
}
