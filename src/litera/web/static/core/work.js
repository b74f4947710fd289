// Named pieces of work with undo: packs, bags and pangram boards. Each belongs to a word list.
//
//   const bags = new Shelf("bags", { view: "bag", untitled, state: { counts: {} }, aside: { simulation: null } });
//   const bag = bags.current;                  // in hand for the view's list; ask again at each use
//   bag.state.counts                           // what undo covers
//   bag.change({ counts });                    // one step of undo
//   bag.aside.simulation = result;             // kept with it, but not undone: results, progress
//   bags.get(id)                               // for a job's result: pass `bag.id` as its context
//   numberField(bags.fields("settings"), …)    // a control that writes to `state.settings`
//   workBar(bags)                              // choose, rename, add, delete, undo and redo

import { identityOf, lists } from "./lists.js";
import { announce, erase, stored } from "./store.js";

const STEPS = 50;
const ONE_STEP_MS = 1500;
const REMOVED_FOR_MS = 24 * 3600 * 1000;

const idOf = ({ list, number }) => `${list}/${number}`;

export class Shelf {
  /** Each of `works` is `{list, number, name, opened, removed}`. */
  #index;
  /** The id of this tab's own choice, by list. */
  #inHand = new Map();

  /**
   * `view` is whose list counts, `untitled(number)` names a work that has no name, and `state` and
   * `aside` are the fields of a blank one. `onStep(before, after)` hears the states of an undo or redo.
   */
  constructor(kind, { view, untitled, state, aside, onStep = /** @type {Function | null} */ (null) }) {
    this.onStep = onStep;
    this.kind = kind;
    this.view = view;
    this.untitled = untitled;
    this.blank = { state, aside };
    this.#index = stored(kind, { works: [] });
    for (const entry of this.#index.works) if (entry.removed < Date.now() - REMOVED_FOR_MS) erase(`${kind}/${idOf(entry)}`);
  }

  get list() {
    return identityOf(lists[this.view]);
  }

  /** Those of every list. */
  get all() {
    return this.#index.works.filter((entry) => !entry.removed).map((entry) => new Work(this, entry));
  }

  /** Those that can still be brought back. */
  get removed() {
    return this.#index.works.filter((entry) => entry.removed >= Date.now() - REMOVED_FOR_MS).map((entry) => new Work(this, entry));
  }

  /** Where the list has none, a blank one, which is stored once it changes. */
  get current() {
    const { list } = this;
    const own = this.all.filter((work) => work.list === list).sort((a, b) => b.opened - a.opened);
    const work = own.find(({ id }) => id === this.#inHand.get(list)) ?? own[0] ?? this.#next(list);
    this.#inHand.set(list, work.id);
    return work;
  }

  /** @returns {Work} */
  get(id) {
    const [, list, number] = id.match(/^(.*)\/(\d+)$/s);
    return new Work(this, this.#index.works.find((entry) => idOf(entry) === id) ?? { list, number: Number(number) });
  }

  /** A new work, which is then in hand. */
  add(state = {}, { name = "", list = this.list } = {}) {
    const work = this.#next(list);
    work.saved.state = state;
    this.open(work, { name });
    return work;
  }

  /** Brings it back if it was removed. */
  open(work, fields = {}) {
    this.#inHand.set(work.list, work.id);
    this.note(work, { opened: Date.now(), removed: undefined, ...fields });
    announce();
  }

  /** Changes a work's entry, such as its `name`, and stores a work that was blank. */
  note({ list, number }, fields = {}) {
    const { works } = this.#index;
    const old = works.find((entry) => entry.list === list && entry.number === number);
    const entry = { list, number, opened: Date.now(), ...old, ...fields };
    this.#index.works = old ? works.map((each) => (each === old ? entry : each)) : [...works, entry];
  }

  /** The fields of the state in hand, or of one `part` of it, as an object for controls to write to. */
  fields(part) {
    const values = () => (part ? this.current.state[part] : this.current.state);
    return new Proxy(/** @type {Record<string, any>} */ ({}), {
      get: (_, name) => values()[name] ?? null,
      set: (_, name, value) => {
        this.current.change(part ? { [part]: { ...values(), [name]: value } } : { [name]: value }, part);
        return true;
      },
    });
  }

  #next(list) {
    const numbers = this.#index.works.filter((entry) => entry.list === list).map(({ number }) => number);
    return new Work(this, { list, number: Math.max(0, ...numbers) + 1 });
  }
}

class Work {
  static #last = { key: "", at: 0 };

  constructor(shelf, entry) {
    this.shelf = shelf;
    this.id = idOf(entry);
    this.list = entry.list;
    this.number = entry.number;
    this.opened = entry.opened ?? 0;
    this.name = entry.name || shelf.untitled(entry.number);
    this.isNamed = Boolean(entry.name);
    this.saved = stored(`${shelf.kind}/${this.id}`, { state: {}, past: [], future: [] });
    const aside = stored(`${shelf.kind}/${this.id}`, shelf.blank.aside);
    /** @type {Record<string, any>} */
    this.aside = new Proxy(aside, { set: (_, name, value) => (shelf.note(this), Reflect.set(aside, name, value)) });
  }

  get state() {
    return { ...this.shelf.blank.state, ...this.saved.state };
  }

  /** Quick changes with the same `control`, such as a slider's, are undone as one. */
  change(fields, control) {
    const { saved } = this;
    if (JSON.stringify({ ...this.state, ...fields }) === JSON.stringify(this.state)) return;
    const last = Work.#last;
    Work.#last = { key: control && `${this.shelf.kind}/${this.id}/${control}`, at: Date.now() };
    const goesOn = control && last.key === Work.#last.key && last.at > Date.now() - ONE_STEP_MS;
    if (!goesOn) saved.past = [...saved.past, saved.state].slice(-STEPS);
    Object.assign(saved, { state: { ...saved.state, ...fields }, future: [] });
    this.shelf.note(this);
  }

  undo() {
    this.#step("past", "future");
  }

  redo() {
    this.#step("future", "past");
  }

  #step(from, to) {
    const { saved, state } = this;
    if (!saved[from].length) return;
    Work.#last = { key: "", at: 0 };
    Object.assign(saved, { [to]: [...saved[to], saved.state], state: saved[from].at(-1), [from]: saved[from].slice(0, -1) });
    this.shelf.onStep?.(state, this.state);
  }
}
