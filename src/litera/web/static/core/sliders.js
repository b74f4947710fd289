// Sliders that write to a store as they move.

import { live } from "./controls.js";
import { h } from "./dom.js";
import { LABELS, number } from "./i18n.js";

/**
 * One thumb, or two for a range, with a name each. `usual()` has the values that stand while the
 * store's are null.
 */
export function slider(store, names, { label = LABELS[names[0]], min, max, step = 1, usual, format = number }) {
  const output = h("output");
  const thumbs = names.map((name) => h("input", { type: "range", name, min, max, step, "aria-label": LABELS[name] }));
  const track = h("div.track", thumbs);
  const show = () => {
    const wanted = names.map((name) => store[name] ?? usual()[name]);
    thumbs.forEach((thumb, n) => (thumb.value = wanted[n]));
    const values = thumbs.map((thumb) => thumb.valueAsNumber);
    const shares = values.map((value) => (value - min) / (max - min));
    output.textContent = [...new Set(wanted)].map((value) => format(value)).join("–");
    track.style.setProperty("--from", shares.length > 1 ? shares[0] : -1);
    track.style.setProperty("--to", shares.at(-1));
  };
  for (const moved of thumbs) {
    moved.addEventListener("input", () => {
      // A thumb pushes the other before it, so the two can never be stuck together.
      if (thumbs[0].valueAsNumber > thumbs.at(-1).valueAsNumber) {
        for (const thumb of thumbs) thumb.value = moved.value;
      }
      for (const thumb of thumbs) thumb.classList.toggle("on-top", thumb === moved);
      Object.assign(store, Object.fromEntries(thumbs.map((thumb) => [thumb.name, thumb.valueAsNumber])));
    });
  }
  return live(h("div.slider", h("div.slider-head", h("span", label), output), track), show);
}
