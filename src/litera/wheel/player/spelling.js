// The word being made: the wheel's tiles chosen so far, by pointer or by keyboard.

// The keys of a standard keyboard, and their letters in the Russian layout.
const KEY_CODES = [..."QWERTYUIOPASDFGHJKLZXCVBNM"]
  .map((letter) => `Key${letter}`)
  .concat("BracketLeft BracketRight Semicolon Quote Comma Period Backquote".split(" "));
const RUSSIAN_KEYS = "ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬХЪЖЭБЮЁ";
const CYRILLIC = /\p{Script=Cyrillic}/u;

export class Spelling {
  /** Places in `tiles`, in the order chosen. */
  chosen = [];
  /** Shorter than `text` while a tile of several characters is half typed. */
  #typed = "";

  constructor(tiles) {
    this.tiles = tiles;
  }

  get text() {
    return this.chosen.map((tile) => this.tiles[tile]).join("");
  }

  set(chosen) {
    this.chosen = chosen;
    this.#typed = this.text;
  }

  /** Takes a key press. False if no free tile stands for it. */
  type({ key, code }) {
    for (const before of [this.#typed, this.text]) {
      for (const letter of meanings(key, code, this.tiles.join(""))) {
        const typed = before + letter;
        const chosen = this.#match(typed, [], true) ?? this.#match(typed, [], false);
        if (chosen) {
          [this.chosen, this.#typed] = [chosen, typed];
          return true;
        }
      }
    }
    return false;
  }

  /** Free tiles that spell `rest`; unless `whole`, the last of them may go on past its end. */
  #match(rest, chosen, whole) {
    if (!rest) return chosen;
    const free = [...this.tiles.keys()].filter((tile) => !chosen.includes(tile));
    // Of equal tiles only one is tried: the one already chosen at this place, if there is one.
    const isChosen = (tile) => Number(this.chosen[chosen.length] === tile);
    free.sort((a, b) => isChosen(b) - isChosen(a));
    for (const text of new Set(free.map((tile) => this.tiles[tile]))) {
      if (rest.startsWith(text) || (!whole && text.startsWith(rest))) {
        const tile = free.find((place) => this.tiles[place] === text);
        const match = this.#match(rest.slice(text.length), [...chosen, tile], whole);
        if (match) return match;
      }
    }
    return null;
  }
}

/** The letters that a key may stand for on this wheel, likeliest first. */
function meanings(key, code, letters) {
  if (key === "i" && letters.includes("İ")) return ["İ"];
  let letter = key.toUpperCase();
  // Someone who forgot to switch the keyboard's layout still means the letter on that key.
  if (CYRILLIC.test(letters) !== CYRILLIC.test(key) && KEY_CODES.includes(code)) {
    if (CYRILLIC.test(letters)) letter = RUSSIAN_KEYS[KEY_CODES.indexOf(code)];
    else if (code.startsWith("Key")) letter = code.slice(3);
  }
  // Ё is played as Е, and É as E, on a wheel without them. Й is a letter of its own.
  const foldable = letter !== "Й" && !letters.includes(letter);
  return [key, letter, foldable ? letter.normalize("NFD")[0] : letter, key.toLowerCase()];
}
