// Paging through a pack's levels.

import { svgElement } from "/player/dom.js";
import { splitTiles } from "/player/game.js";
import { button, card, fill, h, iconButton } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { update } from "../core/store.js";
import { Task } from "../core/task.js";
import { wheel } from "./state.js";

const PAGE = 10;

export function gallery() {
  const [grid, range] = [h("div.gallery"), h("span")];
  const task = new Task(show);
  const back = iconButton("previous", t("Previous page"), () => turnTo(wheel.packPage - 1));
  const forward = iconButton("next", t("Next page"), () => turnTo(wheel.packPage + 1));
  const oninput = () => turnTo(scrubber.valueAsNumber);
  const scrubber = h("input", { type: "range", min: 0, "aria-label": t("Page"), oninput });
  const track = h("div.track", { "--from": -1 }, scrubber);

  function turnTo(page) {
    wheel.packPage = Math.max(0, Math.min(page, Number(scrubber.max)));
    load();
  }

  function load() {
    const first = wheel.packPage * PAGE + 1;
    task.run("wheel/levels", { pack: wheel.pack.id, first, count: PAGE }, first);
  }

  function show({ total, levels }, first) {
    const lastPage = Math.ceil(total / PAGE) - 1;
    Object.assign(scrubber, { max: lastPage, value: wheel.packPage });
    track.hidden = lastPage < 2;
    track.style.setProperty("--to", String(wheel.packPage / Math.max(1, lastPage)));
    back.disabled = wheel.packPage === 0;
    forward.disabled = wheel.packPage === lastPage;
    range.textContent = t("{first:,}–{last:,} of {total:,}", { first, last: first + levels.length - 1, total });
    fill(grid, levels.map((level, place) => thumbnail(level, first + place)));
  }
  return { root: card("", [t("Levels"), h("div.pager", back, range, forward)], task.root, grid, track), load };
}

function thumbnail(level, number) {
  const play = () => {
    update(wheel, { packLevel: number, pane: "play" });
    scrollTo(0, 0);
  };
  const caption = h("span.caption", h("b", number), h("span", splitTiles(level.letters).join("")), wheel.packMoves[number]?.done && icon("check"));
  return button(".thumbnail", play, { "aria-label": t("Play level {number}", { number }) }, picture(level.rows.map(splitTiles)), caption);
}

function picture(rows) {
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
