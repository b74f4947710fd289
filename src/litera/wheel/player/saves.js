// An exported pack's memory: the browser's storage, or failing that, only this visit's.

const SAVE_PREFIX = "litera-1:";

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
