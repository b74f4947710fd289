// Planning a new pack.

import { info } from "../core/api.js";
import { checkField, disclosure, given, isValid, numberField, textField } from "../core/controls.js";
import { card, fill, form, h } from "../core/dom.js";
import { keep } from "../core/files.js";
import { LABELS, t } from "../core/i18n.js";
import { LANGUAGES, listOf, lists, wordsOf } from "../core/lists.js";
import { fingerprints } from "../core/results.js";
import { changeDetector, stored, storedForTab } from "../core/store.js";
import { Task } from "../core/task.js";
import { chosenCurve, curveEditor } from "./curve.js";
import { filesOf } from "./editing.js";
import { SHAPE, limitFields, themeField, wordsIn } from "./fields.js";
import { opener } from "./opening.js";
import { adopt, packs } from "./state.js";

const LIMITS = ["wheel", "gap", "wheel_gap", ...SHAPE];
const settings = stored("plan", Object.fromEntries(["chapter", "weekly", ...LIMITS].map((name) => [name, null])));
const saved = stored("pack", { count: null, seed: null, feature: "", start_date: null, avoid: [] });
const folds = storedForTab("pack", { more: false, curve: false, dailies: false });

/** What a planned pack is marked with. */
export const inputs = () => ({ words: listOf("wheel") });

const shaping = () => ({ count: saved.count ?? info.defaults.plan.count, start_date: saved.start_date, settings: given(settings) });
const ownPacks = () => packs.all.filter(({ list, state }) => list === packs.list && state.file);
const avoided = () => ownPacks().map(({ id }) => id).filter((id) => saved.avoid.includes(id));

export function planner() {
  const [curve, others, haveChanged] = [curveEditor(), h("div.stack.avoided"), changeDetector()];
  const planning = new Task(
    async ({ pack: file, seed, complete, notes, said }, { list, ...marks }) => {
      await keep(file);
      adopt({ file, seed, complete, notes, said, ...marks }, { list });
    },
    { name: "plan" },
  );

  function plan() {
    if (!isValid(fields)) return;
    const request = { ...shaping(), curve: chosenCurve(shaping().count), seed: saved.seed, feature: wordsIn(saved.feature) };
    const context = { list: packs.list, inputs: fingerprints(inputs()), avoid: avoided() };
    planning.run("wheel/plan", { words: wordsOf("wheel"), ...request, avoid: filesOf(avoided()) }, context);
  }

  // A folded setting must not shape a pack unseen.
  const marks = { curve: h("small"), dailies: h("small"), more: h("small") };
  const fold = (name, title, ...children) => disclosure(folds, name, [title, marks[name]], h("div.stack", children));
  const fields = form(
    ".stack",
    plan,
    h(
      "div.fields",
      numberField(saved, "count", { min: 1, max: info.limits.levels, placeholder: info.defaults.plan.count }),
      numberField(settings, "chapter", { min: 1, placeholder: t("no chapters") }),
    ),
    themeField(saved),
    checkField(lists, "family_safe"),
    fold("curve", LABELS.curve, curve.root),
    fold("dailies", t("Dailies and other packs"), textField(saved, "start_date", { type: "date" }), checkField(settings, "weekly"), others),
    fold("more", t("More settings"), limitFields(settings), numberField(saved, "seed", { placeholder: t("random") })),
    h("button.primary", t("Plan the pack")),
  );
  fields.noValidate = true;

  function refresh() {
    const isSet = {
      curve: chosenCurve(1),
      dailies: saved.start_date || settings.weekly || avoided().length,
      more: saved.seed !== null || LIMITS.some((name) => settings[name] !== null),
    };
    for (const [name, mark] of Object.entries(marks)) mark.textContent = isSet[name] ? t("changed") : "";
    if (folds.curve) curve.refresh({ ...shaping(), lang: [packs.list, listOf("wheel").lang].find((code) => LANGUAGES.includes(code)) });
    const named = ownPacks().map(({ id, name }) => ({ id, name, checked: saved.avoid.includes(id) }));
    if (haveChanged(named)) fill(others, named.length > 0 && h("h3", LABELS.avoid), named.map(avoidBox));
  }
  planning.resume();
  return { root: h("div.stack.planner", card("", t("Plan a pack"), fields, planning.root), opener()), refresh };
}

function avoidBox({ id, name, checked }) {
  const onchange = () => (saved.avoid = checked ? saved.avoid.filter((other) => other !== id) : [...saved.avoid, id]);
  return h("label.check", h("input", { type: "checkbox", checked, onchange }), name);
}
