// Choosing a language, a built-in list or a file, and the lists that join it.

import { call, info } from "../core/api.js";
import { checkField, disclosure, filePicker } from "../core/controls.js";
import { card, fill, h, iconButton } from "../core/dom.js";
import { upload } from "../core/files.js";
import { LABELS, t } from "../core/i18n.js";
import {
  LANGUAGES, alsoOf, choiceOfFile, chooseEverywhere, fileOf, identityOf, listName, lists, putFile, removeFile, setAlso, sourceOfFile,
} from "../core/lists.js";
import { offerUndo } from "../core/notices.js";
import { changeDetector, storedForTab } from "../core/store.js";
import { Task } from "../core/task.js";
import { readingFields, readingOf, rowsTable } from "./reading.js";

/** `refused` is the place for a file that could not be read, and for the means to put that right. */
export function picker() {
  const saved = storedForTab("picker", { single: false, reading: false, also: false });
  const [files, reading, single, joining, mending] = [h("div.choices"), h("div"), h("div"), h("div"), h("div.stack")];
  const [haveFilesChanged, hasChoiceChanged, areOthersChanged] = [changeDetector(), changeDetector(), changeDetector()];
  // The file being tried. It joins the lists only once it has been read.
  let candidate;
  const task = new Task(accept, { onFailure: showRefusal });
  const refused = card(".refused", [t("This file was not added"), iconButton("close", t("Close"), dismiss)], mending);
  const root = card(
    ".picker",
    LABELS.words,
    h("div.choices.languages", LANGUAGES.map((code) => choice(code))),
    h("small", t("A language gives each job its best built-in list.")),
    files,
    filePicker(".drop-zone", add, h("b", t("Drop a file, or choose one")), h("small", t("Text, CSV, Excel, JSON, Hunspell"))),
    task.root,
    checkField(lists, "family_safe"),
    reading,
    joining,
    single,
  );
  refused.hidden = true;

  function add(file) {
    dismiss();
    task.perform(async (watcher) => {
      const sent = await upload(file);
      candidate = { ...sent, reading: fileOf(choiceOfFile(sent))?.reading ?? {} };
      return tryReading(watcher);
    });
  }

  async function tryReading(watcher) {
    const file = candidate;
    await call("words/inspect", { words: sourceOfFile(file) }, watcher);
    return file;
  }

  function accept(file) {
    const old = fileOf(choiceOfFile(file));
    // A new version of a file that joins the chosen list does not take that list's place.
    if (!alsoOf(lists.words).includes(choiceOfFile(file))) chooseEverywhere(choiceOfFile(file));
    putFile(file);
    if (old && old.id !== file.id) offerUndo(t("The earlier {name} is replaced. Its work stays.", file), () => putFile(old));
    dismiss();
  }

  function showRefusal({ code, details }) {
    if (!candidate || code !== "bad_input") return;
    const retry = (file) => {
      candidate = file;
      task.perform(tryReading);
    };
    const fields = readingOf(() => candidate, retry);
    fill(mending, task.error.firstChild, details.preview && rowsTable(details.preview, fields), readingFields(fields));
    refused.hidden = false;
    refused.scrollIntoView({ block: "nearest" });
  }

  function dismiss() {
    task.stop();
    refused.hidden = true;
    candidate = undefined;
    fill(mending);
  }

  function refresh() {
    const chosen = lists.words;
    if (haveFilesChanged(lists.files.map(({ id }) => id))) fill(files, lists.files.map(fileChoice));
    const ofLanguage = info.lists.filter(({ lang }) => lang === identityOf(chosen));
    if (hasChoiceChanged(identityOf(chosen))) {
      fill(reading, fileOf(chosen) && disclosure(saved, "reading", t("How to read the file"), readingFields(chosenReading())));
      const choices = h("div.choices", ofLanguage.map(({ name, summary }) => choice(name, summary)));
      fill(single, ofLanguage.length > 0 && disclosure(saved, "single", t("One list for every job"), choices));
    }
    const others = lists.files.map(choiceOfFile).filter((other) => other !== chosen);
    if (areOthersChanged([chosen, others, alsoOf(chosen)])) {
      const hint = h("small", t("Their words join the chosen list in every view. To join your words to a language, choose the language."));
      fill(joining, lists.files.length > 0 && disclosure(saved, "also", LABELS.also, h("div.stack.also", others.map(joiner), hint)));
    }
    for (const input of root.querySelectorAll("input")) {
      if (input.type === "radio") input.checked = input.value === chosen;
    }
  }
  return { root, refused, refresh, add };
}

export function chosenReading() {
  return readingOf(() => fileOf(lists.words), putFile);
}

function choice(value, remark, action) {
  const radio = h("input", { type: "radio", name: "list", value, onchange: () => chooseEverywhere(value) });
  return h("div.choice", h("label", radio, h("span", h("b", listName(value)), remark && h("small", remark))), action);
}

function fileChoice(shown) {
  const remove = iconButton("close", t("Remove {name}", shown), () => {
    const file = fileOf(choiceOfFile(shown));
    removeFile(file);
    offerUndo(t("{name} is deleted.", file), () => {
      putFile(file);
      chooseEverywhere(choiceOfFile(file));
    });
  });
  return choice(choiceOfFile(shown), t("{size:,} KB", { size: Math.ceil(shown.size / 1024) }), remove);
}

function joiner(other) {
  const rest = () => alsoOf(lists.words).filter((each) => each !== other);
  const onchange = ({ target }) => setAlso(lists.words, target.checked ? [...rest(), other] : rest());
  return h("label.check", h("input", { type: "checkbox", checked: alsoOf(lists.words).includes(other), onchange }), listName(other));
}
