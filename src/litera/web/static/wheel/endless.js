// The endless game. A level is kept with what it was made from, so it comes back with that.

import { listOf, wordsOf } from "../core/lists.js";
import { changeDetector } from "../core/store.js";
import { Task } from "../core/task.js";
import { Forbidden } from "./forbidden.js";
import { ATTEMPTS, chosenSettings } from "./shape.js";
import { endless } from "./state.js";

const KEPT_ROUNDS = 30;

const recipe = () => JSON.stringify([listOf("wheel"), chosenSettings()]);
const gridWords = (level) => level.words.map(({ word }) => word);

export function endlessGame() {
  const [forbidden, isOtherNeed] = [new Forbidden(), changeDetector()];
  const making = new Task((level, round) => put({ ...round, level }));

  function make(number) {
    const previous = inPlay() ? gridWords(inPlay().level) : [];
    const request = { words: wordsOf("wheel"), settings: { attempts: ATTEMPTS, ...chosenSettings() }, previous, full_wheel: true };
    making.run("wheel/next", request, { number, madeWith: recipe() });
  }

  function turn() {
    const round = inPlay();
    const unwanted = round ? forbidden.in({ among: [...gridWords(round.level), ...round.level.bonus] }) : [];
    const isFit = round?.madeWith === recipe() && !gridWords(round.level).some((word) => unwanted.includes(word));
    if (isOtherNeed(!isFit && [recipe(), wordsOf("wheel"), round?.level])) {
      if (isFit) making.stop();
      else make(round?.number ?? 1);
    }
    return round && { ...round, forbidden: unwanted };
  }

  function stop() {
    if (isOtherNeed(null)) making.stop();
  }
  const save = (moves) => put({ ...inPlay(), moves }).moves;
  return { tasks: [making.root, forbidden.task.root], turn, save, next: () => make((inPlay()?.number ?? 0) + 1), stop };
}

/** The round of these settings, or else the last one of this very list. */
function inPlay() {
  const [{ rounds }, source] = [endless, JSON.stringify(listOf("wheel"))];
  return rounds.find(({ madeWith }) => madeWith === recipe()) ?? rounds.find((round) => sourceOf(round) === source);
}

function sourceOf({ madeWith }) {
  return JSON.stringify(JSON.parse(madeWith)[0]);
}

/** A list's earlier rounds stay only if they were begun, so that a slider does not push those out. */
function put(round) {
  const stays = (other) => other.madeWith !== round.madeWith && (other.moves || sourceOf(other) !== sourceOf(round));
  endless.rounds = [round, ...endless.rounds.filter(stays)].slice(0, KEPT_ROUNDS);
  return round;
}
