// Having bots play with the bag: a simulation beside the compared bag, and tuning.

import { info } from "../core/api.js";
import { choicesOf, given, numberField, selectField } from "../core/controls.js";
import { button, card, fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { wordsOf } from "../core/lists.js";
import { fingerprints, notesOf, outdated } from "../core/results.js";
import { changeDetector, stored } from "../core/store.js";
import { Task } from "../core/task.js";
import { effectChart, figureTable, tileChanges, verdict } from "./results.js";
import { bagSaver } from "./saving.js";
import { bagName, bags } from "./state.js";

const CUT = t("Stopped at the time limit: these are the games so far.");

/**
 * `withBag(action)` makes a button's handler, which runs the action on an up-to-date design.
 * @param {import("./design.js").Design} design
 */
export function selfPlay(design, withBag) {
  const saved = stored("selfplay", { rules: null, bot: null, games: null, budget: null });
  const [simulation, tuning, hasChanged] = [h("div.stack.outcome.simulation"), h("div.stack.outcome.tuning"), changeDetector()];
  const keeping = (name) => (result, { work, ...context }) => (bags.get(work).aside[name] = { ...result, ...context });
  const simulating = new Task(keeping("simulation"), { name: "simulate" });
  const tuner = new Task(keeping("tuning"), { name: "tune" });
  const saving = bagSaver();

  const inputs = (bag = design.bag) => ({ bag: numbersOf(bag), words: wordsOf("bag"), rules: saved.rules, bot: saved.bot });
  const simulationInputs = () => ({ ...inputs(), compare: bags.current.state.compare });
  const request = (settings) => given({ words: wordsOf("bag"), rules: saved.rules, settings: given({ ...settings, bot: saved.bot }) });

  function simulate({ bag, reply }) {
    const played = [reply.compared, bag].filter(Boolean);
    const context = { work: bags.current.id, inputs: fingerprints(simulationInputs()), names: [reply.compared_name, null].slice(-played.length) };
    simulating.run("bag/simulate", { ...request({ games: saved.games }), bags: played, names: namesOf(context) }, context);
  }

  function tune({ bag }) {
    const { id, state } = bags.current;
    const typed = (kind) => Object.fromEntries(Object.entries(state[kind]).filter(([letter]) => bag.tiles.some((tile) => tile.letter === letter)));
    const settings = { games: saved.budget, counts: typed("counts"), values: typed("values") };
    tuner.run("bag/tune", { ...request(settings), bag }, { work: id, inputs: fingerprints(inputs()), start: bag });
  }

  function simulationParts(result) {
    const { results, complete } = result;
    const names = namesOf(result);
    const title = h("h2", t("Simulation: {games:# game|# games} a bag", { games: results[0].games }));
    const parts = [verdict(result), figureTable(results, names), effectChart(results, names), notesOf(result)];
    return [title, outdated(result.inputs, simulationInputs()), !complete && h("p.soft", CUT), parts];
  }

  function tuningParts(result) {
    const { start, check, complete } = result;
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
      outdated(result.inputs, inputs(isInUse ? start : design.bag)),
      !complete && h("p.soft", CUT),
      tileChanges(start, result.bag),
      check.length > 0 && [verdict(result), figureTable(check, names)],
      notesOf(result),
    ];
  }

  function refresh() {
    const { aside } = bags.current;
    if (!hasChanged([aside.simulation, aside.tuning, simulationInputs()])) return;
    fill(simulation, aside.simulation && simulationParts(aside.simulation));
    fill(tuning, aside.tuning && tuningParts(aside.tuning));
  }

  const games = (name, label, usual) => numberField(saved, name, { min: 1, max: info.limits.games, placeholder: usual.games }, label);
  const fields = h(
    "div.fields",
    selectField(saved, "rules", [["", t("Automatic")], ...choicesOf("rules")]),
    selectField(saved, "bot", choicesOf("bot", info.defaults.simulate.bot)),
    games("games", undefined, info.defaults.simulate),
    games("budget", t("Games to tune"), info.defaults.tune),
  );
  const actions = h(
    "div.row",
    button(".primary", withBag(simulate), icon("play"), t("Simulate")),
    button("", withBag(tune), icon("tune"), t("Tune")),
  );
  const lead = t("Two bots play the same deals with each bag. Tuning looks for counts and values that play better, and leaves those that you typed.");
  const root = card(".selfplay", t("Self-play"), h("p.soft", lead), fields, actions, simulating.root, tuner.root, tuning, simulation);
  for (const task of [simulating, tuner]) task.resume();
  return { root, refresh };
}

function namesOf({ names }) {
  return names.map((name) => (name === null ? t("Your bag") : bagName(name)));
}

function numbersOf({ tiles, blanks }) {
  return [blanks, ...tiles.map(({ letter, count, value }) => [letter, count, value])].join();
}
