// The word being made: the wheel's tiles chosen so far, by pointer or by keyboard.

// The keys of a standard keyboard, in the order of a layout's `keys`.
const letterKeys = (letters) => [...letters].map((letter) => `Key${letter}`);
const KEY_CODES = [
  [letterKeys("QWERTYUIOP"), "BracketLeft", "BracketRight"],
  [letterKeys("ASDFGHJKL"), "Semicolon", "Quote"],
  [letterKeys("ZXCVBNM"), "Comma", "Period", "Backquote"],
].flat(2);
const NON_LATIN = /[^\P{L}\p{Script=Latin}]/u;

export class Spelling {
  /** Places in `tiles`, in the order chosen. */
  chosen = [];
  /** Shorter than `text` while a tile of several characters is half typed. */
  #typed = "";

  /** Each of `keyboards` has a language's `keys`, and the letters that it writes `alike`. */
  constructor(tiles, keyboards) {
    this.tiles = tiles;
    const shared = ({ keys }) => tiles.filter((tile) => keys.includes(tile[0])).length;
    this.keyboard = keyboards.filter(shared).sort((a, b) => shared(b) - shared(a))[0];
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
      for (const letter of meanings(key, code, this.tiles.join(""), this.keyboard)) {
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
function meanings(key, code, letters, keyboard) {
  if (key === "i" && letters.includes("İ")) return ["İ"];
  let letter = key.toUpperCase();
  // Someone who forgot to switch the keyboard's layout still means the letter on that key.
  if (NON_LATIN.test(letters) !== NON_LATIN.test(key)) {
    if (keyboard) letter = keyboard.keys[KEY_CODES.indexOf(code)] ?? letter;
    else if (code?.startsWith("Key")) letter = code.slice(3);
  }
  // É is played as E on a wheel without it. A letter with a key of its own is so only if `alike`.
  const plain = keyboard?.keys.includes(letter) ? keyboard.alike[letter] : letter.normalize("NFD")[0];
  return [key, letter, letters.includes(letter) ? letter : (plain ?? letter), key.toLowerCase()];
}
