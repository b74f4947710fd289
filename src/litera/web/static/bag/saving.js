import { download } from "../core/files.js";
import { Task } from "../core/task.js";
import { bagPane } from "./state.js";

/** `save(bag, stem)` downloads a bag in the chosen format, as a file of that name. */
export function bagSaver() {
  const task = new Task(({ id, name }, stem) => download({ id, name: name.replace(/^bag/, () => stem) }));
  return { root: task.root, save: (bag, stem) => task.run("bag/export", { bag, format: bagPane.format }, stem) };
}
