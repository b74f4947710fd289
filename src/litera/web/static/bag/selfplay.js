// Having bots play with the bag: a simulation beside the compared bag, and tuning.

import { info } from "../core/api.js";
import { choicesOf, given, numberField, selectField } from "../core/controls.js";
import { button, card, fill, h } from "../core/dom.js";
import { notes } from "../core/figures.js";
import { t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { wordsOf } from "../core/lists.js";
import { stored } from "../core/store.js";
import { Task } from "../core/task.js";
import { effectChart, figureTable, tileChanges } from "./results.js";
import { bagName, setEdits } from "./state.js";

const CUT = t("Stopped at the time limit: these are the games so far.");

export function selfPlay() {
  const saved = stored("selfplay", { rules: null, bot: null, games: null, budget: null, simulation: null, tuning: null });
  const [simulation, tuning] = [h("div.stack.outcome.simulation"), h("div.stack.outcome.tuning")];
  const stale = h("div.callout.warn", icon("alert"), h("p", t("The bag has changed since these games.")));
  let design;

  const keeping = (name, show) => (result, context) => {
    saved[name] = { ...result, ...context };
    show();
  };
  const simulating = new Task(keeping("simulation", showSimulation), { name: "simulate" });
  const tuner = new Task(keeping("tuning", showTuning), { name: "tune" });
  const request = (games) => given({ words: wordsOf("bag"), rules: saved.rules, settings: given({ games, bot: saved.bot }) });

  function simulate() {
    const bags = [design.compared, design.bag].filter(Boolean);
    const names = [design.compared_name, null].slice(-bags.length);
    simulating.run("bag/simulate", { ...request(saved.games), bags }, { names, of: signature(design.bag) });
  }

  function tune() {
    tuner.run("bag/tune", { ...request(saved.budget), bag: design.bag }, { start: design.bag });
  }

  function showSimulation() {
    if (!saved.simulation) return;
    const { results, complete } = saved.simulation;
    const names = saved.simulation.names.map((name) => (name === null ? t("Your bag") : bagName(name)));
    const parts = [figureTable(results, names), effectChart(results, names), notes(saved.simulation.notes)];
    const title = t("Simulation: {games:# game|# games} a bag", { games: results[0].games });
    fill(simulation, h("h2", title), stale, !complete && h("p.soft", CUT), parts);
    markStale();
  }

  function showTuning() {
    if (!saved.tuning) return;
    const { bag, start, check, complete } = saved.tuning;
    const byLetter = (name) => {
      const tuned = new Map(bag.tiles.map((tile) => [tile.letter, tile[name]]));
      // The rules may have counted Ё as Е, and its tiles with it.
      return Object.fromEntries(start.tiles.map(({ letter }) => [letter, tuned.get(letter) ?? 0]));
    };
    const use = button(".primary", () => setEdits({ counts: byLetter("count"), values: byLetter("value") }), t("Use this bag"));
    const parts = [tileChanges(start, bag), check.length > 0 && figureTable(check, [t("Before"), t("After")])];
    fill(tuning, h("div.card-head", h("h2", t("The tuned bag")), use), !complete && h("p.soft", CUT), parts, notes(saved.tuning.notes));
    markStale();
  }

  function markStale() {
    if (!design) return;
    stale.hidden = saved.simulation?.of === signature(design.bag);
    const letters = ({ tiles }) => tiles.map(({ letter }) => letter).join();
    tuning.hidden = !saved.tuning || letters(saved.tuning.start) !== letters(design.bag);
  }

  const games = (name, label, usual) => numberField(saved, name, { min: 1, max: info.limits.games, placeholder: usual.games }, label);
  const [toSimulate, toTune] = [games("games", undefined, info.defaults.simulate), games("budget", t("Games to tune"), info.defaults.tune)];
  // A number out of range is not saved, so the one before it would be played.
  const ifValid = ({ input }, action) => () => input.reportValidity() && action();
  const fields = h(
    "div.fields",
    selectField(saved, "rules", [["", t("Automatic")], ...choicesOf("rules")]),
    selectField(saved, "bot"),
    toSimulate,
    toTune,
  );
  const actions = h(
    "div.row",
    button(".primary", ifValid(toSimulate, simulate), icon("play"), t("Simulate")),
    button("", ifValid(toTune, tune), icon("tune"), t("Tune")),
  );
  const lead = t("Two bots play the same deals with each bag. Tuning looks for counts and values that play better.");
  const root = card(".selfplay", t("Self-play"), h("p.soft", lead), fields, actions, simulating.root, tuner.root, tuning, simulation);
  for (const task of [simulating, tuner]) task.resume();
  showSimulation();
  showTuning();

  function show(designed) {
    design = designed;
    markStale();
  }
  return { root, show };
}

function signature({ tiles, blanks }) {
  return [blanks, ...tiles.map(({ letter, count, value }) => [letter, count, value])].join();
}
