// Building elements. Text goes in as text nodes only, so nothing in a level can become markup.

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";

const ICONS = {
  shuffle: "M3 7h3c6 0 6 10 12 10h3M3 17h3c6 0 6-10 12-10h3M18.5 4.5 21 7l-2.5 2.5M18.5 14.5 21 17l-2.5 2.5",
  hint: "M10 21h4M9.5 17.5h5c0-3.5 3.5-4 3.5-8.5a6 6 0 0 0-12 0c0 4.5 3.5 5 3.5 8.5z",
  star: "m12 3 2.7 5.9 6.3.7-4.7 4.3 1.3 6.3L12 17l-5.6 3.2 1.3-6.3L3 9.6l6.3-.7z",
  check: "m5 12.5 4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6 6 18",
  previous: "m14.5 6-6 6 6 6",
  next: "m9.5 6 6 6-6 6",
  levels: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  theme: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z",
};

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function svgElement(tag, attributes, ...children) {
  const made = withAttributes(document.createElementNS(SVG_NAMESPACE, tag), attributes);
  made.append(...children);
  return made;
}

export function withAttributes(target, attributes) {
  for (const [name, value] of Object.entries(attributes)) target.setAttribute(name, value);
  return target;
}

export function icon(name) {
  const path = svgElement("path", { d: ICONS[name] });
  return svgElement("svg", { class: "lp-icon", viewBox: "0 0 24 24", "aria-hidden": true }, path);
}

export function button(className, onClick, ...children) {
  const made = withAttributes(element("button", className, ...children), { type: "button" });
  made.addEventListener("click", onClick);
  return made;
}

/** Names a control that shows only an icon. */
export function setLabel(control, text) {
  withAttributes(control, { "aria-label": text, title: text });
}

/** Shows a tile, in smaller type if it has several characters. */
export function showTile(target, tile) {
  target.textContent = tile;
  target.style.setProperty("--lp-shrink", Math.min(1, 1.4 / [...tile].length));
}

export function animate(target, frames, options) {
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) target.animate(frames, options);
}
