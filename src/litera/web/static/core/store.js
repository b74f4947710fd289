// Settings and progress that outlive a reload.

const FORMAT = 1;
const watchers = new WeakMap();
const savers = new WeakMap();

/**
 * An object whose fields are saved as they are assigned. Each has its own key in the browser's
 * storage, so two tabs do not undo each other. A saved value of the wrong kind is passed over.
 * @template {{}} Fields
 * @param {Fields} defaults
 * @returns {Record<keyof Fields, any>}
 */
export function stored(name, defaults) {
  const keyOf = (field) => `litera.${FORMAT}.${name}.${field}`;
  const entries = Object.entries(defaults).map(([field, usual]) => [field, read(keyOf(field), usual)]);
  const values = Object.fromEntries(entries);
  const store = new Proxy(values, {
    set(_, field, value) {
      update(store, { [field]: value });
      return true;
    },
  });
  savers.set(store, (field, value) => write(keyOf(field), (values[field] = value)));
  watchers.set(store, []);
  return store;
}

/** Sets several fields before any watcher hears of one. */
export function update(store, fields) {
  for (const [field, value] of Object.entries(fields)) savers.get(store)(field, value);
  for (const watcher of watchers.get(store)) watcher(Object.keys(fields));
}

export function watch(store, watcher) {
  watchers.get(store).push(watcher);
}

/** Makes a function that says whether its argument differs from the one before. */
export function changeDetector() {
  let last;
  return (value) => last !== (last = JSON.stringify(value));
}

function read(key, usual) {
  try {
    const value = JSON.parse(localStorage.getItem(key) ?? "null");
    return usual === null || value?.constructor === usual.constructor ? value : usual;
  } catch {
    return usual;
  }
}

function write(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Storage is full or switched off. The page still works until it is reloaded.
  }
}
