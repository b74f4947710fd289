// Finding the forbidden words in a level or a pack. Only the server knows a word's other spellings
// and forms.

import { call } from "../core/api.js";
import { button, fill, h } from "../core/dom.js";
import { callout } from "../core/figures.js";
import { keep } from "../core/files.js";
import { t } from "../core/i18n.js";
import { lists, wordsOf } from "../core/lists.js";
import { announce, changeDetector } from "../core/store.js";
import { Task } from "../core/task.js";
import { accountOf, requestFor } from "./editing.js";
import { packs } from "./state.js";

const NAMED_WORDS = 8;

export class Forbidden {
  #found = { key: "", words: [] };
  #hasChanged = changeDetector();
  task = new Task(({ words }, key) => {
    this.#found = { key, words };
    announce();
  });

  /** The forbidden words of `{among: words}` or `{pack: id}`. None until the server has said. */
  in(what) {
    const request = (lists.forbidden.length > 0 || lists.family_safe) && { words: wordsOf("wheel"), ...what };
    const key = JSON.stringify(request);
    if (this.#hasChanged(key)) {
      if (request) this.task.run("wheel/forbidden", request, key);
      else this.task.stop();
    }
    return this.#found.key === key ? this.#found.words : [];
  }
}

/** Takes the forbidden words out of a pack, as a step of its undo, and returns its file. */
export async function repaired(pack, watcher) {
  const [{ file }, chosen] = [pack.state, wordsOf("wheel")];
  if (!chosen.forbidden.length && !chosen.family_safe) return file;
  const found = await call("wheel/forbidden", { pack: file.id, words: chosen }, watcher);
  if (!found.words.length) return file;
  const repair = await call("wheel/repair", requestFor(pack, found.words), watcher);
  await keep(repair.pack);
  if (!watcher.signal.aborted) pack.change({ file: repair.pack, told: accountOf(repair, pack) });
  return repair.pack;
}

/** A warning for the pack in hand. `refresh` returns its forbidden words. */
export function packWarning() {
  const [forbidden, repairing, warning, hasChanged] = [new Forbidden(), new Task(() => {}), h("div"), changeDetector()];
  const repair = () => repairing.perform((watcher) => repaired(packs.current, watcher));

  function refresh() {
    const words = forbidden.in({ pack: packs.current.state.file.id });
    const named = words.slice(0, NAMED_WORDS).join(", ") + (words.length > NAMED_WORDS ? "…" : "");
    const sentence = t("This pack holds forbidden words: {words}. A download takes them out first.", { words: named });
    if (hasChanged(words)) fill(warning, words.length > 0 && callout("bad", sentence, button(".link", repair, t("Take them out now"))));
    return words;
  }
  return { root: h("div.stack.pack-warning", forbidden.task.root, warning, repairing.root), refresh };
}
