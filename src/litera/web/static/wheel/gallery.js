// Paging through a pack's levels.

import { svgElement } from "/player/dom.js";
import { splitTiles } from "/player/game.js";
import { button, fill, h, iconButton } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { changeDetector } from "../core/store.js";
import { Task } from "../core/task.js";
import { moveTo, movesAt, openLevel, packs, place } from "./state.js";

export const PAGE = 10;

export function gallery() {
  const [grid, range] = [h("div.gallery"), h("span")];
  const [task, hasChanged] = [new Task(show), changeDetector()];
  const back = iconButton("previous", t("Previous page"), () => turnTo(place().page - 1));
  const forward = iconButton("next", t("Next page"), () => turnTo(place().page + 1));
  const oninput = () => turnTo(scrubber.valueAsNumber);
  const scrubber = h("input", { type: "range", min: 0, "aria-label": t("Page"), oninput });
  const track = h("div.track", { "--from": -1 }, scrubber);

  function turnTo(page) {
    moveTo({ page: Math.max(0, Math.min(page, Number(scrubber.max))) });
  }

  function refresh() {
    const { state, aside } = packs.current;
    const request = { pack: state.file.id, first: place().page * PAGE + 1, count: PAGE };
    if (hasChanged([request, aside.moves])) task.run("wheel/levels", request, request.first);
  }

  function show({ total, levels }, first) {
    const lastPage = Math.ceil(total / PAGE) - 1;
    if (place().page > lastPage && lastPage >= 0) return moveTo({ page: lastPage });
    Object.assign(scrubber, { max: lastPage, value: place().page });
    track.hidden = lastPage < 2;
    track.style.setProperty("--to", String(place().page / Math.max(1, lastPage)));
    back.disabled = place().page === 0;
    forward.disabled = place().page === lastPage;
    range.textContent = t("{first:,}–{last:,} of {total:,}", { first, last: first + levels.length - 1, total });
    fill(grid, levels.map((level, n) => thumbnail(level, first + n)));
  }
  return { root: h("section.card", h("div.card-head", h("p.soft", t("Open a level to play or change it.")), h("div.pager", back, range, forward)), task.root, grid, track), refresh };
}

function thumbnail(level, number) {
  const marks = [level.locked && icon("lock"), movesAt(number, level)?.done && icon("check")];
  const caption = h("span.caption", h("b", number), h("span", splitTiles(level.letters).join("")), marks);
  return button(".thumbnail", () => openLevel(number), { "aria-label": t("Open level {number}", { number }) }, picture(level), caption);
}

export function picture(level) {
  const rows = level.rows.map(splitTiles);
  const [height, width] = [rows.length, Math.max(0, ...rows.map((row) => row.length))];
  const side = Math.max(6, height, width);
  const cell = (tile, x, y) => [
    svgElement("rect", { x: x + 0.04, y: y + 0.04, width: 0.92, height: 0.92, rx: 0.16 }),
    svgElement("text", { x: x + 0.5, y: y + 0.72, "font-size": 0.62 / [...tile].length }, tile),
  ];
  const cells = rows.flatMap((row, y) => row.flatMap((tile, x) => (tile === "." ? [] : cell(tile, x, y))));
  const viewBox = `${(width - side) / 2} ${(height - side) / 2} ${side} ${side}`;
  return svgElement("svg", { class: "picture", viewBox, "aria-hidden": true }, ...cells);
}
