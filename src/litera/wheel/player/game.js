// The rules of one level. Nothing here knows the screen.

const EMPTY = ".";

/** "[CH]AT" is three tiles. */
export function splitTiles(written) {
  return [...written.matchAll(/\[([^[\]]+)\]|./gsu)].map((tile) => tile[1] ?? tile[0]);
}

const plainText = (written) => splitTiles(written).join("");
const listOrEmpty = (value) => (Array.isArray(value) ? value : []);

export class Game {
  /** `saved` is an earlier `state`. Whatever in it does not fit this level is dropped. */
  constructor(level, saved) {
    this.tiles = splitTiles(level.letters);
    const grid = level.rows.map(splitTiles);
    this.height = grid.length;
    this.width = Math.max(...grid.map((row) => row.length));
    this.cells = new Map(
      grid
        .flatMap((tiles, row) => tiles.map((tile, col) => [`${row},${col}`, { row, col, tile }]))
        .filter(([, cell]) => cell.tile !== EMPTY),
    );
    this.words = numberedWords(level.words);
    /** The fewest tiles of an accepted word, or 0 where the level does not say. */
    this.shortest = Number(level.min_word_length) || 0;
    this.bonusWords = new Set((level.bonus ?? []).map(plainText));

    const texts = this.words.map((word) => word.text);
    this.found = new Set(listOrEmpty(saved?.found).filter((text) => texts.includes(text)));
    this.bonus = new Set(listOrEmpty(saved?.bonus).filter((text) => this.bonusWords.has(text)));
    this.hinted = new Set(listOrEmpty(saved?.hinted).filter((key) => this.cells.has(key)));
    const order = listOrEmpty(saved?.order);
    const places = [...this.tiles.keys()];
    const fits = order.length === places.length && places.every((place) => order.includes(place));
    this.order = fits ? [...order] : places;
  }

  get state() {
    const { found, bonus, hinted, order, done } = this;
    return { found: [...found], bonus: [...bonus], hinted: [...hinted], order: [...order], done };
  }

  get done() {
    return this.words.every((word) => this.found.has(word.text));
  }

  /** The keys of the cells that belong to found words. */
  get solvedCells() {
    const found = this.words.filter((word) => this.found.has(word.text));
    return new Set(found.flatMap((word) => word.cells));
  }

  get shownCells() {
    return new Set([...this.solvedCells, ...this.hinted]);
  }

  /** Plays a word, and says what it was: "found", "bonus", "again" or "unknown". */
  guess(text) {
    if (this.found.has(text) || this.bonus.has(text)) return "again";
    if (this.words.some((word) => word.text === text)) {
      this.found.add(text);
      this.#takeFilledWords();
      return "found";
    }
    if (!this.bonusWords.has(text)) return "unknown";
    this.bonus.add(text);
    return "bonus";
  }

  /** Shows one more cell and returns its key: of the given word, else of the least shown one. */
  hint(preferred) {
    const shown = this.shownCells;
    const known = (word) => word.cells.filter((key) => shown.has(key)).length;
    const open = this.words.filter((word) => !this.found.has(word.text));
    const word = open.includes(preferred) ? preferred : open.sort((a, b) => known(a) - known(b))[0];
    const key = word?.cells.find((cell) => !shown.has(cell));
    if (key) this.hinted.add(key);
    this.#takeFilledWords();
    return key;
  }

  /** Always changes what the wheel shows, unless all its tiles are alike. */
  shuffle() {
    const shown = () => this.order.map((tile) => this.tiles[tile]).join(" ");
    const before = shown();
    while (shown() === before && new Set(this.tiles).size > 1) {
      for (let last = this.order.length - 1; last > 0; last--) {
        const other = Math.floor(Math.random() * (last + 1));
        [this.order[last], this.order[other]] = [this.order[other], this.order[last]];
      }
    }
  }

  #takeFilledWords() {
    const shown = this.shownCells;
    for (const word of this.words) {
      if (word.cells.every((key) => shown.has(key))) this.found.add(word.text);
    }
  }
}

/** Across words and then down words, numbered as in a printed crossword. */
function numberedWords(placements) {
  const inReadingOrder = [...placements].sort((a, b) => a.row - b.row || a.col - b.col);
  const starts = [...new Set(inReadingOrder.map(({ row, col }) => `${row},${col}`))];
  const words = inReadingOrder.map(({ word, row, col, direction, clue }) => {
    const keyAt = (n) => (direction === "down" ? `${row + n},${col}` : `${row},${col + n}`);
    const cells = splitTiles(word).map((_, step) => keyAt(step));
    return { text: plainText(word), cells, direction, clue, number: starts.indexOf(cells[0]) + 1 };
  });
  return words.sort((a, b) => a.direction.localeCompare(b.direction));
}
