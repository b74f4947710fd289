// The table of letters, in which counts and values can be edited.

import { button, fill, h } from "../core/dom.js";
import { number, percent, t } from "../core/i18n.js";
import { changeDetector } from "../core/store.js";
import { bagName, bags, tunedOf } from "./state.js";

const TONES = { below_one: "bad", borderline: "warn" };
const FLAGS = { below_one: t("less than one tile"), borderline: t("could round either way") };
const COLUMNS = { counts: t("Tiles"), values: t("Value") };

const MOST = 9999;

export function letterTable() {
  const [tables, legend, notice] = [h("div.pair.letters"), h("div.legend"), h("div.stack")];
  const hasOtherLetters = changeDetector();
  let rows = [];

  function show(design) {
    const { tiles } = design.bag;
    if (hasOtherLetters(tiles.map(({ letter }) => letter))) {
      rows = tiles.map(({ letter }) => letterRow(letter));
      const half = Math.ceil(rows.length / 2);
      fill(tables, [rows.slice(0, half), rows.slice(half)].map(table));
    }
    rows.forEach((row, n) => row.show(tiles[n], design.letters[n], design.compared?.tiles[n]));
    tables.classList.toggle("alone", !design.compared);
    const keys = Object.entries(TONES).map(([flag, tone]) => h(`span.mark.${tone}`, FLAGS[flag]));
    fill(legend, keys, design.compared && h("span.mark", t("“was” is {bag}", { bag: bagName(design.compared_name) })));
    const { state } = bags.current;
    const edits = tiles.filter(({ letter }) => letter in state.counts).length + tiles.filter(({ letter }) => letter in state.values).length;
    const reset = button(".link", () => bags.current.change({ counts: {}, values: {} }), t("Clear them"));
    const edited = t("Set by hand: {edits:# number|# numbers}. The sliders and tuning leave these alone.", { edits });
    const untune = button(".link", () => bags.current.change({ tuned: null }), t("Back to the design"));
    fill(
      notice,
      edits > 0 && h("div.callout", h("p", edited), reset),
      tunedOf(state) && h("div.callout", h("p", t("These are the tuned numbers, until you change the design.")), untune),
    );
  }
  return { root: [tables, legend, notice], show };
}

function table(rows) {
  const head = [h("th", t("Letter")), h("th.share", t("Share")), h("th", t("Exact"))];
  const editable = Object.values(COLUMNS).map((name) => [h("th.entry", name), h("th.old", t("was"))]);
  return h("table", h("thead", h("tr", head, editable)), h("tbody", rows.map(({ root }) => root)));
}

function letterRow(letter) {
  const [share, exact] = [h("td.share.soft"), h("span")];
  const [count, value] = [editableCell(letter, "counts"), editableCell(letter, "values")];
  const name = h("th", { scope: "row" }, h("span.tile", letter.replace(/[[\]]/g, "")));

  function show(tile, designed, old) {
    const flag = designed.flags.find((one) => one in TONES);
    share.textContent = percent(designed.frequency, 1);
    Object.assign(exact, { textContent: number(designed.exact, 2), className: `mark ${TONES[flag] ?? ""}`, title: FLAGS[flag] ?? "" });
    count.show(tile.count, old?.count);
    value.show(tile.value, old?.value);
  }
  return { root: h("tr", name, share, h("td", exact), count.cells, value.cells), show };
}

function editableCell(letter, kind) {
  const input = h("input", { type: "number", min: 0, max: MOST, inputmode: "numeric", "aria-label": `${COLUMNS[kind]}: ${letter}` });
  const old = h("td.old");
  let current;
  input.addEventListener("input", () => {
    if (!input.reportValidity()) return;
    const numbers = { ...bags.current.state[kind], [letter]: input.valueAsNumber };
    if (input.value === "") delete numbers[letter];
    bags.current.change({ [kind]: numbers }, kind + letter);
  });
  input.addEventListener("blur", () => {
    if (input.value === "" || !input.validity.valid) input.value = current;
  });

  function show(now, before) {
    current = now;
    // An emptied field stays empty while one types in it.
    if (input !== document.activeElement || (input.value !== "" && input.valueAsNumber !== now)) input.value = now;
    input.classList.toggle("edited", letter in bags.current.state[kind]);
    old.textContent = before ?? "";
    old.dataset.change = String(Math.sign(now - before));
  }
  return { cells: [h("td.entry", input), old], show };
}
