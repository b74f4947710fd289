// Showing what self-play found.

import { info } from "../core/api.js";
import { h } from "../core/dom.js";
import { Bars } from "../core/figures.js";
import { lang, number, percent, translated } from "../core/i18n.js";

const t = translated({
  change: ["Change", "Разница"],
  errors: ["± is one standard error. ", "± — стандартная ошибка. "],
  noisy: [
    " With so few games, luck and the letters' worth are mostly noise.",
    " Партий мало: везение и выгода букв — в основном шум.",
  ],
  colours: [
    "A change is coloured where it is over twice its error, and better or worse for the game.",
    "Цветом отмечена разница больше двух ошибок, если она делает игру лучше или хуже.",
  ],
  effect: ["What drawing a letter is worth, in points", "Сколько очков приносит вытянутая буква"],
  tiles: ["Each letter with its value and its number of tiles.", "Каждая буква с очками и числом фишек."],
});

const RUSSIAN = {
  turns: ["Ходов", "Ходов в партии у обоих игроков."],
  points_per_turn: ["Очков за ход", "Обмен и пропуск тоже считаются ходами."],
  no_move: ["Нет хода", "Полная стойка, а сходить нельзя."],
  stuck: ["Застрявшие фишки", "Остаются на стойке к своему четвёртому ходу."],
  short_words: ["Короткие слова", "Сыгранные слова из двух-трёх букв."],
  variety: ["Разнообразие", "Эффективное число сыгранных слов; растёт с числом партий."],
  luck: ["Везение", "Насколько буквы различаются по выгоде, в очках."],
  tiles_per_turn: ["Фишек за ход", "Сколько фишек выкладывают за ход."],
};
const GAMES_FOR_LUCK = 1000;
const SIGNED = { signDisplay: "exceptZero" };

/** A column for each result, and the last one's change from the first. */
export function figureTable(results, names) {
  const { changes } = results.at(-1);
  const row = (name) => {
    const kind = info.figures[name];
    const [label, meaning] = lang === "ru" ? RUSSIAN[name] : [kind.label, kind.meaning];
    const format = formatter(kind, results.map(({ figures }) => figures[name].error));
    const cell = ({ mean, error }) => h("td", format(mean), error !== null && h("small", ` ±${format(error)}`));
    const cells = results.map(({ figures }) => cell(figures[name]));
    const title = h("th", { scope: "row" }, label, h("small.meaning", meaning));
    return h("tr", { "data-figure": name }, title, cells, changes && h("td", change(changes[name], kind, format)));
  };
  const head = h("tr", h("td"), names.map((name) => h("th", name)), changes && h("th", t.change));
  const remark = h("small", t.errors, changes && t.colours, results[0].games < GAMES_FOR_LUCK && t.noisy);
  return [h("table.play-figures", h("thead", head), h("tbody", Object.keys(RUSSIAN).map(row))), remark];
}

export function effectChart(results, names) {
  const letters = results.at(-1).letters.map(({ letter }) => letter).filter((letter) => letter !== "?");
  const series = results.map((result, n) => {
    const effects = new Map(result.letters.map(({ letter, effect }) => [letter, effect.mean]));
    return { name: names[n], values: letters.map((letter) => effects.get(letter) ?? 0) };
  });
  const bars = new Bars(t.effect);
  bars.show(letters, series.reverse(), (points) => number(points, 0, SIGNED));
  return [h("div.card-head", h("h2", t.effect), bars.legend), bars.root];
}

export function tileChanges(start, tuned) {
  const counts = new Map(start.tiles.map(({ letter, count }) => [letter, count]));
  const tile = ({ letter, count, value }) => {
    const more = count - counts.get(letter);
    const caption = h("small", `×${count}`, more !== 0 && h("b", ` ${number(more, 0, SIGNED)}`));
    return h("li", h("span.tile", letter.replace(/[[\]]/g, ""), h("sub", value)), caption);
  };
  return h("ul.tile-set", { "aria-label": t.tiles }, tuned.tiles.map(tile));
}

/** With as many decimals as show the smallest of the errors. */
function formatter({ is_share: isShare }, errors) {
  const least = Math.min(...errors.filter(Boolean)) * (isShare ? 100 : 1);
  const decimals = least === Infinity ? 1 : Math.min(3, Math.max(0, -Math.floor(Math.log10(least / 2))));
  return (value, options) => (isShare ? percent : number)(value, decimals, options);
}

function change({ mean, error }, { better }, format) {
  const isClear = better !== 0 && error !== null && Math.abs(mean) > 2 * error;
  return h(`span.mark${isClear ? (mean * better > 0 ? ".good" : ".bad") : ""}`, format(mean, SIGNED));
}
