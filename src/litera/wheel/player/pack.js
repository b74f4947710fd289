// The page of an exported pack: the player, a list of levels, a theme and a language.

import { button, element, icon, setLabel, withAttributes } from "./dom.js";
import { languageName, translator } from "./phrases.js";
import { Player } from "./player.js";
import { Saves, levelKey } from "./saves.js";

class PackPage {
  saves = new Saves();

  /** `first` is the number of the first level, for a file that holds part of a pack. `phrases` are by language. */
  constructor({ title, lang, first, levels, phrases, keyboards }) {
    this.first = first;
    this.levels = levels;
    this.phrases = phrases;
    this.placeKey = `place:${title}`;
    this.langKey = `lang:${lang}`;
    // Every pack opened from disk shares one storage, and another may speak more languages.
    this.lang = Object.keys(phrases).find((one) => one === this.saves.get(this.langKey)) ?? lang;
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
      lang,
      phrases: phrases[lang],
      keyboards,
      onChange: (state) => this.save(levelKey(levels[this.place]), state),
      onNext: () => this.goOn(),
    });
    this.showTheme();
    this.showLanguage();
    const lastPlayed = levels.map(levelKey).indexOf(this.saves.get(this.placeKey));
    this.play(lastPlayed >= 0 ? lastPlayed : Math.max(0, this.nextUnfinished(0)));
  }

  get t() {
    return translator(this.lang, this.phrases[this.lang]).t;
  }

  get nextLang() {
    const langs = Object.keys(this.phrases);
    return langs[(langs.indexOf(this.lang) + 1) % langs.length];
  }

  save(key, value) {
    this.saves.set(key, value);
    this.warning.textContent = this.saves.lasting ? "" : this.t("This browser does not let the page save your progress.");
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
    const title = this.t("Level {number}", { number: this.first + place });
    this.save(this.placeKey, key);
    this.player.show(this.levels[place], this.saves.get(key), title);
    this.player.focus();
  }

  goOn() {
    const next = this.nextUnfinished(this.place + 1);
    if (next >= 0) this.play(next);
    else this.openList();
  }

  openList() {
    const { t } = this;
    const done = this.levels.map((level) => this.isDone(level));
    const choices = done.map((finished, place) => this.makeChoice(place, finished));
    const count = element("p", "", t("{done} of {all} finished", { done: done.filter(Boolean).length, all: done.length }));
    const head = element("header", "", element("h2", "", t("Levels")), count, this.buttons.close);
    const reset = button("pack-reset", () => this.reset(reset), t("Forget my progress"));
    this.dialog.setAttribute("aria-label", t("Levels"));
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
      "aria-label": finished ? this.t("Level {number}, finished", { number }) : this.t("Level {number}", { number }),
      "aria-current": place === this.place,
    });
  }

  reset(control) {
    const warning = this.t("Press again to forget it");
    if (control.textContent !== warning) {
      control.textContent = warning;
      return;
    }
    for (const level of this.levels) this.save(levelKey(level), null);
    this.dialog.close();
    this.play(0);
  }

  switchLanguage() {
    this.lang = this.nextLang;
    this.save(this.langKey, this.lang);
    this.showLanguage();
    this.play(this.place);
  }

  showLanguage() {
    document.documentElement.lang = this.lang;
    this.player.setLanguage(this.lang, this.phrases[this.lang]);
    this.buttons.otherLanguage.textContent = this.nextLang.toUpperCase();
    setLabel(this.buttons.otherLanguage, languageName(this.nextLang));
    setLabel(this.buttons.levels, this.t("Levels"));
    setLabel(this.buttons.theme, this.t("Light or dark theme"));
    setLabel(this.buttons.close, this.t("Close"));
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

new PackPage(JSON.parse(document.getElementById("pack")?.textContent ?? ""));
