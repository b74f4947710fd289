// Changing the pack in hand. Each change is one step of undo, and is told in plain words.

import { given } from "../core/controls.js";
import { button, fill, h, iconButton } from "../core/dom.js";
import { notes } from "../core/figures.js";
import { keep } from "../core/files.js";
import { lang, t } from "../core/i18n.js";
import { lists, setForbidden, wordsOf } from "../core/lists.js";
import { said } from "../core/results.js";
import { changeDetector } from "../core/store.js";
import { Task } from "../core/task.js";
import { packs } from "./state.js";

/** The files that these packs have now. */
export function filesOf(ids) {
  return ids.flatMap((id) => packs.get(id).state.file?.id ?? []);
}

/** The pack and its lists, with `forbidden` words besides the usual. */
export function listsFor({ state }, forbidden = []) {
  const chosen = wordsOf("wheel");
  // An opened pack may be in another language than the one that was chosen at the time.
  const code = chosen.file || chosen.also ? chosen.lang : null;
  const all = [...chosen.forbidden, ...forbidden];
  const words = { ...chosen, lang: code, forbidden: all, forbid_forms: lists.forbid_forms && all.length > 0 };
  return { pack: state.file.id, words, bonus_words: state.limits.bonus_words, accepted: state.accepted };
}

/** What every change of a pack's levels starts from. */
export function requestFor(pack, forbidden = []) {
  const settings = given({ ...pack.state.limits, bonus_words: null });
  return { ...listsFor(pack, forbidden), settings, avoid: filesOf(pack.state.avoid) };
}

/** A reply as `{lang, lead, lines}`: a sentence, and what it sums up, less the notes that the pack shows. */
export function accountOf(reply, { state }, opening = "") {
  const changes = (reply.changes ?? []).map(({ message }) => message);
  const lead = [opening, changes.length === 1 ? changes.pop() : reply.summary].filter(Boolean).join(" ");
  const news = said(reply, "notes").filter((note) => !said(state, "notes").includes(note));
  return { lang, lead, lines: [...news, ...changes] };
}

export class Editor {
  /** Each change starts from the one before, so quick clicks wait their turn. */
  #waiting = [];
  #isBusy = false;
  /** @type {(() => void) | undefined} */
  #asking;
  #account = h("div", { role: "status" });
  #hasChanged = changeDetector();
  #task = new Task((reply, context) => this.#take(reply, context), { name: "edit", onFailure: () => this.#next([]) });
  #close = iconButton("close", t("Close"), () => [this.dismiss(), fill(this.#account)]);
  root = h("div.told", this.#task.root, this.#account, this.#close);

  constructor() {
    this.#isBusy = this.#task.resume();
  }

  /** `edit` is the library's `LevelEdit`. */
  edit(level, edit) {
    this.#ask("wheel/edit", (pack) => ({ ...requestFor(pack), level, edit }));
  }

  forbid(word) {
    this.#ask("wheel/repair", (pack) => requestFor(pack, [word]), { forbids: word, opening: t("{word} is forbidden.", { word }) });
  }

  accept(words) {
    this.#ask("wheel/repair", (pack) => ({ ...requestFor(pack), accepted: [...pack.state.accepted, ...words] }), { accepts: words });
  }

  /** `list` is a built-in list's name, or a file's id. */
  acceptList(list) {
    this.#ask("wheel/repair", (pack) => ({ ...requestFor(pack), accepted_list: list }));
  }

  extend(fields) {
    this.#ask("wheel/plan", (pack) => {
      const { pack: extend, ...request } = requestFor(pack);
      return { ...request, extend, ...fields };
    });
  }

  attachClues(file, settings) {
    this.#ask("wheel/clues", ({ state }) => ({ pack: state.file.id, clues: file.id, settings }), { opening: t("Clues from {name}.", file) });
  }

  /** Runs an action once the changes that were asked for are made, and not at all if one is refused. */
  afterChanges(action) {
    this.#queue(() => [action(), this.#next(this.#waiting)]);
  }

  /** A refusal is no longer shown once its pack or level is left. */
  dismiss() {
    if (!this.#isBusy) this.#task.stop();
  }

  /** Tells of the step that was last undone, or else last made, unless that only set a field. */
  refresh() {
    const pack = packs.current;
    const { past, future, state } = pack.saved;
    const [before, after] = future.length ? [state, future.at(-1)] : [past.at(-1), state];
    const { told } = after;
    if (!this.#hasChanged([pack.id, state, future.length])) return;
    if (told?.lang !== lang || JSON.stringify([before?.file, before?.told]) === JSON.stringify([after.file, told])) return fill(this.#account);
    const [lead, step] = future.length
      ? [t("Undone. {change}", { change: told.lead }), button(".link", () => pack.redo(), t("Redo"))]
      : [told.lead, button(".link", () => pack.undo(), t("Undo"))];
    fill(this.#account, h("div.callout", h("p", lead), step, !future.length && notes(told.lines)));
  }

  #ask(path, bodyFor, context = {}) {
    const { id: work } = packs.current;
    const ask = () => {
      const pack = packs.get(work);
      this.#asking = ask;
      this.#task.run(path, bodyFor(pack), { work, from: pack.state.file.id, ...context });
    };
    this.#queue(ask);
  }

  #queue(step) {
    this.#waiting.push(step);
    if (!this.#isBusy) this.#next(this.#waiting);
  }

  #next(waiting) {
    const [first, ...rest] = waiting;
    [this.#isBusy, this.#waiting] = [Boolean(first), rest];
    first?.();
  }

  async #take(reply, { work, from, opening, forbids, accepts = [] }) {
    const pack = packs.get(work);
    // An undo or another tab has changed the pack meanwhile, and this reply would take that back.
    if (this.#asking && pack.state.file.id !== from) return this.#asking();
    const { accepted, forbade } = pack.state;
    const bans = forbids && !lists.forbidden.includes(forbids) ? [forbids] : [];
    const grown = "added" in reply && t("{added:# level is|# levels are} added: the pack has {levels:,}.", reply);
    const cut = reply.complete === false && t("Stopped at the time limit: these are the levels so far.");
    const told = accountOf(reply, pack, [opening, grown, cut].filter(Boolean).join(" "));
    for (const word of bans) setForbidden(word, true);
    pack.change({ file: reply.pack, told, accepted: [...new Set([...accepted, ...accepts])], forbade: [...forbade, ...bans] });
    await keep(reply.pack);
    this.#next(this.#waiting);
  }
}
