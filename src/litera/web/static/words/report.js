// What was read from a list, and what was dropped.

import { languageName } from "/player/phrases.js";
import { button, card, h } from "../core/dom.js";
import { Bars, figures, notes } from "../core/figures.js";
import { LABELS, lang, number, t } from "../core/i18n.js";

export function overview(list, onWord) {
  const dropped = list.dropped.reduce((sum, drop) => sum + drop.count, 0);
  const facts = figures([
    [t("Playable words"), number(list.words)],
    [t("Dropped"), number(dropped)],
    list.merged > 0 && [t("Repeats merged"), number(list.merged)],
    list.clues > 0 && [t("Clues"), number(list.clues)],
    [LABELS.lang, list.lang ? languageName(list.lang, lang) : LABELS.alphabet],
    list.encoding ? [LABELS.encoding, list.encoding] : [t("Longest word"), Object.keys(list.lengths).at(-1)],
  ]);
  const sample = list.sample.map((word) => button(".chip", () => onWord(word), word));
  const isFile = Boolean(list.encoding) || list.entries !== list.words + dropped;
  const more = isFile && h("details", h("summary", t("How the file was read")), notes([list.layout, ...list.notes]));
  return card(".overview", list.name, facts, h("div.chips.sample", sample), more);
}

export function details(list, onSaveDropped, saving) {
  const skipped = { reason: t("is a title, a header or a total"), count: list.skipped.length, examples: list.skipped };
  const drops = [...list.dropped, skipped].filter((drop) => drop.count);
  const save = button(".link", onSaveDropped, t("Download them all"));
  const letters = Object.values(list.letters).reduce((sum, count) => sum + count, 0);
  return [
    drops.length > 0 && card(".drops", [t("What was dropped, and why"), list.dropped.length > 0 && save], saving, h("ul", drops.map(dropRow))),
    chart(".lengths", t("Words by length"), list.lengths, (count) => number(count)),
    chart("", t("Letters, in per cent"), list.letters, (count) => number((100 * count) / letters, 1)),
  ];
}

function dropRow({ reason, count, examples }) {
  const example = ({ line, text }) => h("span.chip", text, line && h("small", t("line {line}", { line })));
  return h("li", h("b", number(count)), h("span", reason), h("div.chips", examples.map(example)));
}

function chart(classes, title, counts, format) {
  const bars = new Bars(title);
  bars.show(Object.keys(counts), [{ values: Object.values(counts) }], format);
  return card(`.list-chart${classes}`, title, bars.root);
}
