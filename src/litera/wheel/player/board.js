// The crossword, the clue of its marked word, and the same in words for screen readers.

import { animate, button, element, icon, setLabel, showTile, withAttributes } from "./dom.js";

const CELL_POP = [{ transform: "scale(0.4)" }, { transform: "scale(1.14)" }, { transform: "none" }];
const CELL_DELAY_MS = 55;

export class BoardView {
  /**
   * The word whose clue is shown, and which the next hint goes to.
   * @type {import("./game.js").Game["words"][number] | null}
   */
  marked = null;
  #cells = new Map();

  constructor() {
    this.grid = withAttributes(element("div", "lp-grid"), { "aria-hidden": true });
    this.spoken = element("ol", "lp-unseen");
    this.clueText = withAttributes(element("p", "lp-clue-text"), { "aria-live": "polite" });
    this.previous = button("lp-small", () => this.#markNext(-1), icon("previous"));
    this.next = button("lp-small", () => this.#markNext(1), icon("next"));
    this.clueRoom = element("div", "lp-clue-room");
    this.clue = element("div", "lp-clue", this.previous, this.clueRoom, this.next);
    const frame = element("div", "lp-frame", this.grid);
    this.root = element("div", "lp-board", frame, this.spoken, this.clue);
  }

  setGame(game) {
    this.game = game;
    this.marked = null;
    this.hasClues = game.words.some((word) => word.clue);
    // Every clue lies unseen under the shown one, so the longest fits and the grid keeps its size.
    const spacers = game.words.map(({ clue }) => withAttributes(element("div"), { "data-clue": clue ?? "" }));
    this.clueRoom.replaceChildren(...spacers, this.clueText);
    this.grid.style.setProperty("--lp-rows", game.height);
    this.grid.style.setProperty("--lp-cols", game.width);
    this.#cells = new Map([...game.cells].map(([key, cell]) => [key, this.#makeCell(key, cell)]));
    this.grid.replaceChildren(...this.#cells.values());
  }

  update(t = this.t) {
    this.t = t;
    const { game } = this;
    if (!this.#openWords().includes(this.marked)) {
      this.marked = (this.hasClues && this.#openWords().find((word) => word.clue)) || null;
    }
    const [solved, shown] = [game.solvedCells, game.shownCells];
    for (const [key, cell] of this.#cells) {
      showTile(cell, shown.has(key) ? game.cells.get(key).tile : "");
      cell.classList.toggle("lp-solved", solved.has(key));
      cell.classList.toggle("lp-marked", this.marked?.cells.includes(key) ?? false);
    }
    this.spoken.setAttribute("aria-label", t("Crossword"));
    this.spoken.replaceChildren(...game.words.map((word) => this.#describe(word, shown)));
    this.#showClue();
  }

  /** Draws the eye to these cells, one after another. */
  flash(keys) {
    keys.forEach((key, step) => {
      const timing = { duration: 320, delay: step * CELL_DELAY_MS, fill: "backwards" };
      if (this.#cells.has(key)) animate(this.#cells.get(key), CELL_POP, timing);
    });
  }

  #makeCell(key, { row, col }) {
    const cell = element("div", "lp-cell");
    cell.style.gridArea = `${row + 1} / ${col + 1}`;
    const starting = this.game.words.find((word) => word.cells[0] === key);
    if (starting && this.hasClues) cell.dataset.number = starting.number;
    cell.addEventListener("click", () => {
      const through = this.#openWords().filter((word) => word.cells.includes(key));
      this.marked = through[through.indexOf(this.marked) + 1] ?? this.#afterLast(through);
      this.update();
    });
    return cell;
  }

  #afterLast(words) {
    return this.hasClues ? (words[0] ?? this.marked) : null;
  }

  #markNext(step) {
    const open = this.#openWords();
    this.marked = open.at((open.indexOf(this.marked) + step) % open.length);
    this.update();
  }

  #openWords() {
    return this.game.words.filter((word) => !this.game.found.has(word.text));
  }

  #showClue() {
    setLabel(this.previous, this.t("Previous clue"));
    setLabel(this.next, this.t("Next clue"));
    this.clue.hidden = !this.hasClues;
    this.clue.classList.toggle("lp-idle", !this.marked);
    if (!this.marked) return;
    const name = element("b", "", this.#nameOf(this.marked));
    this.clueText.replaceChildren(name, " ", element("bdi", "", this.marked.clue ?? ""));
  }

  #nameOf({ number, direction, cells }) {
    const values = { number, length: cells.length };
    if (direction === "down") return this.t("{number} down, {length:# letter|# letters}", values);
    return this.t("{number} across, {length:# letter|# letters}", values);
  }

  #describe(word, shown) {
    const { game, t } = this;
    const spoken = (key) => (shown.has(key) ? game.cells.get(key)?.tile : t("blank"));
    const letters = game.found.has(word.text) ? word.text : word.cells.map(spoken).join(", ");
    return element("li", "", `${this.#nameOf(word)}: ${letters}. ${word.clue ?? ""}`);
  }
}
