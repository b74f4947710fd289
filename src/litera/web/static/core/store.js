// The page's one state. It lives in the browser's storage, so tabs share it and it outlives a reload.
//
// A view keeps no copy of it. An action only writes:
//
//   const plan = stored("plan", { count: null });   // settings; each field has a key of its own
//   plan.count = 30;                                // saved; assign a new value, never mutate one
//   packs.current.change({ file });                 // a step of work that can be undone: work.js
//
// After any write, in this tab or another, main.js calls the shown view's `refresh()`, which reads
// the state and draws it. So `refresh` runs often: it guards a request or a redraw with a
// `changeDetector`, and controls.js keeps inputs up to date by itself. A result is stored with the
// inputs that made it (results.js), and a file only by its id (files.js). If the shape of a stored
// value changes, migration.js must convert the old one.

import { PREFIX, migrate } from "./migration.js";

const watchers = [];
/** What storage would not take, by key. It lasts until the page is closed. */
const unsaved = new Map();
const parsed = new Map();
let isAnnounced = false;

/**
 * An object whose fields are read from storage, and saved as they are assigned. A saved value of the
 * wrong kind is passed over.
 * @template {{}} Fields
 * @param {Fields} defaults
 * @returns {Record<keyof Fields, any>}
 */
export function stored(name, defaults) {
  const keyOf = (field) => `${PREFIX}${name}.${String(field)}`;
  return new Proxy(defaults, {
    get: (_, field) => (field in defaults ? read(keyOf(field), defaults[field]) : undefined),
    set: (_, field, value) => write(keyOf(field), JSON.stringify(value ?? null)),
  });
}

/**
 * `stored` for where this tab is, such as its view: another tab does not move it.
 * @template {{}} Fields
 * @param {Fields} defaults
 * @returns {Record<keyof Fields, any>}
 */
export function storedForTab(name, defaults) {
  const saved = stored(name, defaults);
  return new Proxy({ ...saved }, {
    set(own, field, value) {
      if (own[field] !== value) announce();
      saved[field] = own[field] = value;
      return true;
    },
  });
}

/** Takes all the fields of a `stored` object out of storage. */
export function erase(name) {
  for (const key of Object.keys(everything())) if (key.startsWith(`${PREFIX}${name}.`)) localStorage.removeItem(key);
}

/** Every stored text, by its key. */
export function everything() {
  try {
    return { ...localStorage };
  } catch {
    return {};
  }
}

/** Whether storage is full or switched off, so that some change would not outlive a reload. */
export function hasUnsaved() {
  return unsaved.size > 0;
}

/** The watcher is called once after any number of writes in a row. */
export function watch(watcher) {
  watchers.push(watcher);
}

/** Has the page drawn again, for a change that is not stored. */
export function announce() {
  if (isAnnounced) return;
  isAnnounced = true;
  queueMicrotask(() => {
    isAnnounced = false;
    for (const watcher of watchers) watcher();
  });
}

/** Makes a function that says whether its argument differs from the one before. */
export function changeDetector() {
  let last = "";
  return (value) => last !== (last = JSON.stringify(value ?? null));
}

function textAt(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

function read(key, usual) {
  const text = textAt(key);
  try {
    if (parsed.get(key)?.text !== text) parsed.set(key, { text, value: JSON.parse(text) });
  } catch {
    return usual;
  }
  const { value } = parsed.get(key);
  return usual === null || value?.constructor === usual.constructor ? value : usual;
}

function write(key, text) {
  if (text === textAt(key)) return true;
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
  announce();
  return true;
}

migrate();
addEventListener("storage", announce);
