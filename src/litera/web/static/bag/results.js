// Showing what self-play found.

import { info } from "../core/api.js";
import { h } from "../core/dom.js";
import { Bars } from "../core/figures.js";
import { number, percent, t } from "../core/i18n.js";
import { said } from "../core/results.js";

const SHOWN = ["bot_wins", "turns", "points_per_turn", "no_move", "stuck", "short_words", "variety", "luck", "tiles_per_turn"];
const BOUGHT = ["stuck", "tiles_per_turn"];
const GAMES_FOR_LUCK = 1000;
const SIGNED = { signDisplay: "exceptZero" };

/** A column for each result, and the last one's change from the first. */
export function figureTable(results, names) {
  const { changes, gains = {} } = results.at(-1);
  const row = (name) => {
    const kind = info.figures[name];
    const format = formatter(kind, results.map(({ figures }) => figures[name].error));
    const cell = ({ mean, error }) => h("td", format(mean), error !== null && h("small", ` ±${format(error)}`));
    const cells = results.map(({ figures }) => cell(figures[name]));
    const title = h("th", { scope: "row" }, kind.label, h("small.meaning", kind.meaning));
    return h("tr", { "data-figure": name }, title, cells, changes && h("td", change(format(changes[name].mean, SIGNED), gains[name])));
  };
  const head = h("tr", h("td"), names.map((name) => h("th", name)), changes && h("th", t("Change")));
  const remarks = [
    t("± is one standard error."),
    changes && t("A change is called better or worse where it is sure, and large enough for a player to notice."),
    results[0].games < GAMES_FOR_LUCK && t("With so few games, luck and the letters' worth are mostly noise."),
  ];
  return [h("table.play-figures", h("thead", head), h("tbody", SHOWN.filter((name) => name in results[0].figures).map(row))), h("small", remarks.filter(Boolean).join(" "))];
}

/** The library's paragraphs on which bag is better, and how surely. */
export function verdict(result) {
  const paragraphs = said(result, "verdict");
  return paragraphs.length > 0 && h("div.callout.judgement", paragraphs.map((paragraph) => h("p", paragraph)));
}

export function effectChart(results, names) {
  const letters = results.at(-1).letters.map(({ letter }) => letter).filter((letter) => letter !== "?");
  const series = results.map((result, n) => {
    const effects = new Map(result.letters.map(({ letter, effect }) => [letter, effect.mean]));
    return { name: names[n], values: letters.map((letter) => effects.get(letter) ?? 0) };
  });
  const title = t("What drawing a letter is worth, in points");
  const bars = new Bars(title);
  bars.show(letters, series.reverse(), (points) => number(points, 0, SIGNED));
  return [h("div.card-head", h("h2", title), bars.legend), bars.root];
}

/** The tuned tiles, and in words which of their changes the search is sure of. */
export function tileChanges({ start, bag, changes = [], steps = [] }) {
  const counts = new Map(start.tiles.map(({ letter, count }) => [letter, count]));
  const tile = ({ letter, count, value }) => {
    const more = count - counts.get(letter);
    const caption = h("small", `×${count}`, more !== 0 && h("b", ` ${number(more, 0, SIGNED)}`));
    return h("li", h("span.tile", face(letter), h("sub", value)), caption);
  };
  const line = (figure, label, isFirm) => {
    const own = changes.filter((one) => one.figure === figure && one.firm === isFirm);
    return own.length > 0 && h("p", h("b", label), " ", firmness(isFirm), " ", own.map((one) => `${face(one.letter)}\u00a0${one.old}→${one.new}`).join(", "));
  };
  const lines = [true, false].map((isFirm) => [!steps.length && line("count", t("Tiles"), isFirm), line("value", t("Value"), isFirm)]);
  const tiles = h("ul.tile-set", { "aria-label": t("Each letter with its value and its number of tiles.") }, bag.tiles.map(tile));
  return [tiles, h("div.firmness", lines)];
}

/** The few changes in order, each with what it adds to those before it. */
export function stepTable(steps) {
  const row = ({ removed, added, firm, buys }, n) => {
    const bought = BOUGHT.map((name) => h("td", (info.figures[name].is_share ? percent : number)(buys[name].mean, 2, SIGNED)));
    return h("tr", h("th", { scope: "row" }, `${n + 1}. ${face(removed)} → ${face(added)}`), bought, h("td", firmness(firm)));
  };
  const head = h("tr", h("th", t("Tile changed")), BOUGHT.map((name) => h("th", info.figures[name].label)), h("th", t("Gain")));
  const key = t("Each row turns one tile into another letter, and shows what that adds to the rows above.");
  return [h("table.play-figures.tile-steps", h("thead", head), h("tbody", steps.map(row))), h("small", key)];
}

function firmness(isFirm) {
  return isFirm ? h("span.mark.good", t("firm")) : h("span.mark.warn", t("may be noise"));
}

function face(letter) {
  return letter.replace(/[[\]]/g, "");
}

/** With as many decimals as show the smallest of the errors. */
function formatter({ is_share: isShare }, errors) {
  const least = Math.min(...errors.filter(Boolean)) * (isShare ? 100 : 1);
  const decimals = least === Infinity ? 1 : Math.min(3, Math.max(0, -Math.floor(Math.log10(least / 2))));
  return (value, options) => (isShare ? percent : number)(value, decimals, options);
}

/** `way` is the verdict's: 1 for better, and -1 for worse. */
function change(figure, way) {
  if (!way) return h("span.mark", figure);
  return h(way > 0 ? "span.mark.good" : "span.mark.bad", figure, h("small", " ", way > 0 ? t("better") : t("worse")));
}
