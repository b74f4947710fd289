// Choosing a built-in list or a file, and saying how the file is to be read.

import { info } from "../core/api.js";
import { checkField, disclosure, filePicker, selectField, textField } from "../core/controls.js";
import { card, fill, h, iconButton } from "../core/dom.js";
import { forget, upload } from "../core/files.js";
import { languageName, number, translated } from "../core/i18n.js";
import { LANGUAGES, chooseEverywhere, chosenFile, lists, removeFile } from "../core/lists.js";
import { changeDetector, stored } from "../core/store.js";
import { Task } from "../core/task.js";

const t = translated({
  title: ["Word list", "Список слов"],
  drop: ["Drop a file, or choose one", "Перетащите или выберите файл"],
  formats: ["Text, CSV, Excel, JSON, Hunspell", "Текст, CSV, Excel, JSON, Hunspell"],
  language: ["The best built-in list for each job", "Для каждой задачи свой список"],
  "@en-all": ["All accepted words", "Все допустимые слова"],
  "@en-common": ["Familiar base forms", "Знакомые слова"],
  "@ru-nouns": ["Common nouns", "Нарицательные существительные"],
  "@ru-common": ["Familiar nouns", "Знакомые существительные"],
  "@ru-isograms": ["Forms with no repeated letter", "Словоформы без повторов букв"],
  single: ["One list for every job", "Один список для всех задач"],
  remove: [(name) => `Remove ${name}`, (name) => `Убрать ${name}`],
  kilobytes: ["KB", "КБ"],
  reading: ["How to read the file", "Как читать файл"],
  guess: ["Guess", "Угадать"],
  usual: ["As usual", "Как обычно"],
  keep: ["Keep", "Оставить"],
  fold: ["Write as Е", "Заменить на Е"],
  count: ["Counts", "Частоты"],
  score: ["Scores", "Оценки"],
  block: ["Apply the block lists", "Применить стоп-списки"],
});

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
  const single = info.lists.map(({ name, summary }) => choice(name, name, t[name] ?? summary));
  const root = card(
    ".picker",
    t.title,
    h("div.choices", LANGUAGES.map((code) => choice(code, languageName(code), t.language)), files),
    filePicker(".drop-zone", add, h("b", t.drop), h("small", t.formats)),
    task.root,
    reading,
    disclosure(saved, "single", t.single, h("div.choices", single)),
  );

  function refresh() {
    if (haveFilesChanged(lists.files.map(({ id }) => id))) fill(files, lists.files.map(fileChoice));
    for (const radio of root.querySelectorAll("[type=radio]")) radio.checked = radio.value === lists.words;
    if (!hasChoiceChanged(lists.words)) return;
    const file = chosenFile("words");
    fill(reading, file && disclosure(saved, "reading", t.reading, readingFields(file)));
  }
  return { root, refresh, add };
}

function choice(value, name, remark, action) {
  const radio = h("input", { type: "radio", name: "list", value, onchange: () => chooseEverywhere(value) });
  return h("div.choice", h("label", radio, h("span", h("b", name), h("small", remark))), action);
}

function fileChoice({ id, name, size }) {
  const remove = iconButton("close", t.remove(name), () => {
    removeFile(id);
    forget(id);
  });
  return choice(id, name, `${number(Math.ceil(size / 1024))} ${t.kilobytes}`, remove);
}

function readingFields(file) {
  const reading = new Proxy(file.reading, {
    set(values, name, value) {
      values[name] = value;
      lists.files = [...lists.files];
      return true;
    },
  });
  const languages = info.choices.languages.map((code) => [code, languageName(code)]);
  const kinds = [["count", t.count], ["zipf", "Zipf"], ["score", t.score]];
  const fields = [
    selectField(reading, "lang", [["", t.guess], ...languages]),
    textField(reading, "encoding", { placeholder: t.guess }),
    textField(reading, "column", { placeholder: t.guess }),
    selectField(reading, "weight_kind", [["", t.guess], ...kinds]),
    selectField(reading, "yo", [["", t.usual], ["keep", t.keep], ["fold", t.fold]]),
    textField(reading, "alphabet", { placeholder: "AB[CH]…" }),
  ];
  return [h("div.fields", fields), checkField(reading, "drop_names"), checkField(reading, "block", t.block)];
}
