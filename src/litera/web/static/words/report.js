// What was read from a list, and what was dropped.

import { button, card, h } from "../core/dom.js";
import { Bars, figures, notes } from "../core/figures.js";
import { languageName, number, translated } from "../core/i18n.js";
import { inPageWords } from "../core/messages.js";

const t = translated({
  words: ["Playable words", "Годных слов"],
  dropped: ["Dropped", "Отброшено"],
  merged: ["Repeats merged", "Слито повторов"],
  language: ["Language", "Язык"],
  own: ["Own alphabet", "Свой алфавит"],
  encoding: ["Encoding", "Кодировка"],
  clues: ["Clues", "Подсказок"],
  longest: ["Longest word", "Наибольшая длина"],
  guesses: ["How the file was read", "Как файл был прочитан"],
  why: ["What was dropped, and why", "Что отброшено и почему"],
  skipped: ["is a title, a header or a total", "заголовок или итог"],
  line: [(line) => `line ${line}`, (line) => `строка ${line}`],
  lengths: ["Words by length", "Слова по длине"],
  letters: ["Letters, in per cent", "Буквы, в процентах"],
});

export function overview(list, onWord) {
  const dropped = list.dropped.reduce((sum, drop) => sum + drop.count, 0);
  const facts = figures([
    [t.words, number(list.words)],
    [t.dropped, number(dropped)],
    list.merged > 0 && [t.merged, number(list.merged)],
    list.clues > 0 && [t.clues, number(list.clues)],
    [t.language, list.lang ? languageName(list.lang) : t.own],
    list.encoding ? [t.encoding, list.encoding] : [t.longest, Object.keys(list.lengths).at(-1)],
  ]);
  const sample = list.sample.map((word) => button(".chip", () => onWord(word), word));
  const told = list.encoding || list.entries !== list.words + dropped ? [list.layout] : [];
  const guesses = [...told, ...list.notes.filter((note) => note.startsWith(list.name))];
  const more = told.length > 0 && h("details", h("summary", t.guesses), notes(guesses));
  return card(".overview", list.name, facts, h("div.chips.sample", sample), more);
}

export function details(list) {
  const skipped = { reason: t.skipped, count: list.skipped.length, examples: list.skipped };
  const drops = [...list.dropped, skipped].filter((drop) => drop.count);
  const letters = Object.values(list.letters).reduce((sum, count) => sum + count, 0);
  return [
    drops.length > 0 && card(".drops", t.why, h("ul", drops.map(dropRow))),
    chart(".lengths", t.lengths, list.lengths, (count) => number(count)),
    chart("", t.letters, list.letters, (count) => number((100 * count) / letters, 1)),
  ];
}

function dropRow({ reason, count, examples }) {
  const example = ({ line, text }) => h("span.chip", text, line && h("small", t.line(line)));
  return h("li", h("b", number(count)), h("span", inPageWords(reason)), h("div.chips", examples.map(example)));
}

function chart(classes, title, counts, format) {
  const bars = new Bars(title);
  bars.show(Object.keys(counts), [{ values: Object.values(counts) }], format);
  return card(`.list-chart${classes}`, title, bars.root);
}
