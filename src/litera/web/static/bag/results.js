// Showing what self-play found.

import { info } from "../core/api.js";
import { h } from "../core/dom.js";
import { Bars } from "../core/figures.js";
import { number, percent, t } from "../core/i18n.js";
import { said } from "../core/results.js";

const SHOWN = ["turns", "points_per_turn", "no_move", "stuck", "short_words", "variety", "luck", "tiles_per_turn"];
const GAMES_FOR_LUCK = 1000;
const SIGNED = { signDisplay: "exceptZero" };

/** A column for each result, and the last one's change from the first. */
export function figureTable(results, names) {
  const { changes } = results.at(-1);
  const row = (name) => {
    const kind = info.figures[name];
    const format = formatter(kind, results.map(({ figures }) => figures[name].error));
    const cell = ({ mean, error }) => h("td", format(mean), error !== null && h("small", ` ±${format(error)}`));
    const cells = results.map(({ figures }) => cell(figures[name]));
    const title = h("th", { scope: "row" }, kind.label, h("small.meaning", kind.meaning));
    return h("tr", { "data-figure": name }, title, cells, changes && h("td", change(changes[name], kind, format)));
  };
  const head = h("tr", h("td"), names.map((name) => h("th", name)), changes && h("th", t("Change")));
  const remarks = [
    t("± is one standard error."),
    changes && t("A change is called better or worse where it is over twice its error."),
    results[0].games < GAMES_FOR_LUCK && t("With so few games, luck and the letters' worth are mostly noise."),
  ];
  return [h("table.play-figures", h("thead", head), h("tbody", SHOWN.map(row))), h("small", remarks.filter(Boolean).join(" "))];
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

export function tileChanges(start, tuned) {
  const counts = new Map(start.tiles.map(({ letter, count }) => [letter, count]));
  const tile = ({ letter, count, value }) => {
    const more = count - counts.get(letter);
    const caption = h("small", `×${count}`, more !== 0 && h("b", ` ${number(more, 0, SIGNED)}`));
    return h("li", h("span.tile", letter.replace(/[[\]]/g, ""), h("sub", value)), caption);
  };
  return h("ul.tile-set", { "aria-label": t("Each letter with its value and its number of tiles.") }, tuned.tiles.map(tile));
}

/** With as many decimals as show the smallest of the errors. */
function formatter({ is_share: isShare }, errors) {
  const least = Math.min(...errors.filter(Boolean)) * (isShare ? 100 : 1);
  const decimals = least === Infinity ? 1 : Math.min(3, Math.max(0, -Math.floor(Math.log10(least / 2))));
  return (value, options) => (isShare ? percent : number)(value, decimals, options);
}

/** 1 for clearly better, -1 for clearly worse, else 0. */
function direction({ mean, error }, { better }) {
  return error !== null && Math.abs(mean) > 2 * error ? Math.sign(mean * better) : 0;
}

function change(estimate, kind, format) {
  const [way, figure] = [direction(estimate, kind), format(estimate.mean, SIGNED)];
  if (!way) return h("span.mark", figure);
  return h(way > 0 ? "span.mark.good" : "span.mark.bad", figure, h("small", " ", way > 0 ? t("better") : t("worse")));
}
