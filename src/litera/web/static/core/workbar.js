// The bar above a piece of work: choose, rename, add and delete one, and undo.

import { live, options, textInput } from "./controls.js";
import { fill, form, h, iconButton } from "./dom.js";
import { t } from "./i18n.js";
import { identityOf, isListed, listName, lists } from "./lists.js";
import { offerUndo } from "./notices.js";
import { changeDetector } from "./store.js";

/**
 * `label` names the menu. With `adding`, a button of that label calls `onAdd`.
 * @param {import("./work.js").Shelf} shelf
 * @param {{label: string, adding?: string, onAdd?: () => void}} options
 */
export function workBar(shelf, { label, adding, onAdd }) {
  const menu = h("select", { "aria-label": label, onchange: () => choose(shelf.get(menu.value)) });
  const name = textInput({ "aria-label": t("Name"), maxlength: 60, onblur: rename, onkeydown: ({ key }) => key === "Escape" && showName(false) });
  const naming = form(".naming", () => name.blur(), name);
  const undo = iconButton("undo", t("Undo"), () => shelf.current.undo());
  const redo = iconButton("redo", t("Redo"), () => shelf.current.redo());
  const remove = iconButton("bin", t("Delete"), () => {
    const work = shelf.current;
    shelf.note(work, { removed: Date.now() });
    offerUndo(t("{name} is deleted.", { name: work.name }), () => shelf.open(work));
  });
  const tools = [iconButton("pencil", t("Rename"), () => showName(true)), onAdd && iconButton("plus", adding, onAdd), remove];
  const hasChanged = changeDetector();
  naming.hidden = true;

  function choose(work) {
    shelf.open(work);
    if (identityOf(lists[shelf.view]) !== work.list) lists[shelf.view] = work.list;
  }

  function showName(isShown) {
    name.value = shelf.current.name;
    [naming.hidden, menu.hidden] = [!isShown, isShown];
    if (isShown) name.focus();
    if (isShown) name.select();
  }

  function rename() {
    if (name.value.trim() !== shelf.current.name) shelf.note(shelf.current, { name: name.value.trim() });
    showName(false);
  }

  function show() {
    const { current, all } = shelf;
    const isStored = all.some(({ id }) => id === current.id);
    undo.disabled = !current.saved.past.length;
    redo.disabled = !current.saved.future.length;
    remove.disabled = !isStored;
    const works = (isStored ? all : [current, ...all]).filter(({ list }) => isListed(list));
    const groups = [...new Set([current.list, ...works.map(({ list }) => list)])].map((list) => ({
      label: listName(list),
      choices: works.filter((work) => work.list === list).map(({ id, name }) => [id, name]),
    }));
    const deleted = shelf.removed.filter(({ list }) => isListed(list)).map(({ id, name, list }) => [id, `${name} (${listName(list)})`]);
    if (deleted.length) groups.push({ label: t("Deleted, and kept for a day"), choices: deleted });
    if (!hasChanged([groups, current.id])) return;
    fill(menu, groups.map(({ label, choices }) => h("optgroup", { label }, options(choices, current.id))));
  }
  return live(h("div.work-bar", menu, naming, h("div.row", tools), h("div.row.steps", undo, redo)), show);
}
