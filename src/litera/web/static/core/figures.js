// Showing numbers and notes.

import { setLabel } from "/player/dom.js";
import { fill, h } from "./dom.js";
import { icon } from "./icons.js";

/** From `[label, value, remark]` rows; a false row is skipped. */
export function figures(rows) {
  const figure = ([label, value, remark]) => h("div", h("dt", label), h("dd", value, remark && h("small", remark)));
  return h("dl.figures", rows.filter(Boolean).map(figure));
}

export function notes(sentences) {
  return sentences.length > 0 && h("ul.notes", sentences.map((note) => h("li", note)));
}

/** @param {"" | "good" | "warn" | "bad"} tone */
export function callout(tone, sentence, ...actions) {
  return h(`div.callout${tone && `.${tone}`}`, icon(tone === "good" ? "check" : "alert"), h("p", sentence), actions);
}

export function emptyState(picture, title, text) {
  return h("div.empty", picture, h("h2", title), h("p", text));
}

/** Columns that glide to their new heights. The first series is the main one. */
export class Bars {
  #shape = "";

  constructor(title) {
    this.legend = h("div.legend");
    this.columns = h("div.columns", { role: "list", "aria-label": title });
    this.root = h("div.bars", this.columns);
  }

  /** `series` are `{name, values}`. The main values stand at the ends of their bars. */
  show(labels, series, format) {
    const shape = JSON.stringify([labels, series.length]);
    if (shape !== this.#shape) {
      const column = (label) => {
        const plot = h("div.plot", series.map((_, n) => h(`i.series-${n}`)));
        return h("div.column", { role: "listitem" }, plot, h("span", label));
      };
      fill(this.columns, labels.map(column));
      this.#shape = shape;
    }
    fill(this.legend, series.length > 1 && series.map(({ name }, n) => h("span", h(`i.series-${n}`), name)));
    const all = series.flatMap(({ values }) => values);
    const low = Math.min(0, ...all);
    const range = Math.max(0, ...all) - low || 1;
    this.columns.style.setProperty("--zero", String(-low / range));
    this.columns.classList.toggle("signed", low < 0);
    [...this.columns.children].forEach((column, place) => {
      const values = series.map((one) => one.values[place]);
      const told = series.map(({ name }, n) => `${name ?? ""} ${format(values[n])}`.trim());
      setLabel(column, `${labels[place]}: ${told.join(", ")}`);
      column.querySelectorAll("i").forEach((bar, n) => {
        bar.style.setProperty("--base", String((Math.min(0, values[n]) - low) / range));
        bar.style.setProperty("--size", String(Math.abs(values[n]) / range));
        if (n === 0) fill(bar, h(values[0] < 0 ? "b.below" : "b", format(values[0])));
      });
    });
  }
}
