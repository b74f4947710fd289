// Choosing a built-in list or a file, and saying how the file is to be read.

import { languageName } from "/player/phrases.js";
import { info } from "../core/api.js";
import { checkField, choicesOf, disclosure, filePicker, selectField, textField } from "../core/controls.js";
import { card, fill, h, iconButton } from "../core/dom.js";
import { forget, upload } from "../core/files.js";
import { LABELS, lang, t } from "../core/i18n.js";
import { LANGUAGES, chooseEverywhere, chosenFile, lists, removeFile } from "../core/lists.js";
import { changeDetector, stored } from "../core/store.js";
import { Task } from "../core/task.js";

export function picker() {
  const saved = stored("picker", { single: false, reading: false });
  const [files, reading] = [h("div.choices"), h("div")];
  const [haveFilesChanged, hasChoiceChanged] = [changeDetector(), changeDetector()];
  const task = new Task((file) => {
    const known = lists.files.some(({ id }) => id === file.id);
    if (!known) lists.files = [...lists.files, { ...file, reading: {} }];
    chooseEverywhere(file.id);
  });
  const add = (file) => task.perform(() => upload(file));
  const single = info.lists.map(({ name, summary }) => choice(name, name, summary));
  const root = card(
    ".picker",
    LABELS.words,
    h("div.choices", LANGUAGES.map((code) => choice(code, languageName(code, lang), t("The best built-in list for each job"))), files),
    filePicker(".drop-zone", add, h("b", t("Drop a file, or choose one")), h("small", t("Text, CSV, Excel, JSON, Hunspell"))),
    task.root,
    reading,
    disclosure(saved, "single", t("One list for every job"), h("div.choices", single)),
  );

  function refresh() {
    if (haveFilesChanged(lists.files.map(({ id }) => id))) fill(files, lists.files.map(fileChoice));
    for (const input of root.querySelectorAll("input")) {
      if (input.type === "radio") input.checked = input.value === lists.words;
    }
    if (!hasChoiceChanged(lists.words)) return;
    const file = chosenFile("words");
    fill(reading, file && disclosure(saved, "reading", t("How to read the file"), readingFields(file)));
  }
  return { root, refresh, add };
}

function choice(value, name, remark, action) {
  const radio = h("input", { type: "radio", name: "list", value, onchange: () => chooseEverywhere(value) });
  return h("div.choice", h("label", radio, h("span", h("b", name), h("small", remark))), action);
}

function fileChoice({ id, name, size }) {
  const remove = iconButton("close", t("Remove {name}", { name }), () => {
    removeFile(id);
    forget(id);
  });
  return choice(id, name, t("{size:,} KB", { size: Math.ceil(size / 1024) }), remove);
}

function readingFields(file) {
  const reading = new Proxy(file.reading, {
    set(values, name, value) {
      values[name] = value;
      lists.files = [...lists.files];
      return true;
    },
  });
  const languages = info.choices.languages.map((code) => [code, languageName(code, lang)]);
  const fields = [
    selectField(reading, "lang", [["", t("Guess")], ...languages]),
    textField(reading, "encoding", { placeholder: t("Guess") }),
    textField(reading, "column", { placeholder: t("Guess") }),
    selectField(reading, "weight_kind", [["", t("Guess")], ...choicesOf("weight_kind")]),
    selectField(reading, "yo", [["", t("As usual")], ...choicesOf("yo")]),
    textField(reading, "alphabet", { placeholder: "AB[CH]…" }),
  ];
  return [h("div.fields", fields), checkField(reading, "drop_names"), checkField(reading, "block")];
}
