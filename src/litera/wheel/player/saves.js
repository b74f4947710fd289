// An exported pack's memory: the browser's storage, or failing that, only this visit's.

const SAVE_PREFIX = "litera-1:";
const MOST_PLACES = 100;

export class Saves {
  /** False once the browser has refused to store something. */
  lasting = true;
  #thisVisit = new Map();

  get(key) {
    if (this.#thisVisit.has(key)) return this.#thisVisit.get(key);
    try {
      return JSON.parse(localStorage.getItem(SAVE_PREFIX + key) ?? "null");
    } catch {
      return null;
    }
  }

  /** Null forgets the key. */
  set(key, value) {
    try {
      if (value === null) localStorage.removeItem(SAVE_PREFIX + key);
      else localStorage.setItem(SAVE_PREFIX + key, JSON.stringify(value));
      this.#thisVisit.delete(key);
    } catch {
      this.#thisVisit.set(key, value);
      this.lasting = false;
    }
  }
}

/** A level is known by its content, so progress outlives a pack's extension or repair. */
export function levelKey({ letters, rows }) {
  return `level:${letters}/${rows.join("/")}`;
}

/**
 * The level last played. Games of one title share a list of places, and each knows its own by the
 * level there, so a game needs no name that would have to outlive its extension or repair.
 */
export class Place {
  constructor(saves, title, levels, first) {
    this.saves = saves;
    this.title = title;
    this.keys = levels.map(levelKey);
    this.marks = this.keys.map((key, place) => `${first + place}:${key}`);
  }

  /** An index into the levels, or -1. */
  get() {
    const own = this.#all().find((mark) => this.marks.includes(mark));
    // Pages of the first release kept one place for a title.
    return own ? this.marks.indexOf(own) : this.keys.indexOf(this.saves.get(`place:${this.title}`));
  }

  set(place) {
    const others = this.#all().filter((mark) => !this.marks.includes(mark));
    this.saves.set(`places:${this.title}`, [this.marks[place], ...others].slice(0, MOST_PLACES));
  }

  #all() {
    const saved = this.saves.get(`places:${this.title}`);
    return Array.isArray(saved) ? saved : [];
  }
}
