// The page of an exported pack: the player, a list of levels, a theme and a language.

import { button, element, icon, setLabel, withAttributes } from "./dom.js";
import { Player } from "./player.js";
import { Saves, levelKey } from "./saves.js";
import { stringsFor } from "./strings.js";

class PackPage {
  saves = new Saves();

  /** `first` is the number of the first level, for a file that holds part of a pack. */
  constructor({ title, lang, first, levels }) {
    Object.assign(this, { first, levels, placeKey: `place:${title}` });
    this.langKey = `lang:${lang}`;
    this.lang = this.saves.get(this.langKey) ?? lang;
    this.buttons = {
      levels: button("pack-levels", () => this.openList(), icon("levels")),
      otherLanguage: button("pack-language", () => this.switchLanguage()),
      theme: button("pack-theme", () => this.switchTheme(), icon("theme")),
      close: button("pack-close", () => this.dialog.close(), icon("close")),
    };
    const { levels: list, otherLanguage, theme } = this.buttons;
    const bar = element("header", "", list, element("h1", "", title), otherLanguage, theme);
    const main = element("main");
    this.dialog = withAttributes(element("dialog"), { closedby: "any" });
    this.warning = withAttributes(element("p", "pack-warning"), { role: "status" });
    document.body.append(bar, this.warning, main, this.dialog);
    this.player = new Player(main, {
      onChange: (state) => this.save(levelKey(levels[this.place]), state),
      onNext: () => this.goOn(),
    });
    this.showTheme();
    this.showLanguage();
    const lastPlayed = levels.map(levelKey).indexOf(this.saves.get(this.placeKey));
    this.play(lastPlayed >= 0 ? lastPlayed : Math.max(0, this.nextUnfinished(0)));
  }

  get strings() {
    return stringsFor(this.lang);
  }

  save(key, value) {
    this.saves.set(key, value);
    this.warning.textContent = this.saves.lasting ? "" : this.strings.unsaved;
  }

  isDone(level) {
    return this.saves.get(levelKey(level))?.done === true;
  }

  nextUnfinished(start) {
    return this.levels.findIndex((level, place) => place >= start && !this.isDone(level));
  }

  play(place) {
    this.place = place;
    const key = levelKey(this.levels[place]);
    const title = this.strings.level(this.first + place);
    this.save(this.placeKey, key);
    this.player.show(this.levels[place], { state: this.saves.get(key), title });
    this.player.focus();
  }

  goOn() {
    const next = this.nextUnfinished(this.place + 1);
    if (next >= 0) this.play(next);
    else this.openList();
  }

  openList() {
    const { strings } = this;
    const done = this.levels.map((level) => this.isDone(level));
    const choices = done.map((finished, place) => this.makeChoice(place, finished));
    const count = element("p", "", strings.finished(done.filter(Boolean).length, done.length));
    const head = element("header", "", element("h2", "", strings.levels), count, this.buttons.close);
    const reset = button("pack-reset", () => this.reset(reset), strings.reset);
    this.dialog.setAttribute("aria-label", strings.levels);
    this.dialog.replaceChildren(head, element("div", "pack-list", ...choices), reset);
    this.dialog.showModal();
    choices[this.place].focus();
  }

  makeChoice(place, finished) {
    const number = this.first + place;
    const choose = () => {
      this.dialog.close();
      this.play(place);
    };
    return withAttributes(button(finished ? "pack-done" : "", choose, String(number)), {
      "aria-label": finished ? this.strings.levelDone(number) : this.strings.level(number),
      "aria-current": place === this.place,
    });
  }

  reset(control) {
    if (control.textContent !== this.strings.confirmReset) {
      control.textContent = this.strings.confirmReset;
      return;
    }
    for (const level of this.levels) this.save(levelKey(level), null);
    this.dialog.close();
    this.play(0);
  }

  switchLanguage() {
    this.lang = this.lang === "ru" ? "en" : "ru";
    this.save(this.langKey, this.lang);
    this.showLanguage();
    this.play(this.place);
  }

  showLanguage() {
    document.documentElement.lang = this.lang;
    this.player.setLanguage(this.lang);
    this.buttons.otherLanguage.textContent = this.lang === "ru" ? "EN" : "RU";
    for (const [name, made] of Object.entries(this.buttons)) setLabel(made, this.strings[name]);
  }

  switchTheme() {
    const usual = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    this.save("theme", (this.saves.get("theme") ?? usual) === "dark" ? "light" : "dark");
    this.showTheme();
  }

  showTheme() {
    document.documentElement.style.colorScheme = this.saves.get("theme") ?? "";
  }
}

new PackPage(JSON.parse(document.getElementById("pack").textContent));
