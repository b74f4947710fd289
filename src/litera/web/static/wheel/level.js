// One level of the pack, and what can be done to it.

import { splitTiles } from "/player/game.js";
import { chip, disclosure, field, textInput } from "../core/controls.js";
import { button, fill, form, h, iconButton } from "../core/dom.js";
import { LABELS, lang, number, t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { changeDetector, storedForTab } from "../core/store.js";
import { Task } from "../core/task.js";
import { requestFor } from "./editing.js";
import { wordsIn } from "./fields.js";
import { PAGE, picture } from "./gallery.js";
import { moveTo, openLevel, packs, place, wheel } from "./state.js";

const folds = storedForTab("editor", { bonus: false, own: false, clues: false });

/** @param {import("./editing.js").Editor} editor */
export function levelCard(editor) {
  const [drawing, facts, grid, bonus, clues] = [h("div.drawing"), h("p.soft"), h("div.chips.grid-words"), h("div.chips"), h("dl.clues")];
  const [task, hasChanged, isOtherLevel] = [new Task(show), changeDetector(), changeDetector()];
  /** @type {{name: number | string, locked: boolean, featured: string[]}} */
  let shown = { name: 0, locked: false, featured: [] };
  const edit = (fields) => editor.edit(shown.name, fields);

  const position = h("input", { type: "number", min: 1, "aria-label": t("Level"), onchange: () => position.reportValidity() && openLevel(position.valueAsNumber) });
  position.required = true;
  const step = (name, label, by) => iconButton(name, label, () => openLevel(place().opened + by));
  const [back, forward] = [step("previous", t("Previous level"), -1), step("next", t("Next level"), 1)];
  const leave = button(".link", () => moveTo({ opened: 0, page: Math.floor((place().opened - 1) / PAGE) }), icon("levels"), t("All levels"));

  const [word, letters, words] = [textInput({ required: true, "aria-label": LABELS.add, placeholder: LABELS.add }), textInput({}), textInput({})];
  const adding = form(".row.adding", () => edit({ add: wordsIn(word.value) }), word, h("button", t("Add")));
  const [dropsTheme, themeNames] = [h("input", { type: "checkbox" }), h("span", LABELS.feature)];
  const themeChoice = h("label.check", { hidden: true }, dropsTheme, themeNames);
  const choosing = new Task((made, { name, fields }) => editor.edit(name, { ...fields, letters: made.letters }));
  const own = form(".fields", remake, field(LABELS.letters, letters), field(t("Words in the grid"), words), h("button", t("Make the level")));
  const reroll = button("", () => edit({ reroll: true }), icon("wheel"), LABELS.reroll);
  const lock = button("", () => edit({ lock: !shown.locked }), t("Lock"));
  const ownHint = h("small", t("Give letters, words or both. The new level takes this one's place."));
  const bonusFold = disclosure(folds, "bonus", t("Bonus words"), bonus);
  const cluesFold = disclosure(folds, "clues", t("Clues"), clues);
  const changes = h("fieldset.stack", grid, adding, bonusFold, disclosure(folds, "own", t("From your own letters or words"), h("div.stack", ownHint, themeChoice, own, choosing.root)));
  const actions = h("div.row.wrap", button(".primary", play, icon("play"), t("Play the level")), reroll, lock);

  function remake() {
    const fields = { add: wordsIn(words.value), remove: dropsTheme.checked ? shown.featured : [] };
    choosing.stop();
    if (letters.value.trim()) return edit({ ...fields, letters: letters.value.trim() });
    // Words alone get the wheel that suits them, whatever size the curve has here.
    const needed = [...fields.add, ...(dropsTheme.checked || !fields.add.length ? [] : shown.featured)];
    choosing.run("wheel/make", { ...requestFor(packs.current), with_words: needed }, { name: shown.name, fields });
  }

  function show({ total, levels: [level] }, at) {
    if (!level) return moveTo({ opened: total });
    const featured = [level.settings?.featured ?? []].flat();
    shown = { name: level.id ?? at, locked: Boolean(level.locked), featured };
    themeNames.textContent = t("Without its theme words: {words}", { words: featured.join(", ") });
    themeChoice.hidden = !featured.length;
    const marked = (word) => (featured.includes(word) ? h("mark", { title: LABELS.feature }, word) : word);
    Object.assign(position, { max: total, value: at });
    [back.disabled, forward.disabled, changes.disabled, reroll.disabled] = [at <= 1, at >= total, shown.locked, shown.locked];
    fill(lock, icon("lock"), shown.locked ? t("Unlock") : t("Lock"));
    fill(drawing, picture(level), h("b", splitTiles(level.letters).join(" ")));
    facts.textContent = factsOf(level, at).join(" · ");
    const placed = level.words.toSorted((a, b) => b.word.length - a.word.length || a.word.localeCompare(b.word));
    fill(grid, placed.map(({ word }) => chip(marked(word), "close", t("Take {word} out of the grid", { word }), () => edit({ remove: [word] }))));
    fill(bonus, level.bonus.map((word) => chip(word, "plus", t("Put {word} into the grid", { word }), () => edit({ add: [word] }))));
    fill(clues, placed.map(({ word, clue }) => [h("dt", word), h("dd", clue ?? "—")]));
    [bonusFold.hidden, cluesFold.hidden] = [!level.bonus.length, !placed.some(({ clue }) => clue)];
    const isDone = wordsIn(word.value.toUpperCase()).every((typed) => placed.some((each) => each.word === typed));
    if (isDone) word.value = "";
    if (!isOtherLevel([packs.current.id, at])) return;
    word.value = letters.value = words.value = "";
    dropsTheme.checked = false;
    choosing.stop();
  }

  function refresh() {
    const request = { pack: packs.current.state.file.id, first: place().opened, count: 1 };
    if (hasChanged(request)) task.run("wheel/levels", request, request.first);
  }
  const head = h("div.card-head", leave, h("div.pager", back, position, forward));
  return { root: h("section.card.level-card", head, task.root, h("div.level-body", drawing, h("div.stack", facts, actions, changes, cluesFold))), refresh };
}

function play() {
  moveTo({ level: place().opened });
  wheel.pane = "play";
  scrollTo(0, 0);
}

function factsOf({ id, chapter, date, difficulty, locked }, at) {
  return [
    t("Level {number}", { number: id ?? at }),
    chapter && t("chapter {number}", { number: chapter }),
    date && new Date(`${date}T12:00`).toLocaleDateString(lang, { dateStyle: "full" }),
    typeof difficulty === "number" && t("difficulty {number} of 100", { number: number(difficulty) }),
    locked && t("locked against edits and repairs"),
  ].filter(Boolean);
}
