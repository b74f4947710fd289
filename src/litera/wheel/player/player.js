// The level player, as a component that fills the element given to it.

import { BoardView } from "./board.js";
import { animate, button, element, icon, setLabel, withAttributes } from "./dom.js";
import { Game } from "./game.js";
import { dateText, translator } from "./phrases.js";
import { Spelling } from "./spelling.js";
import { WheelView } from "./wheel.js";

const SHAKE = [0, -7, 7, -5, 5, 0].map((x) => ({ transform: `translateX(${x}px)` }));
const SWELL = [1, 1.25, 1].map((size) => ({ transform: `scale(${size})` }));
const MESSAGE_MS = 2200;
const ROOMY_ROWS = 10;

export class Player {
  /** @type {Game} */
  #game;
  /** @type {Spelling} */
  #spelling;
  /** @type {ReturnType<typeof translator>["t"]} */
  t;
  #listening = new AbortController();
  #messageTimer;

  /**
   * Options: `lang` and its `phrases`; the `keyboards` that are not Latin; `onChange(state)` after
   * every move; `onComplete(state)` when the last word is found; `onNext()` for the "Next level"
   * button; `keys`, where typing is heard.
   */
  constructor(host, options) {
    this.options = options;
    this.board = new BoardView();
    this.wheel = new WheelView(
      (chosen) => this.#choose(chosen),
      () => this.#submit(),
    );
    this.title = element("h2", "lp-title");
    this.progress = element("span", "lp-progress");
    this.about = element("p", "lp-about");
    const header = element("div", "lp-header", this.title, this.progress, this.about);
    this.bonusCount = element("span", "lp-count");
    this.buttons = this.#makeButtons();
    this.controls = this.#makeControls();
    const side = element("div", "lp-side", this.controls, this.#makeEnding(), this.#makeBonus());
    const layout = element("div", "lp-layout", header, this.board.root, side);
    this.root = withAttributes(element("section", "lp-player", layout), { tabindex: -1 });
    this.root.hidden = true;
    host.append(this.root);
    const { signal } = this.#listening;
    (options.keys ?? document).addEventListener("keydown", (key) => this.#hear(key), { signal });
    this.setLanguage(options.lang, options.phrases);
  }

  /** Starts a level, or with `state` from `onChange` goes on with it. */
  show(level, state, title) {
    this.level = level;
    this.#game = new Game(level, state);
    this.#spelling = new Spelling(this.#game.tiles, this.options.keyboards);
    this.title.textContent = title;
    this.board.setGame(this.#game);
    this.wheel.setTiles(this.#game.tiles);
    this.root.classList.toggle("lp-crowded", this.board.hasClues || this.#game.height > ROOMY_ROWS);
    this.root.hidden = false;
    this.#showBonus(false);
    this.#update();
    this.#choose([]);
    this.#say("");
  }

  setLanguage(lang, phrases) {
    this.lang = lang;
    const t = (this.t = translator(lang, phrases).t);
    withAttributes(this.root, { lang, "aria-label": t("Word game") });
    this.wheel.root.setAttribute("aria-label", t("Letter wheel"));
    setLabel(this.buttons.clear, t("Clear the word"));
    setLabel(this.buttons.submit, t("Enter the word"));
    setLabel(this.buttons.shuffle, t("Shuffle (Space)"));
    setLabel(this.buttons.hint, t("Hint (?)"));
    setLabel(this.buttons.close, t("Close"));
    this.endingTitle.textContent = t("Level complete!");
    this.next.textContent = t("Next level");
    this.replay.textContent = t("Play again");
    if (this.#game) this.#update();
  }

  focus() {
    this.root.focus({ preventScroll: true });
  }

  destroy() {
    this.#listening.abort();
    clearTimeout(this.#messageTimer);
    this.root.remove();
  }

  #makeButtons() {
    const toggleBonus = () => this.#showBonus(this.bonusPanel.hidden);
    return {
      clear: button("lp-small", () => this.#choose([]), icon("close")),
      submit: button("lp-small", () => this.#submit(), icon("check")),
      shuffle: button("lp-round lp-shuffle", () => this.#shuffle(), icon("shuffle")),
      hint: button("lp-round lp-hint", () => this.#hint(), icon("hint")),
      bonusWords: button("lp-round lp-star", toggleBonus, icon("star"), this.bonusCount),
      close: button("lp-small", toggleBonus, icon("close")),
    };
  }

  #makeControls() {
    const { buttons } = this;
    this.word = withAttributes(element("span", "lp-word"), { "aria-live": "polite" });
    this.entry = element("div", "lp-entry", buttons.clear, this.word, buttons.submit);
    this.message = withAttributes(element("p", "lp-message"), { role: "status" });
    this.help = element("p", "lp-help");
    const line = element("div", "lp-line", this.entry, this.message, this.help);
    const tools = [buttons.shuffle, buttons.hint, buttons.bonusWords];
    return element("div", "lp-controls", this.wheel.root, line, ...tools);
  }

  #makeEnding() {
    this.endingTitle = element("h3");
    this.summary = element("p");
    this.next = button("lp-action lp-next", () => this.options.onNext());
    this.next.hidden = !this.options.onNext;
    this.replay = button("lp-link lp-replay", () => {
      this.show(this.level, null, this.title.textContent);
      this.#changed();
      this.focus();
    });
    const medal = element("div", "lp-medal", icon("star"));
    const parts = [medal, this.endingTitle, this.summary, this.next, this.replay];
    this.ending = withAttributes(element("div", "lp-ending", ...parts), { role: "status" });
    return this.ending;
  }

  #makeBonus() {
    this.bonusTitle = element("h3");
    this.bonusList = element("div", "lp-bonus-list");
    const head = element("div", "lp-bonus-head", this.bonusTitle, this.buttons.close);
    this.bonusPanel = element("div", "lp-bonus", head, this.bonusList);
    return this.bonusPanel;
  }

  #update() {
    const [game, t] = [this.#game, this.t];
    this.board.update(t);
    this.wheel.arrange(game.order);
    this.progress.textContent = t("Words: {found} of {all}", { found: game.found.size, all: game.words.length });
    this.about.textContent = this.#facts().join(" · ");
    this.help.textContent = game.found.size ? "" : t("Drag across the letters, or type");
    this.bonusTitle.textContent = t("Bonus words: {found} / {all}", { found: game.bonus.size, all: game.bonusWords.size });
    setLabel(this.buttons.bonusWords, this.bonusTitle.textContent);
    this.buttons.bonusWords.hidden = !game.bonusWords.size;
    this.bonusCount.textContent = game.bonus.size || "";
    const words = [...game.bonus].sort().map((word) => element("span", "", word));
    this.bonusList.replaceChildren(...(words.length ? words : [t("Words that are not in the crossword are collected here.")]));
    this.summary.textContent = t("Bonus words: {bonus} · Hints: {hints}", { bonus: game.bonus.size, hints: game.hinted.size });
    this.ending.hidden = !game.done;
    this.root.classList.toggle("lp-done", game.done);
  }

  #facts() {
    const { chapter, date } = this.level;
    const { shortest } = this.#game;
    return [
      chapter > 0 && this.t("Chapter {number}", { number: chapter }),
      /^\d{4}-\d\d-\d\d$/.test(date) && dateText(date, this.lang),
      shortest && this.t("{count:# letter|# letters} or more", { count: shortest }),
    ].filter(Boolean);
  }

  #changed() {
    const { state } = this.#game;
    this.#update();
    this.options.onChange?.(state);
    if (!state.done) return;
    this.#showBonus(false);
    this.#wayOn.focus({ preventScroll: true });
    this.options.onComplete?.(state);
  }

  get #wayOn() {
    return this.next.hidden ? this.replay : this.next;
  }

  #choose(chosen) {
    this.#spelling.set(chosen);
    this.#showSpelling();
  }

  #showSpelling() {
    const { chosen, text } = this.#spelling;
    // The buttons beside the word are about to hide, and would take the focus with them.
    if (!text && this.entry.contains(document.activeElement)) this.focus();
    this.wheel.showChosen(chosen);
    this.word.textContent = text;
    this.entry.hidden = !text;
    if (text) this.#say("");
  }

  #submit() {
    const { chosen, text } = this.#spelling;
    this.#choose([]);
    if (chosen.length < 2) return;
    const outcome = this.#game.guess(text);
    const { shortest } = this.#game;
    const tooShort = this.t("Too short: use {count:# letter|# letters} or more", { count: shortest });
    const messages = {
      found: this.t("{word} found", { word: text }),
      bonus: this.t("{word} is a bonus word!", { word: text }),
      again: this.t("{word} is already found", { word: text }),
      unknown: chosen.length < shortest ? tooShort : this.t("{word} is not in this level", { word: text }),
    };
    this.#say(messages[outcome], outcome);
    this.board.flash(this.#game.words.find((word) => word.text === text)?.cells ?? []);
    if (outcome === "unknown") animate(this.message, SHAKE, 350);
    if (this.#game.bonus.has(text)) animate(this.buttons.bonusWords, SWELL, 450);
    if (outcome === "found" || outcome === "bonus") this.#changed();
  }

  #shuffle() {
    this.#choose([]);
    this.#game.shuffle();
    this.#changed();
  }

  #hint() {
    this.#choose([]);
    const key = this.#game.hint(this.board.marked);
    this.#say(this.t("Hint: {letter}", { letter: this.#game.cells.get(key)?.tile ?? "" }));
    this.board.flash([key]);
    this.#changed();
  }

  #showBonus(open) {
    const hadFocus = this.bonusPanel.contains(document.activeElement);
    this.bonusPanel.hidden = !open;
    this.controls.inert = open;
    this.buttons.bonusWords.setAttribute("aria-expanded", open);
    if (open) this.buttons.close.focus();
    else if (hadFocus) this.buttons.bonusWords.focus();
  }

