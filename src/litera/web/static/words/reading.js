// How a file is read: its first rows as they were understood, and the fields that correct a guess.

import { languageName } from "/player/phrases.js";
import { info } from "../core/api.js";
import { checkField, choicesOf, selectField, textField } from "../core/controls.js";
import { button, h } from "../core/dom.js";
import { lang, t, tc } from "../core/i18n.js";

const ROLES = { column: tc("column", "Words"), weight_column: tc("column", "Numbers"), clue_column: tc("column", "Clues") };

/** The `reading` of `file()` as an object for controls. `onChange` gets the file with its new one. */
export function readingOf(file, onChange) {
  return new Proxy(/** @type {Record<string, any>} */ ({}), {
    get: (_, name) => file()?.reading[name] ?? null,
    set(_, name, value) {
      onChange({ ...file(), reading: { ...file().reading, [name]: value } });
      return true;
    },
  });
}

export function readingFields(reading) {
  const languages = info.choices.languages.map((code) => [code, languageName(code, lang)]);
  const fields = [
    selectField(reading, "lang", [["", t("Guess")], ...languages]),
    ["encoding", ...Object.keys(ROLES)].map((name) => textField(reading, name, { placeholder: t("Guess") })),
    selectField(reading, "weight_kind", [["", t("Guess")], ...choicesOf("weight_kind")]),
    selectField(reading, "yo", [["", t("As usual")], ...choicesOf("yo")]),
    textField(reading, "alphabet", { placeholder: "AB[CH]…" }),
    textField(reading, "rewrite", { placeholder: "É=E Œ=OE" }),
    textField(reading, "strip", { placeholder: "%#" }),
  ];
  return [h("div.fields", fields), checkField(reading, "drop_names"), checkField(reading, "block")];
}

/** A click on another column's head takes the words from there. */
export function rowsTable(preview, reading) {
  const { titles, rows } = preview;
  const columns = Array.from({ length: Math.max(titles.length, ...rows.map(({ cells }) => cells.length)) }, (_, n) => n + 1);
  const isTaken = (column) => [null, column].includes(preview.column);
  const take = (column) => {
    for (const role of ["weight_column", "clue_column"]) if (reading[role] && preview[role] === column) reading[role] = null;
    reading.column = String(column);
  };
  const head = (column) => {
    const role = Object.keys(ROLES).find((name) => preview[name] === column) ?? (isTaken(column) && "column");
    const label = { "aria-label": t("Take the words from column {column}", { column }) };
    const offer = columns.length > 1 && preview.column !== column && button(".link", () => take(column), label, t("Take words from here"));
    return h("th", h("b", titles[column - 1]), role && h("span.mark", ROLES[role]), offer);
  };
  const row = ({ line, cells }) => h("tr", h("th.soft", line), columns.map((column) => h(isTaken(column) ? "td.taken" : "td", cells[column - 1])));
  const table = h("table", h("thead", h("tr", h("th", t("Line")), columns.map(head))), h("tbody", rows.map(row)));
  return h("div.first-rows", { tabindex: 0, role: "group", "aria-label": t("The first rows, as they were read") }, table);
}
