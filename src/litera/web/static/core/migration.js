// Bringing what an older studio stored into today's shape. The old keys are left as they are.

export const PREFIX = "litera.2.";
const OLD_PREFIX = "litera.1.";
const DONE = `${PREFIX}migrated`;
const UNCHANGED = /^(page|lists|level|plan|pack|picker|lookup|selfplay|wheel|bag|pangram)\.\w+$/;
const MOVED = /\.(round|moves|pack|packMoves|edits|boards|simulation|tuning)$/;

export function migrate() {
  try {
    if (localStorage.getItem(DONE)) return;
    // First, so that a try which fails half way is never repeated over newer work.
    localStorage.setItem(DONE, "true");
    for (const [key, value] of Object.entries(fromFirstFormat(oldValues()))) {
      localStorage.setItem(PREFIX + key, JSON.stringify(value));
    }
  } catch {
    // Storage is full or switched off, or what it holds is damaged.
  }
}

function oldValues() {
  const parse = (key) => {
    try {
      return [[key.slice(OLD_PREFIX.length), JSON.parse(localStorage[key])]];
    } catch {
      return [];
    }
  };
  return Object.fromEntries(Object.keys(localStorage).filter((key) => key.startsWith(OLD_PREFIX)).flatMap(parse));
}

/** The first format had one pack, and kept edits and boards by a list's whole request. */
function fromFirstFormat(old) {
  const group = (name) =>
    Object.fromEntries(Object.entries(old).filter(([key]) => key.startsWith(`${name}.`)).map(([key, value]) => [key.slice(name.length + 1), value]));
  const now = Object.fromEntries(Object.entries(old).filter(([key]) => UNCHANGED.test(key) && !MOVED.test(key)));

  const oldFiles = old["lists.files"] ?? [];
  const files = oldFiles.map((file, place) => {
    const namesakes = oldFiles.slice(0, place).filter(({ name }) => name === file.name).length;
    return { ...file, name: namesakes ? `${file.name} (${namesakes + 1})` : file.name };
  });
  if (files.length) now["lists.files"] = files;
  const choiceOf = (choice) => files.filter(({ id }) => id === choice).map(({ name }) => `file:${name}`)[0] ?? choice;
  const identityOf = (choice = "en") => choiceOf(choice).replace(/^@(\w+)-.*/, "$1");
  for (const view of ["words", "wheel", "bag", "pangram"]) {
    if (old[`lists.${view}`]) now[`lists.${view}`] = choiceOf(old[`lists.${view}`]);
  }

  const shelve = (kind, list, isInHand, fields) => {
    const works = (now[`${kind}.works`] ??= []);
    const number = works.filter((work) => work.list === list).length + 1;
    const { name = "", ...kept } = fields;
    works.push({ list, number, name, opened: isInHand ? 2 : 1 });
    for (const [field, value] of Object.entries(kept)) now[`${kind}/${list}/${number}.${field}`] = value ?? null;
    return `${list}/${number}`;
  };
  /** Each value of an object whose keys are requests, with its list and whether the view had it. */
  const byList = (view, values) =>
    Object.entries(values ?? {}).map(([request, value]) => {
      const { file, list, ...reading } = JSON.parse(request);
      const choice = file ?? list ?? reading.lang;
      const inUse = Object.entries(files.find(({ id }) => id === file)?.reading ?? reading).filter(([, set]) => set !== null);
      const isInHand = choice === old[`lists.${view}`] && JSON.stringify(inUse) === JSON.stringify(Object.entries(reading));
      return { list: identityOf(choice), value, isInHand };
    });

  if (old["wheel.round"]) {
    now["wheel.rounds"] = [{ ...old["wheel.round"], moves: old["wheel.moves"] }];
  }
  if (old["wheel.pack"]) {
    const { notes, seed, ...file } = old["wheel.pack"];
    const name = seed === undefined ? file.name.replace(/\.\w+$/, "") : "";
    const work = shelve("packs", identityOf(old["lists.wheel"]), true, { name, state: { file, notes, seed }, moves: old["wheel.packMoves"] });
    now["wheel.at"] = { work, level: old["wheel.packLevel"] ?? 0, page: old["wheel.packPage"] ?? 0 };
  }
  const job = (name, context) => old[`task.${name}.job`] && (now[`task.${name}.job`] = { id: old[`task.${name}.job`].id, context });
  job("plan", { list: identityOf(old["lists.wheel"]) });

  const bags = byList("bag", old["bag.edits"]);
  const isBagBegun = ["design", "selfplay"].some((name) => Object.keys(group(name)).length) || old["bag.compare"];
  if (isBagBegun && !bags.some((bag) => bag.isInHand)) bags.push({ list: identityOf(old["lists.bag"]), value: {}, isInHand: true });
  for (const { list, value, isInHand } of bags) {
    // What was left unset meant the library's defaults.
    const settings = { tiles: 128, blanks: 3, min_count: 0 };
    for (const [name, set] of Object.entries(group("design"))) settings[name] = set ?? settings[name] ?? null;
    const state = { ...value, settings, compare: old["bag.compare"] ?? "classic", file: old["bag.file"] ?? null };
    const results = isInHand && { simulation: old["selfplay.simulation"], tuning: old["selfplay.tuning"] };
    const work = shelve("bags", list, isInHand, { state, ...results });
    for (const name of isInHand ? ["simulate", "tune"] : []) job(name, { ...old[`task.${name}.job`]?.context, work });
  }

  const boards = byList("pangram", old["pangram.boards"]);
  for (const { list, value, isInHand } of boards) {
    const pieces = (value.pinned ?? []).map((word) => ({ text: word, words: [word] }));
    const settings = isInHand ? { ...group("constraints"), ...group("ranking") } : {};
    shelve("boards", list, isInHand, { state: { pieces, banned: value.banned ?? [], settings }, draft: value.draft });
  }
  return now;
}
