// What the search offers: the next words that can still finish, and whole sentences.

import { splitTiles } from "/player/game.js";
import { info } from "../core/api.js";
import { chip } from "../core/controls.js";
import { button, card, fill, h, iconButton } from "../core/dom.js";
import { notes } from "../core/figures.js";
import { lang, t } from "../core/i18n.js";
import { roving } from "../core/roving.js";
import { stored } from "../core/store.js";
import { Task } from "../core/task.js";
import { copyButton } from "./copying.js";
import { board, setBanned, setPieces } from "./state.js";

const PARTS = {
  verb: t("Verbs"),
  noun: t("Nouns"),
  adjective: t("Adjectives"),
  gerund: t("Gerunds"),
  participle: t("Participles"),
  adverb: t("Adverbs"),
  pronoun: t("Pronouns"),
  numeral: t("Numerals"),
  preposition: t("Prepositions"),
  conjunction: t("Conjunctions"),
  particle: t("Particles"),
  interjection: t("Interjections"),
  other: t("Others"),
};
const KEPT_ANSWERS = 12;

export function nextWords(onFailure) {
  const group = (part, words) => h("div.part", PARTS[part] && h("h3", PARTS[part]), h("div.chips", words.map(suggestion)));
  const rowsOf = ({ groups }) =>
    Object.keys({ ...PARTS, ...groups }).filter((part) => part in groups).map((part) => group(part, groups[part]));
  const lead = t("After any of these, the pangram can still be finished.");
  return findings({ route: "suggest", limit: 6, title: t("Next words"), lead, rowsOf }, onFailure);
}

/** `onPin` gets the text of a sentence that is chosen. */
export function sentences(onPin) {
  const rowsOf = (found) => {
    const { isSentence, pinned, text } = board();
    // The search may word a chosen sentence in another way.
    const rewording = (one) => isSentence && one.words.length === pinned.length;
    const chosen = found.sentences.filter(rewording).slice(0, 1).map((one) => ({ ...one, text, words: pinned }));
    return [...chosen, ...found.sentences.filter((one) => !rewording(one))].map((one) => sentence(one, onPin));
  };
  return findings({ route: "compose", limit: 15, title: t("Whole sentences"), lead: t("Click a word to ban it."), rowsOf });
}

/** A card that asks one route, and shows the rows that `rowsOf` makes of its answer. */
function findings({ route, limit, title, lead, rowsOf }, onFailure) {
  const [list, help, remarks] = [roving(h("div.result.found"), title), h("p.soft", { hidden: true }, lead), h("div")];
  // A search can take a while, so a reload or a step back does not repeat it.
  const recent = stored(route, { answers: [] });
  const task = new Task(keepAndShow, {
    name: route,
    onFailure(error) {
      show(null);
      onFailure?.(error);
    },
  });

  function ask(request) {
    const key = JSON.stringify([info.version, lang, request]);
    const known = recent.answers.find((answer) => answer.key === key);
    list.classList.add("stale");
    if (!known) return task.runOrResume(`pangram/${route}`, { ...request, limit }, key);
    task.stop();
    show(known.found);
  }

  function keepAndShow(found, key) {
    if (found.complete) recent.answers = [{ key, found }, ...recent.answers].slice(0, KEPT_ANSWERS);
    show(found);
  }

  function show(found) {
    fill(list, found && rowsOf(found));
    const isEmpty = !list.children.length;
    const cut = isEmpty ? t("Nothing was found within the time limit.") : t("Stopped at the time limit: this is what was found.");
    fill(remarks, found && [!found.complete && h("p.soft", cut), notes(found.notes)]);
    help.hidden = !list.querySelector(".bans, .chip");
    list.classList.remove("stale");
  }

  // A word offered for the board as it was may clash with the board as it is, or be banned by now.
  const holdStale = (click) => click.target.closest(".stale :is(.chip-main, .pins)") && click.stopPropagation();
  list.addEventListener("click", holdStale, { capture: true });
  return { root: card(`.work.${route}`, title, help, task.root, list, remarks), title, ask, task };
}

function suggestion({ word, finish }) {
  const title = finish.length > 0 && t("Then: {words}", { words: finish.join(" ") });
  const attributes = { "aria-label": t("Pin {word}", { word }), title };
  const pin = button(".chip-main", () => setPieces([...board().pieces, { text: word, words: [word] }]), attributes, word);
  return chip(pin, "ban", t("Ban {word}", { word }), () => setBanned(word, true));
}

function sentence({ text, words, unused }, onPin) {
  const written = h("p", bannable(text, words));
  const pin = iconButton("pin", t("Pin all its words"), () => onPin(text));
  pin.classList.add("pins");
  return h("div.sentence", written, unused && h("small", t("without {letters}", { letters: unused })), pin, copyButton(written, t("Copy")));
}

/** The text with each of its words, which are in its order, as a button. */
function bannable(text, words) {
  const [{ pinned }, capitals] = [board(), text.toUpperCase()];
  /** @type {(string | Element)[]} */
  const parts = [];
  let end = 0;
  for (const word of words) {
    const plain = splitTiles(word).join("");
    const start = capitals.indexOf(plain, end);
    if (start < 0) continue;
    parts.push(text.slice(end, start));
    end = start + plain.length;
    const [written, label] = [text.slice(start, end), t("Ban {word}", { word })];
    const ban = () => setBanned(word, true);
    const shown = pinned.includes(word) ? h("b", written) : button(".bans", ban, { "aria-label": label, title: label }, written);
    // A line must not break between a word and its comma.
    const [marks] = text.slice(end).match(/^\p{P}*/u);
    parts.push(h("span", shown, marks));
    end += marks.length;
  }
  return [...parts, text.slice(end)];
}
