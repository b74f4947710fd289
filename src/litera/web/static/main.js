// The frame of the page: the header, and one view at a time, chosen by the address.

import { languageName } from "/player/phrases.js";
import { button, h, iconButton } from "./core/dom.js";
import { forgetUnused } from "./core/files.js";
import { lang, page, t, texts } from "./core/i18n.js";
import { icon } from "./core/icons.js";
import { notices } from "./core/notices.js";
import { ignoreStrayClicks, keepFocus } from "./core/steady.js";
import { watch } from "./core/store.js";
import { bagView } from "./bag/view.js";
import { pangramView } from "./pangram/view.js";
import { wheelView } from "./wheel/view.js";
import { wordsView } from "./words/view.js";

/** Each makes `{ root, refresh }`. `refresh` runs when the view is shown, and then after every change of the state. */
const MAKERS = { words: wordsView, wheel: wheelView, bag: bagView, pangram: pangramView };
const NAMES = { words: t("Words"), wheel: t("Wheel"), bag: t("Bag"), pangram: t("Pangram") };
const views = new Map();
const main = h("main", { tabindex: -1 });
const links = Object.keys(MAKERS).map((name) =>
  h("a", { href: `#${name}`, "data-view": name }, icon(name), h("span", NAMES[name])),
);

function show() {
  const name = [location.hash.slice(1), page.view, "wheel"].find((n) => Object.hasOwn(MAKERS, n));
  page.view = name;
  history.replaceState(null, "", `#${name}`);
  document.title = `${NAMES[name]} · Litera`;
  if (!views.has(name)) {
    views.set(name, MAKERS[name]());
    main.append(views.get(name).root);
  }
  for (const [other, view] of views) view.root.hidden = other !== name;
  for (const link of links) link.ariaCurrent = link.dataset.view === name ? "page" : null;
  views.get(name).refresh();
}

function switchTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  page.theme = (page.theme || system) === "dark" ? "light" : "dark";
  document.documentElement.dataset.theme = page.theme;
}

function languageButton(code) {
  const choose = () => {
    page.lang = code;
    // Everything is saved, so a reload is the whole of switching.
    if (code !== lang) location.reload();
  };
  const attributes = { lang: code, "aria-label": languageName(code), "aria-pressed": String(code === lang) };
  return button("", choose, attributes, code.toUpperCase());
}

const themeButton = iconButton("theme", t("Switch between light and dark"), switchTheme);
const header = h(
  "header.top",
  button(".skip", () => main.focus(), t("Skip to the content")),
  h("span.brand", h("img", { src: "/static/icon.svg", alt: "" }), "Litera"),
  h("nav", { "aria-label": t("Views") }, links),
  h("div.row.tools", h("div.segments", texts.langs.map(languageButton)), themeButton),
);
document.documentElement.lang = lang;
if (page.theme) document.documentElement.dataset.theme = page.theme;
document.body.append(header, main, notices);
addEventListener("hashchange", () => {
  show();
  scrollTo(0, 0);
});
// A file dropped beside a drop zone would otherwise replace the page.
window.ondragover = window.ondrop = (drag) => {
  if (drag.dataTransfer?.types.includes("Files")) drag.preventDefault();
};
ignoreStrayClicks();
keepFocus(document.body);
watch(() => views.get(page.view).refresh());
show();
forgetUnused();
