// The pack editor: the planner beside the pack in hand, with its levels, its words and its audit.

import { button, card, fill, h } from "../core/dom.js";
import { emptyState, figures } from "../core/figures.js";
import { LABELS, number, t, tc } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { notesOf, outdated } from "../core/results.js";
import { changeDetector } from "../core/store.js";
import { Task } from "../core/task.js";
import { workBar } from "../core/workbar.js";
import { auditPanels } from "./audit.js";
import { line } from "./curve.js";
import { Editor } from "./editing.js";
import { packWarning } from "./forbidden.js";
import { gallery } from "./gallery.js";
import { levelCard } from "./level.js";
import { inputs, planner } from "./planner.js";
import { reviewCard } from "./review.js";
import { savingFields } from "./saving.js";
import { openLevel, packs, place, wheel } from "./state.js";
import { toolsCard } from "./tools.js";

const CUT = t("Stopped at the time limit: these are the levels so far.");
const IMPORTED = t("The file was not a pack, so its levels were imported.");
const EMPTY = t("A pack is a run of levels that grow harder and keep their words apart. Plan one, or open a file.");
const PARTS = { levels: t("Levels"), words: t("Review words"), audit: t("Audit") };

export function packPane() {
  const editor = new Editor();
  const [planning, audit, warning, saving] = [planner(), auditPanels(), packWarning(), savingFields(editor)];
  const cards = { levels: gallery(), level: levelCard(editor), words: reviewCard(editor) };
  const [title, glance, remarks] = [h("span"), h("div.glance"), h("div.stack")];
  const [isOtherFile, isOtherPlace, hasChanged] = [changeDetector(), changeDetector(), changeDetector()];
  const outlining = new Task((outline) => fill(glance, overview(outline)));
  const tabs = Object.entries(PARTS).map(([name, text]) => button("", () => (wheel.part = name), { name }, text));
  const bar = workBar(packs, { label: t("Your packs") });
  const summary = card(".summary", title, warning.root, outlining.root, glance, audit.warning, remarks, saving.root);
  const parts = [...Object.values(cards), audit].map(({ root }) => root);
  const result = h("div.stack", summary, h("div", h("div.segments", tabs)), parts, toolsCard(editor), editor.root);
  const empty = emptyState(icon("levels"), t("No pack yet"), EMPTY);

  function refresh() {
    const { id, name, state } = packs.current;
    planning.refresh();
    [result.hidden, empty.hidden, bar.hidden] = [!state.file, Boolean(state.file), !packs.all.length];
    if (!state.file) return;
    const shown = wheel.part === "levels" && place().opened ? "level" : wheel.part;
    for (const tab of tabs) tab.ariaPressed = String(tab.name === wheel.part);
    for (const [part, { root }] of Object.entries({ ...cards, audit })) root.hidden = part !== shown;
    if (isOtherPlace([id, state.file.id, shown, place().opened])) editor.dismiss();
    for (const part of [cards[shown], editor, warning, saving]) part?.refresh();
    if (isOtherFile(state.file.id)) outlining.run("wheel/outline", { pack: state.file.id });
    audit.refresh(state, shown === "audit");
    if (!hasChanged([name, state, inputs()])) return;
    fill(title, name, state.seed !== null && h("small", ` · ${LABELS.seed} ${state.seed}`));
    const remark = (state.complete === false && CUT) || (state.imported && IMPORTED);
    fill(remarks, state.inputs && outdated(state.inputs, inputs()), remark && h("p.soft", remark), notesOf(state));
  }
  return { root: h("div.split.pack", planning.root, h("div.stack.in-hand", bar, empty, result)), refresh };
}

/** A click on the line opens the level there. */
function overview({ difficulty, chapters, locked }) {
  const [total, chapterCount, lockCount] = [difficulty.length, new Set(chapters.filter(Boolean)).size, locked.filter(Boolean).length];
  const onclick = ({ offsetX, currentTarget }) => openLevel(1 + Math.round((total - 1) * Math.max(0, Math.min(1, offsetX / currentTarget.clientWidth))));
  return [
    figures([[tc("count", "Levels"), number(total)], chapterCount > 0 && [t("Chapters"), number(chapterCount)], lockCount > 0 && [t("Locked"), number(lockCount)]]),
    total > 1 && difficulty.some(Boolean) && h("figure", h("small", t("Difficulty, level by level")), h("div.difficulty", { onclick }, line(difficulty))),
  ];
}
