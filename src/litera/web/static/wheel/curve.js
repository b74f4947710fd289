// Difficulty as a chart: that which a pack has, and that which a plan asks for.

import { svgElement } from "/player/dom.js";
import { call } from "../core/api.js";
import { filePicker } from "../core/controls.js";
import { button, fill, h } from "../core/dom.js";
import { upload } from "../core/files.js";
import { number, t } from "../core/i18n.js";
import { changeDetector, stored } from "../core/store.js";
import { Task } from "../core/task.js";

const HANDLES = 7;
const NEIGHBOURS = 6;

/** `heights` are the handles' difficulties, which stretch over any number of levels. `file` is a curve file. */
const drawn = stored("curve", { heights: [], file: null });

/** Difficulties from 0 to 100, at `across(share of the levels)` of the width. */
export function line(values, across = (share) => share) {
  const last = Math.max(1, values.length - 1);
  const points = values.flatMap((value, n) => (value === null ? [] : `${100 * across(n / last)},${100 - value}`));
  const frame = { class: "line", viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true };
  return svgElement("svg", frame, svgElement("polyline", { points: points.join(" ") }));
}

/** The handles' levels. They crowd at the start, where a game changes fastest. */
function stops(count) {
  return Array.from({ length: HANDLES }, (_, n) => Math.max(n + 1, Math.round(1 + (count - 1) * (n / (HANDLES - 1)) ** 2)));
}

/** Neighbouring levels mix two sizes, so a handle stands at their mean. */
function around(values, level) {
  const [at, reach] = [Math.min(level, values.length) - 1, Math.min(NEIGHBOURS, Math.floor(level / 4))];
  const near = values.slice(Math.max(0, at - reach), at + reach + 1);
  return near.reduce((sum, value) => sum + value) / near.length;
}

/** The `curve` of a request; null for the built-in one. */
export function chosenCurve(count) {
  if (!drawn.heights.length) return drawn.file?.id ?? null;
  return { stages: stops(count).map((level, n) => ({ level, difficulty: drawn.heights[n] })) };
}

/** `refresh` takes the rest of a `wheel/curve` request. */
export function curveEditor() {
  const [plot, axis, source, hasChanged] = [h("div.curve-line"), h("div.curve-axis"), h("p.soft"), changeDetector()];
  const oninput = () => (drawn.heights = handles.map((handle) => handle.valueAsNumber));
  const nameAt = (level) => t("Difficulty at level {number}", { number: level });
  const handles = stops(HANDLES).map((level) => h("input", { type: "range", min: 0, max: 100, "aria-label": nameAt(level), oninput }));
  const reset = button(".link", () => Object.assign(drawn, { heights: [], file: null }), t("Back to the built-in curve"));
  const opening = new Task((file) => Object.assign(drawn, { heights: [], file }));
  const charting = new Task(({ asked, plain, levels }) => {
    fill(plot, line(asked.difficulty, Math.sqrt));
    handles.forEach((handle, n) => {
      handle.value = drawn.heights[n] ?? around(plain.difficulty, levels[n]);
      handle.ariaLabel = nameAt(levels[n]);
    });
    const row = (name, values) => [h("small", name), values.map((value) => h("span", number(value)))];
    const sizes = (name) => levels.map((level) => around(plain[name], level));
    fill(axis, row(t("Level"), levels), row(t("Letters on the wheel"), sizes("tiles")), row(t("Words in the grid"), sizes("words")));
  });

  function refresh(shaping) {
    const request = { ...shaping, curve: chosenCurve(shaping.count) };
    reset.hidden = !request.curve;
    source.textContent = drawn.file && !drawn.heights.length ? drawn.file.name : t("Drag a point up for harder levels, or down for easier ones.");
    if (!hasChanged(request)) return;
    // The handles stand on the curve itself, without the swing of chapters and weeks.
    const level = { ...request, settings: { ...request.settings, chapter: null, weekly: null } };
    charting.perform(async (watcher) => {
      const [asked, plain] = await Promise.all([request, level].map((body) => call("wheel/curve", body, watcher)));
      return { asked, plain, levels: stops(request.count) };
    });
  }
  const picker = filePicker(".button", (file) => opening.perform(() => upload(file)), t("Open a curve file"));
  return { root: h("div.stack.curve", source, h("div.curve-plot", plot, handles), axis, charting.root, reset, picker, opening.root), refresh };
}
