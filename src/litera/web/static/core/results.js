// A result knows the inputs that made it, so that the page can say when it no longer fits them.
//
//   task.run(path, body, { work: bag.id, inputs: fingerprints({ bag, words, rules }) });
//   fill(place, outdated(result.inputs, { bag, words, rules }), notesOf(result));

import { callout, notes } from "./figures.js";
import { LABELS, lang, t, tc } from "./i18n.js";

const NAMES = { bag: tc("input", "Counts and values") };

/** A short mark for each input, by name. A setting's name gets its label in `outdated`. */
export function fingerprints(inputs) {
  return Object.fromEntries(Object.entries(inputs).map(([name, value]) => [name, fingerprint(value)]));
}

/** A warning that names the inputs which differ from the result's `marks`; false if none does. */
export function outdated(marks, inputs) {
  if (!marks) return callout("warn", t("An older studio made this, so it may be of other settings."));
  const changed = Object.keys(inputs).filter((name) => (marks[name] ?? fingerprint(null)) !== fingerprint(inputs[name]));
  const names = changed.map((name) => NAMES[name] ?? LABELS[name]).join("; ");
  return changed.length > 0 && callout("warn", t("Changed since this was made: {names}.", { names }));
}

/** A job's `notes` or `verdict` in the page's language, whichever that was when the job ran. */
export function said(result, field) {
  return result.said?.[lang]?.[field] ?? result[field] ?? [];
}

export function notesOf(result) {
  return notes(said(result, "notes"));
}

/** FNV-1a. */
function fingerprint(value) {
  let hash = 0x811c9dc5;
  for (const char of JSON.stringify(value ?? null)) hash = Math.imul(hash ^ Number(char.codePointAt(0)), 0x01000193);
  return hash;
}
