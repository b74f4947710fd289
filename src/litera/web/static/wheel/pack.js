// Planning or opening a pack, and downloading it.

import { call, info } from "../core/api.js";
import { disclosure, filePicker, given, numberField, select, selectField } from "../core/controls.js";
import { button, card, fill, form, h } from "../core/dom.js";
import { emptyState, notes } from "../core/figures.js";
import { download, forget, held, keep, upload } from "../core/files.js";
import { lang, translated } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { wordsOf } from "../core/lists.js";
import { LABELS } from "../core/messages.js";
import { changeDetector, stored, update } from "../core/store.js";
import { Task } from "../core/task.js";
import { auditPanels } from "./audit.js";
import { gallery } from "./gallery.js";
import { wheel } from "./state.js";

const t = translated({
  title: ["Plan a pack", "Составить набор"],
  plan: ["Plan the pack", "Составить"],
  open: ["Open a pack file", "Открыть файл набора"],
  keyword: ["One word uses every letter", "Одно слово из всех букв"],
  free: ["Any letters", "Любые буквы"],
  auto: ["auto", "авто"],
  never: ["never", "никогда"],
  random: ["random", "случайно"],
  gap: ["The gap is the number of levels before a word may return.", "«Без повторов» — сколько уровней слово не возвращается."],
  more: ["More settings", "Другие настройки"],
  emptyTitle: ["No pack yet", "Набора пока нет"],
  empty: [
    "A pack is a run of levels that grow harder and keep their words apart. Plan one, or open a file.",
    "Набор — это уровни, которые становятся труднее и не повторяют слова. Составьте его или откройте файл.",
  ],
  cut: ["Stopped at the time limit: these are the levels so far.", "Время вышло: это уровни, готовые к тому моменту."],
  format: ["Format", "Формат"],
  download: ["Download", "Скачать"],
  pack: ["Pack file", "Файл набора"],
  html: ["Playable page", "Игра в HTML"],
  pdf: ["PDF booklet", "Буклет PDF"],
  csv: ["CSV table", "Таблица CSV"],
  svg: ["SVG pictures", "Картинки SVG"],
  ipuz: ["ipuz files", "Файлы ipuz"],
});

const SHAPE = ["min_letters", "max_letters", "min_words", "max_words", "max_rows", "max_cols", "min_word_length"];

export function packPane() {
  const saved = stored("pack", { count: null, seed: null, format: "html", more: false });
  const settings = stored("plan", Object.fromEntries(["wheel", "gap", "wheel_gap", ...SHAPE].map((n) => [n, null])));
  const [audit, levels, isOtherPack] = [auditPanels(), gallery(), changeDetector()];
  const result = h("div.stack");
  const planning = new Task(
    async (plan) => {
      await keep(plan.pack);
      adopt({ ...plan.pack, notes: plan.complete ? plan.notes : [t.cut, ...plan.notes], seed: plan.seed });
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
      const formats = ["pack", ...info.choices.pack_formats].map((name) => [name, t[name] ?? name]);
      const saving = h("div.row", select(saved, "format", formats, { "aria-label": t.format }), button(".primary", save, icon("download"), t.download));
      const title = pack && h("span", pack.name, "seed" in pack && h("small", ` · ${LABELS.seed} ${pack.seed}`));
      const summary = pack && card(".summary", [title, saving], exporting.root, audit.summary, notes(pack.notes));
      fill(result, pack ? [summary, levels.root, audit.charts] : emptyState(icon("levels"), t.emptyTitle, t.empty));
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
      numberField(settings, "gap", { placeholder: t.auto }),
    ),
    h("small", t.gap),
    selectField(settings, "wheel", [["", t.keyword], ["free", t.free]]),
    disclosure(
      saved,
      "more",
      t.more,
      h(
        "div.fields",
        SHAPE.map((name) => numberField(settings, name, { min: 1, placeholder: t.auto })),
        numberField(settings, "wheel_gap", { placeholder: t.never }),
        numberField(saved, "seed", { placeholder: t.random }),
      ),
    ),
    h("button.primary", t.plan),
  );
  const side = card(".planner", t.title, fields, planning.root, filePicker(".button", open, t.open), opening.root);
  planning.resume();
  exporting.resume();
  return { root: h("div.split", side, result), refresh };
}

function adopt(pack) {
  if (pack.id === wheel.pack?.id) return;
  if (wheel.pack) forget(wheel.pack.id);
  update(wheel, { packLevel: 0, packMoves: {}, packPage: 0, pack });
}
