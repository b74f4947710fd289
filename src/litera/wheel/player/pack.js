// The page of an exported pack: the player, a list of levels, a theme and a language.

import { button, element, icon, setLabel, withAttributes } from "./dom.js";
import { dateText, languageName, translator } from "./phrases.js";
import { Player } from "./player.js";
import { Place, Saves, levelKey } from "./saves.js";

class PackPage {
  saves = new Saves();

  /** `first` is the number of the first level, for a file that holds part of a pack. `phrases` are by language. */
  constructor({ title, lang, first, levels, credits, phrases, keyboards }) {
    this.first = first;
    this.levels = levels;
    this.phrases = phrases;
    this.credits = credits;
    this.place = new Place(this.saves, title, levels, first);
    this.langKey = `lang:${lang}`;
    // Every pack opened from disk shares one storage, and another may speak more languages.
    this.lang = Object.keys(phrases).find((one) => one === this.saves.get(this.langKey)) ?? lang;
    this.buttons = {
      levels: button("pack-levels", () => this.openList(), icon("levels")),
      language: button("pack-language", () => this.openLanguages()),
      theme: button("pack-theme", () => this.switchTheme(), icon("theme")),
      close: button("pack-close", () => this.dialog.close(), icon("close")),
    };
    const { levels: list, language, theme } = this.buttons;
    const bar = element("header", "", list, element("h1", "", title), language, theme);
    const main = element("main");
    this.dialog = withAttributes(element("dialog"), { closedby: "any" });
    this.warning = withAttributes(element("p", "pack-warning"), { role: "status" });
    document.body.append(bar, this.warning, main, this.dialog);
    this.player = new Player(main, {
      lang,
      phrases: phrases[lang],
      keyboards,
      onChange: (state) => this.saveLevel(levels[this.current], state),
      onNext: () => this.goOn(),
    });
    this.showTheme();
    this.showLanguage();
    this.play([this.newToday(), this.place.get(), this.nextUnfinished(0)].find((place) => place >= 0) ?? 0);
  }

  get t() {
    return translator(this.lang, this.phrases[this.lang]).t;
  }

  save(key, value) {
    this.saves.set(key, value);
    this.showWarning();
  }

  showWarning() {
    this.warning.textContent = this.saves.lasting ? "" : this.t("This browser does not let the page save your progress.");
  }

  /** A level stays finished while it is played again. */
  saveLevel(level, state) {
    this.save(levelKey(level), { ...state, finished: state.done || this.isDone(level) });
  }

  isDone(level) {
    const saved = this.saves.get(levelKey(level));
    return saved?.done === true || saved?.finished === true;
  }

  /** The place of today's level, unless it has been begun. */
  newToday() {
    const now = new Date();
    const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
    return this.levels.findIndex((level) => level.date === today && !this.saves.get(levelKey(level)));
  }

  nextUnfinished(start) {
    return this.levels.findIndex((level, place) => place >= start && !this.isDone(level));
  }

  play(place) {
    this.current = place;
    const key = levelKey(this.levels[place]);
    const title = this.t("Level {number}", { number: this.first + place });
    this.place.set(place);
    this.showWarning();
    this.player.show(this.levels[place], this.saves.get(key), title);
    this.player.focus();
  }

  goOn() {
    const next = this.nextUnfinished(this.current + 1);
    if (next >= 0) this.play(next);
    else this.openList();
  }

  openList() {
    const { t } = this;
    const done = this.levels.map((level) => this.isDone(level));
    const choices = done.map((finished, place) => this.makeChoice(place, finished));
    const count = element("p", "", t("{done} of {all} finished", { done: done.filter(Boolean).length, all: done.length }));
    const parts = this.levels.flatMap((level, place) => {
      const heading = this.headingOf(level);
      const isNew = heading && (place === 0 || heading !== this.headingOf(this.levels[place - 1]));
      return isNew ? [element("h3", "", heading), choices[place]] : [choices[place]];
    });
    this.open(t("Levels"), count, element("div", "pack-list", ...parts), ...this.makeCredits(), this.makeReset());
    choices[this.current].focus();
  }

  /** Daily levels stand by month, and others by chapter. */
  headingOf({ chapter, date }) {
    if (date) return dateText(date, this.lang, { month: "long", year: "numeric" });
    return chapter ? this.t("Chapter {number}", { number: chapter }) : "";
  }

  open(title, note, ...parts) {
    this.dialog.setAttribute("aria-label", title);
    this.dialog.replaceChildren(element("header", "", element("h2", "", title), note, this.buttons.close), ...parts);
    this.dialog.showModal();
  }

  makeChoice(place, finished) {
    const number = this.first + place;
    const choose = () => {
      this.dialog.close();
      this.play(place);
    };
    const { date } = this.levels[place];
    const name = finished ? this.t("Level {number}, finished", { number }) : this.t("Level {number}", { number });
    return withAttributes(button(finished ? "pack-done" : "", choose, String(date ? Number(date.slice(-2)) : number)), {
      "aria-label": date ? `${dateText(date, this.lang)}: ${name}` : name,
      "aria-current": place === this.current,
    });
  }

  makeCredits() {
    const lines = this.credits.map((line) => element("p", "", line));
    return lines.length ? [element("details", "pack-credits", element("summary", "", this.t("Credits")), ...lines)] : [];
  }

  /** The answer is a button beside the question, where a double tap cannot reach it. */
  makeReset() {
    const confirm = button("pack-confirm", () => this.reset(), this.t("Yes, forget it"));
    confirm.style.visibility = "hidden";
    const ask = button("pack-reset", () => (confirm.style.visibility = ""), this.t("Forget my progress"));
    return element("footer", "", ask, confirm);
  }

  reset() {
    for (const level of this.levels) this.save(levelKey(level), null);
    this.dialog.close();
    this.play(0);
  }

  openLanguages() {
    const choices = Object.keys(this.phrases).map((lang) => {
      const choice = button("", () => this.switchLanguage(lang), languageName(lang));
      return withAttributes(choice, { lang, "aria-current": lang === this.lang });
    });
    this.open(this.t("Language"), element("p"), element("div", "pack-list pack-languages", ...choices));
  }

  switchLanguage(lang) {
    this.dialog.close();
    this.lang = lang;
    this.save(this.langKey, lang);
    this.showLanguage();
    this.play(this.current);
  }

  showLanguage() {
    document.documentElement.lang = this.lang;
    this.player.setLanguage(this.lang, this.phrases[this.lang]);
    this.buttons.language.textContent = this.lang.toUpperCase();
    setLabel(this.buttons.language, this.t("Language"));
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
