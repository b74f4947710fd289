import { svgElement } from "/player/dom.js";

const PATHS = {
  words: "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13",
  wheel: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM8 14.5l4-7 4 7",
  bag: "M9 8 7.5 3.5h9L15 8zC6 10.5 4.5 13.5 4.5 16.5c0 3 2.5 4 7.5 4s7.5-1 7.5-4c0-3-1.5-6-4.5-8.5",
  pangram: "M2.5 18 7 6l4.5 12M4 14.5h6M14.5 9H21l-6.5 9H21",
  theme: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18v18M12 8h7.5M12 12h9M12 16h7.5",
  upload: "M12 15V4M7.5 8.5 12 4l4.5 4.5M4 15v5h16v-5",
  download: "M12 4v11M7.5 10.5 12 15l4.5-4.5M4 15v5h16v-5",
  close: "M7 7l10 10M17 7 7 17",
  ban: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM6.5 6.5l11 11",
  check: "m5 12.5 4.5 4.5L19 7.5",
  previous: "m14.5 6-6 6 6 6",
  next: "m9.5 6 6 6-6 6",
  play: "M8 5v14l11-7z",
  tune: "M4 7h9m4 0h3M4 17h3m4 0h9M13 4.5h4v5h-4zM7 14.5h4v5H7z",
  pin: "M9 4h6l-.5 6 3.5 4H6l3.5-4zM12 14v7",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  levels: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  undo: "M8.5 5 4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H11",
  redo: "M15.5 5 20 9.5 15.5 14M20 9.5H9.5a5 5 0 0 0 0 10H13",
  plus: "M12 5v14M5 12h14",
  pencil: "m4.5 19.5 1-4.5L16 4.5 19.5 8 9 18.5zM13.5 7l3.5 3.5",
  bin: "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 12.5h9l1-12.5",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  alert: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7.5V13M12 16.5v.01",
};

export function icon(name) {
  const path = svgElement("path", { d: PATHS[name] });
  return svgElement("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, path);
}
