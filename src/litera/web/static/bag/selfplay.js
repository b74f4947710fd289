// Having bots play with the bag: a simulation beside the compared bag, tuning, and a whole study.

import { info } from "../core/api.js";
import { checkField, choicesOf, disclosure, given, numberField, selectField } from "../core/controls.js";
import { button, card, fill, h } from "../core/dom.js";
import { download, held, keep } from "../core/files.js";
import { t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { wordsOf } from "../core/lists.js";
import { fingerprints, notesOf, outdated } from "../core/results.js";
import { changeDetector, stored } from "../core/store.js";
import { Task } from "../core/task.js";
import { effectChart, figureTable, stepTable, tileChanges, verdict } from "./results.js";
import { bagSaver } from "./saving.js";
import { bagName, bagPane, bags } from "./state.js";

const CUT = t("Stopped at the time limit: these are the games so far.");
const SEATS = ["bot", "vocabulary", "opponent", "opponent_vocabulary"];

const saved = stored("selfplay", { rules: null, games: null, budget: null, changes: null, keep_values: null, bot: null, vocabulary: null, opponent: null, opponent_vocabulary: null });
const chosen = (...names) => Object.fromEntries(names.map((name) => [name, saved[name]]));

// The server keeps an ended job only for a while, so these are watched whichever view is shown.
const [simulating, tuner, studying] = Object.entries({ simulation: "simulate", tuning: "tune", study: "study" }).map(([field, name]) => {
  const onResult = async (result, { work, ...context }) => {
    if (result.report) await keep(result.report);
    bags.get(work).aside[field] = { ...result, ...context };
  };
  const task = new Task(onResult, { name });
  task.resume();
  return task;
});

/**
 * `withBag(action)` makes a button's handler, which runs the action on an up-to-date design.
 * @param {import("./design.js").Design} design
 */
export function selfPlay(design, withBag) {
  const [simulation, tuning, hasChanged] = [h("div.stack.outcome.simulation"), h("div.stack.outcome.tuning"), changeDetector()];
  const [study, saving, savingBest, fetching] = [h("div.stack.outcome.study"), bagSaver(), bagSaver(), new Task(download)];

  const inputs = (bag = design.bag) => ({ bag: numbersOf(bag), words: wordsOf("bag"), rules: saved.rules });
  const simulationInputs = () => ({ ...inputs(), ...chosen(...SEATS), compare: bags.current.state.compare });
  const tuningInputs = (bag) => ({ ...inputs(bag), ...chosen("bot", "changes"), keep_values: saved.keep_values || null });
  const studyInputs = () => ({ ...inputs(), ...chosen("changes"), compare: bags.current.state.compare });
  const request = (settings) => given({ words: wordsOf("bag"), rules: saved.rules, as_played: true, settings: given(settings) });

  function playBoth(task, route, { bag, reply }, settings, from) {
    const played = [reply.compared, bag].filter(Boolean);
    const context = { work: bags.current.id, inputs: fingerprints(from), names: [reply.compared_name, null].slice(-played.length) };
    task.run(route, { ...request(settings), bags: played, names: namesOf(context) }, context);
  }
  const simulate = (ready) => playBoth(simulating, "bag/simulate", ready, chosen("games", ...SEATS), simulationInputs());
  const writeStudy = (ready) => playBoth(studying, "bag/study", ready, { ...chosen("games", "changes"), tuning_games: saved.budget }, studyInputs());

  function tune({ bag }) {
    const { id, state } = bags.current;
    const typed = (kind) => Object.fromEntries(Object.entries(state[kind]).filter(([letter]) => bag.tiles.some((tile) => tile.letter === letter)));
    const settings = { ...chosen("bot", "changes", "keep_values"), games: saved.budget, counts: typed("counts"), values: typed("values") };
    tuner.run("bag/tune", { ...request(settings), bag }, { work: id, inputs: fingerprints(tuningInputs()), start: bag });
  }

  function simulationParts(result) {
    const { results, complete } = result;
    const names = namesOf(result);
    const title = h("h2", t("Simulation: {games:# game|# games} a bag", { games: results[0].games }));
    const parts = [verdict(result), figureTable(results, names), effectChart(results, names), notesOf(result)];
    return [title, outdated(result.inputs, simulationInputs()), !complete && h("p.soft", CUT), parts];
  }

  function tuningParts(result) {
    const { start, check, steps, complete } = result;
    // The rules may have counted Ё as Е, and its tiles with it.
    const tiles = start.tiles.map(({ letter }) => result.bag.tiles.find((tile) => tile.letter === letter) ?? { letter, count: 0, value: 0 });
    const byLetter = (name) => Object.fromEntries(tiles.map((tile) => [tile.letter, tile[name]]));
    const isInUse = numbersOf({ ...result.bag, tiles }) === numbersOf(design.bag);
    const take = () => {
      const { state } = bags.current;
      const [counts, values] = [byLetter("count"), byLetter("value")];
      const kept = (typed, tuned) => Object.fromEntries(Object.entries(typed).filter(([letter, number]) => (tuned[letter] ?? number) === number));
      const settings = { ...state.settings, ...(design.bag.blanks !== result.bag.blanks && { blanks: result.bag.blanks }) };
      const tuned = { counts, values, with: JSON.stringify(settings) };
      bags.current.change({ settings, tuned, counts: kept(state.counts, counts), values: kept(state.values, values) });
    };
    const save = () => saving.save(result.bag, t("{name}, tuned", { name: bags.current.name }));
    const use = isInUse ? h("span.mark.good", t("In use")) : button(".primary", take, t("Use this bag"));
    const names = [t("Before"), t("After")];
    return [
      h("div.card-head", h("h2", t("The tuned bag")), use, button("", save, icon("download"), t("Download the tuned bag"))),
      saving.root,
      outdated(result.inputs, tuningInputs(isInUse ? start : design.bag)),
      !complete && h("p.soft", CUT),
      verdict(result),
      steps?.length > 0 && stepTable(steps),
      tileChanges(result),
      check.length > 0 && figureTable(check, names),
      notesOf(result),
    ];
  }

  function studyParts(result) {
    const name = `${t("{name}, study", { name: bags.current.name })}.html`;
    const save = () => fetching.perform(() => held({ ...result.report, name }));
    const saveBest = () => savingBest.save(result.bag, t("{name}, best of the study", { name: bags.current.name }));
    const buttons = [button(".primary", save, icon("download"), t("Download the study")), button("", saveBest, icon("download"), t("Download its best bag"))];
    return [
      h("div.card-head", h("h2", t("Is there a better bag of tiles?")), buttons),
      fetching.root,
      savingBest.root,
      outdated(result.inputs, studyInputs()),
      !result.complete && h("p.soft", CUT),
      verdict(result),
      h("small", t("“Present” is “{bag}”. “Recounted” and “Tuned” are bags that the study made from it.", { bag: namesOf(result)[0] })),
      notesOf(result),
    ];
  }

  function refresh() {
    const { aside } = bags.current;
    if (!hasChanged([aside.simulation, aside.tuning, aside.study, simulationInputs(), tuningInputs(), bags.current.name])) return;
    fill(simulation, aside.simulation && simulationParts(aside.simulation));
    fill(tuning, aside.tuning && tuningParts(aside.tuning));
    fill(study, aside.study && studyParts(aside.study));
  }

  const games = (name, label, usual) => numberField(saved, name, { min: 1, max: info.limits.games, placeholder: usual.games }, label);
  const fields = h(
    "div.fields",
    selectField(saved, "rules", [["", t("Automatic")], ...choicesOf("rules")]),
    games("games", undefined, info.defaults.simulate),
    numberField(saved, "changes", { min: 1, placeholder: t("any") }),
  );
  const known = (name) => numberField(saved, name, { min: 1, placeholder: t("As usual") });
  const players = h(
    "div.fields",
    selectField(saved, "bot", choicesOf("bot", info.defaults.simulate.bot)),
    known("vocabulary"),
    selectField(saved, "opponent", [["", t("The same")], ...choicesOf("bot")]),
    known("opponent_vocabulary"),
    games("budget", t("Games to tune"), info.defaults.tune),
  );
  const unequal = t("Unequal players show in a simulation whether a bag rewards skill. A bot knows that many of the commonest words.");
  const more = disclosure(bagPane, "players", t("Players and tuning"), players, h("p.soft", unequal));
  const actions = h(
    "div.row.wrap",
    button(".primary", withBag(simulate), icon("play"), t("Simulate")),
    button("", withBag(tune), icon("tune"), t("Tune")),
    button("", withBag(writeStudy), icon("words"), t("Write a study")),
  );
  const lead = t("Two bots play the same deals with each bag. Tuning looks for counts and values that play better, and leaves those that you typed.");
  const about = h("p.soft", lead, " ", t("A study does both, and makes a page to show to a game's players."));
  const tasks = [simulating, tuner, studying].map((task) => task.root);
  const root = card(".selfplay", t("Self-play"), about, fields, checkField(saved, "keep_values"), more, actions, tasks, study, tuning, simulation);
  return { root, refresh };
}

function namesOf({ names }) {
  return names.map((name) => (name === null ? t("Your bag") : bagName(name)));
}

function numbersOf({ tiles, blanks }) {
  return [blanks, ...tiles.map(({ letter, count, value }) => [letter, count, value])].join();
}
