// The wheel: tiles in a ring, joined by dragging or tapped one by one.

import { button, element, showTile, svgElement, withAttributes } from "./dom.js";

// Lengths are in hundredths of the wheel's width.
const LARGEST_TILE = 25;
const RIM = 4;
// A drag must enter this much of a tile's radius, so that passing by does not catch it.
const CATCH = 0.85;

export class WheelView {
  #buttons = [];
  #centres = [];
  #chosen = [];
  #tileSize = LARGEST_TILE;
  /**
   * While a pointer is down: its id, its first tile, and whether it has reached another.
   * @type {{id: number, first: number, wasChosen: boolean, moved: boolean} | null}
   */
  #drag = null;

  /** `onChoose` gets the new list of chosen tiles; `onRelease` comes when a drag ends. */
  constructor(onChoose, onRelease) {
    this.onChoose = onChoose;
    this.onRelease = onRelease;
    this.line = svgElement("polyline", {});
    this.trail = svgElement("svg", { viewBox: "0 0 100 100", "aria-hidden": true }, this.line);
    this.root = withAttributes(element("div", "lp-wheel"), { role: "group" });
    this.root.addEventListener("pointerdown", (event) => this.#press(event));
    this.root.addEventListener("pointermove", (event) => this.#move(event));
    this.root.addEventListener("pointerup", (event) => this.#release(event));
    this.root.addEventListener("pointercancel", (event) => this.#release(event));
  }

  setTiles(tiles) {
    // Neighbours on the ring keep a fifth of a tile between them.
    const spread = Math.sin(Math.PI / Math.max(2, tiles.length));
    this.#tileSize = Math.min(LARGEST_TILE, ((100 - 2 * RIM) * spread) / (1.2 + spread));
    this.root.style.setProperty("--lp-tile", this.#tileSize);
    this.#drag = null;
    this.#buttons = tiles.map((text, tile) => {
      // Only keyboards and screen readers click a tile: the wheel itself takes the pointer.
      const made = button("lp-tile", () => this.#tap(tile));
      showTile(made, text);
      return made;
    });
    this.root.replaceChildren(this.trail, ...this.#buttons);
  }

  arrange(order) {
    const radius = 50 - RIM - this.#tileSize / 2;
    order.forEach((tile, place) => {
      const angle = (2 * Math.PI * place) / order.length;
      const [x, y] = [50 + radius * Math.sin(angle), 50 - radius * Math.cos(angle)];
      this.#centres[tile] = [x, y];
      Object.assign(this.#buttons[tile].style, { left: `${x}%`, top: `${y}%` });
    });
  }

  showChosen(chosen, pointer) {
    this.#chosen = chosen;
    this.#buttons.forEach((made, tile) => made.setAttribute("aria-pressed", chosen.includes(tile)));
    const points = chosen.map((tile) => this.#centres[tile]);
    this.line.setAttribute("points", (pointer ? [...points, pointer] : points).join(" "));
  }

  #tap(tile) {
    const place = this.#chosen.indexOf(tile);
    this.onChoose(place < 0 ? [...this.#chosen, tile] : this.#chosen.slice(0, place));
  }

  #press(event) {
    const tile = this.#tileAt(this.#pointOf(event), 1.15);
    if (tile < 0 || event.button !== 0 || this.#drag) return;
    this.root.setPointerCapture(event.pointerId);
    const wasChosen = this.#chosen.includes(tile);
    this.#drag = { id: event.pointerId, first: tile, wasChosen, moved: false };
    if (!wasChosen) this.#tap(tile);
  }

  #move(event) {
    if (event.pointerId !== this.#drag?.id) return;
    // A quick stroke can cross a whole tile between two frames.
    for (const step of [...(event.getCoalescedEvents?.() ?? []), event]) {
      this.#reach(this.#tileAt(this.#pointOf(step), CATCH));
    }
    this.showChosen(this.#chosen, this.#pointOf(event));
  }

  #reach(tile) {
    const drag = this.#drag;
    if (!drag || tile < 0 || (!drag.moved && tile === drag.first)) return;
    // A drag is a word of its own, whatever was tapped or typed before it.
    const chosen = drag.moved ? this.#chosen : [drag.first];
    drag.moved = true;
    if (tile === chosen.at(-2)) this.onChoose(chosen.slice(0, -1));
    else if (!chosen.includes(tile)) this.onChoose([...chosen, tile]);
  }

  #release(event) {
    const drag = this.#drag;
    if (!drag || event.pointerId !== drag.id) return;
    this.#drag = null;
    this.showChosen(this.#chosen);
    if (event.type === "pointercancel") this.onChoose([]);
    else if (drag.moved) this.onRelease();
    else if (drag.wasChosen) this.#tap(drag.first);
  }

  #pointOf({ clientX, clientY }) {
    const { left, top, width, height } = this.root.getBoundingClientRect();
    return [(100 * (clientX - left)) / width, (100 * (clientY - top)) / height];
  }

  #tileAt(point, reach) {
    const [x, y] = point;
    const distance = (tile) => Math.hypot(this.#centres[tile][0] - x, this.#centres[tile][1] - y);
    return this.#buttons.findIndex((_, tile) => distance(tile) <= (reach * this.#tileSize) / 2);
  }
}
