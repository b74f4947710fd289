// Playing: an endless game by Solution 005, or the levels of the pack.

import { Player } from "/player/player.js";
import { chip, disclosure } from "../core/controls.js";
import { button, card, fill, h, iconButton } from "../core/dom.js";
import { lang, t, texts } from "../core/i18n.js";
import { listOf, lists, setForbidden, wordsOf } from "../core/lists.js";
import { changeDetector, watch } from "../core/store.js";
import { Task } from "../core/task.js";
import { chosenSettings, levelFields, levelSettings } from "./shape.js";
import { wheel } from "./state.js";

export function playPane() {
  const [stage, answers, packControls] = [h("div.stage-frame"), h("div.stack"), h("div")];
  const player = new Player(stage, { ...texts.player, lang, onChange: saveMoves, onNext: next });
  const making = new Task((level, { number, madeWith }) => {
    wheel.moves = null;
    wheel.round = { level, number, madeWith };
    refresh();
  });
  const paging = new Task(showPackLevel);
  const skip = button(".link", next, t("Skip level"));
  const endless = card("", [t("Endless game"), skip], levelFields());
  const keys = h("p.soft.keys", t("Keys: letters spell, Enter plays, Space shuffles, “?” gives a hint."));
  const help = h("section.card", disclosure(wheel, "answers", t("Show the answers"), answers), keys);
  const work = h("div.stack.work", making.root, paging.root, h("div.result", stage));
  const root = h("div.split.play", work, h("div.stack", endless, packControls, help));
  const [isOtherLevel, isOtherRecipe] = [changeDetector(), changeDetector()];
  let packTotal = 0;

  function refresh() {
    endless.hidden = wheel.packLevel > 0;
    packControls.hidden = !endless.hidden;
    if (wheel.packLevel) {
      const request = { pack: wheel.pack.id, first: wheel.packLevel, count: 1 };
      if (isOtherLevel(request)) paging.run("wheel/levels", request);
    } else {
      paging.stop();
      showRound();
    }
    if (player.level) showAnswers(player.level);
  }

  function showRound() {
    const { level, number = 1, madeWith } = wheel.round ?? {};
    if (level && isOtherLevel(wheel.round)) show(level, wheel.moves, number);
    if (!isOtherRecipe([recipe(), lists.forbidden])) return;
    const isSpoilt = level?.words.some(({ word }) => lists.forbidden.includes(word));
    if (madeWith !== recipe() || isSpoilt) make(number);
    else making.stop();
  }

  function make(number) {
    const previous = wheel.round?.level.words.map(({ word }) => word) ?? [];
    const request = { words: wordsOf("wheel"), settings: chosenSettings(), previous };
    making.run("wheel/next", request, { number, madeWith: recipe() });
  }

  function next() {
    if (!wheel.packLevel) make((wheel.round?.number ?? 0) + 1);
    else if (wheel.packLevel < packTotal) wheel.packLevel += 1;
    else wheel.pane = "pack";
  }

  function saveMoves(moves) {
    if (wheel.packLevel) wheel.packMoves = { ...wheel.packMoves, [wheel.packLevel]: moves };
    else wheel.moves = moves;
  }

  function show(level, state, number) {
    player.show(level, state, t("Level {number}", { number }));
    showAnswers(level);
    if (!document.activeElement?.matches("input, select")) player.focus();
  }

  function showPackLevel({ total, levels: [level] }) {
    const number = wheel.packLevel;
    packTotal = total;
    const step = (name, label, to) =>
      Object.assign(iconButton(name, label, () => (wheel.packLevel = to)), { disabled: to < 1 || to > total });
    const steps = [step("previous", t("Previous level"), number - 1), step("next", t("Next level"), number + 1)];
    const pager = h("div.pager", steps[0], h("span", t("Level {number} of {total}", { number, total })), steps[1]);
    fill(packControls, card("", wheel.pack.name, pager, button("", () => (wheel.packLevel = 0), t("Back to the endless game"))));
    show(level, wheel.packMoves[number], number);
  }

  function showAnswers({ words, bonus }) {
    const forbiddable = (word) =>
      lists.forbidden.includes(word)
        ? h("s.chip", { title: t("Forbidden") }, word)
        : chip(word, "ban", t("Forbid {word}", { word }), () => setForbidden(word, true));
    const grid = h("div.chips.answers", words.map(({ word }) => word).sort().map(forbiddable));
    fill(answers, grid, bonus.length > 0 && [h("h3", t("Bonus words")), h("div.chips", bonus.map(forbiddable))]);
  }

  watch(levelSettings, refresh);
  return { root, refresh };
}

/** What a level is made from. Forbidding a word that it does not have leaves it in play. */
function recipe() {
  return JSON.stringify([listOf("wheel"), chosenSettings()]);
}
