// Playing: an endless game by Solution 005, or the levels of the pack.

import { Player } from "/player/player.js";
import { chip, disclosure } from "../core/controls.js";
import { button, card, fill, h, iconButton } from "../core/dom.js";
import { lang, t, texts } from "../core/i18n.js";
import { setForbidden } from "../core/lists.js";
import { announce, changeDetector } from "../core/store.js";
import { Task } from "../core/task.js";
import { endlessGame } from "./endless.js";
import { packWarning } from "./forbidden.js";
import { levelFields } from "./shape.js";
import { moveTo, movesAt, openLevel, packs, place, wheel } from "./state.js";

export function playPane() {
  const [stage, answers] = [h("div.stage-frame"), h("div.stack")];
  // Each game's `turn()` gives the `{level, number, moves, forbidden}` to show, or nothing yet.
  const [endless, pack] = [endlessGame(), packGame()];
  const game = () => (place().level ? pack : endless);
  const [isOtherLevel, areOtherMoves, areOtherAnswers] = [changeDetector(), changeDetector(), changeDetector()];
  const onChange = (moves) => areOtherMoves(game().save(moves));
  const player = new Player(stage, { ...texts.player, lang, onChange, onNext: () => game().next() });
  const settings = card("", [t("Endless game"), button(".link", endless.next, t("Skip level"))], levelFields());
  const keys = h("p.soft.keys", t("Keys: letters spell, Enter plays, Space shuffles, “?” gives a hint."));
  const help = h("section.card", disclosure(wheel, "answers", t("Show the answers"), answers), keys);
  const work = h("div.stack.work", endless.tasks, pack.tasks, h("div.result", stage));
  const root = h("div.split.play", work, h("div.stack", settings, pack.controls, help));

  function refresh() {
    settings.hidden = game() === pack;
    pack.controls.hidden = game() === endless;
    (game() === pack ? endless : pack).stop();
    const turn = game().turn();
    player.root.hidden = help.hidden = !turn;
    if (!turn) return;
    const { number, moves, forbidden } = turn;
    const level = { ...turn.level, bonus: turn.level.bonus.filter((word) => !forbidden.includes(word)) };
    const [isNew, wasPlayedElsewhere] = [isOtherLevel([number, level]), areOtherMoves(moves)];
    if (isNew || wasPlayedElsewhere) player.show(level, moves, t("Level {number}", { number }));
    if (isNew && !document.activeElement?.matches("input, select, .play .card *")) player.focus();
    if (areOtherAnswers([turn.level, forbidden])) fill(answers, answerChips(turn.level, forbidden));
  }
  return { root, refresh };
}

function packGame() {
  const [warning, name, position, hasChanged] = [packWarning(), h("span"), h("span"), changeDetector()];
  /** @type {{key: string, total: number, levels: any[]}} */
  let loaded = { key: "", total: 0, levels: [] };
  const paging = new Task((page, key) => {
    loaded = { ...page, key };
    announce();
  });
  const step = (name, label, by) => iconButton(name, label, () => moveTo({ level: place().level + by }));
  const [back, forward] = [step("previous", t("Previous level"), -1), step("next", t("Next level"), 1)];
  const edit = button("", () => openLevel(place().level), t("Edit this level"));
  const leave = button("", () => moveTo({ level: 0 }), t("Back to the endless game"));

  function turn() {
    const [{ state }, number] = [packs.current, place().level];
    const request = { pack: state.file.id, first: number, count: 1 };
    if (hasChanged(request)) paging.run("wheel/levels", request, JSON.stringify(request));
    name.textContent = packs.current.name;
    position.textContent = t("Level {number} of {total}", { number, total: loaded.total || "…" });
    [back.disabled, forward.disabled, warning.root.hidden] = [number <= 1, number >= loaded.total, false];
    const [forbidden, [level]] = [warning.refresh(), loaded.levels];
    return loaded.key === JSON.stringify(request) && level && { level, number, moves: movesAt(number, level), forbidden };
  }

  function save(moves) {
    const { aside } = packs.current;
    const [{ letters, rows }] = loaded.levels;
    aside.moves = { ...aside.moves, [place().level]: { ...moves, letters, grid: rows.join() } };
    return aside.moves[place().level];
  }

  function next() {
    if (place().level < loaded.total) moveTo({ level: place().level + 1 });
    else wheel.pane = "pack";
  }

  function stop() {
    if (hasChanged(null)) paging.stop();
    warning.root.hidden = true;
  }
  const controls = card("", name, h("div.pager", back, position, forward), edit, leave);
  return { controls, tasks: [paging.root, warning.root], turn, save, next, stop };
}

function answerChips({ words, bonus }, forbidden) {
  const forbiddable = (word) =>
    forbidden.includes(word)
      ? h("s.chip", { title: t("Forbidden") }, word)
      : chip(word, "ban", t("Forbid {word}", { word }), () => setForbidden(word, true));
  const grid = h("div.chips.answers", words.map(({ word }) => word).sort().map(forbiddable));
  return [grid, bonus.length > 0 && [h("h3", t("Bonus words")), h("div.chips.bonus-words", bonus.map(forbiddable))]];
}