  #say(text, outcome = "") {
    this.message.textContent = text;
    this.message.dataset.outcome = outcome;
    clearTimeout(this.#messageTimer);
    if (text) this.#messageTimer = setTimeout(() => this.#say(""), MESSAGE_MS);
  }

  #hear(event) {
    const { key, target } = event;
    const shortcut = (event.ctrlKey || event.metaKey || event.altKey) && !isAltGraph(event);
    const elsewhere = target.closest?.("input, textarea, select, dialog, [contenteditable]");
    if (shortcut || elsewhere || !this.root.offsetParent) return;
    const onControl = target.closest?.("button, a, summary");
    if (this.#game.done && (key !== "Enter" || onControl || event.repeat)) return;
    if (this.#game.done) this.#wayOn.click();
    else if (key === "Escape" && !this.bonusPanel.hidden) this.#showBonus(false);
    else if (key === "Escape") this.#choose([]);
    else if (key === "Backspace") this.#choose(this.#spelling.chosen.slice(0, -1));
    else if (key === "Enter" && !onControl) this.#submit();
    else if (key === " " && target === this.root) this.#shuffle();
    else if (key === "?") this.#hint();
    else if (key !== " " && [...key].length === 1) this.#type(event);
    else return;
    event.preventDefault();
  }

  #type(event) {
    this.#showBonus(false);
    // Enter must now play the word, not press whichever button was used last.
    this.focus();
    if (this.#spelling.type(event)) return this.#showSpelling();
    if (this.#spelling.text) animate(this.entry, SHAKE, 350);
    else this.#say(this.t("No free {letter} on the wheel", { letter: event.key.toUpperCase() }), "unknown");
  }
}

function isAltGraph(event) {
  return event.getModifierState?.("AltGraph");
}
