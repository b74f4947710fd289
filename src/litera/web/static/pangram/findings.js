// What the search offers: next words, each with a sentence that it leads to, and whole sentences.

import { splitTiles } from "/player/game.js";
import { info } from "../core/api.js";
import { chip } from "../core/controls.js";
import { button, fill, h, iconButton } from "../core/dom.js";
import { notes } from "../core/figures.js";
import { lang, t } from "../core/i18n.js";
import { roving } from "../core/roving.js";
import { stored } from "../core/store.js";
import { Task } from "../core/task.js";
import { copyButton } from "./copying.js";
import { board, pangram, setBanned, setPieces } from "./state.js";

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
const HEAPS = t("Sets of words");
const KEPT_ANSWERS = 12;

/** `onPin` gets the sentence that a last word completes. */
export function nextWords(onPin, onFailure) {
  const contentOf = ({ groups }) => {
    const parts = (leads, layOut) =>
      Object.entries(groups).flatMap(([part, group]) => {
        const words = group.filter(({ sentence }) => Boolean(sentence) === leads);
        return words.length ? [h("div.part", PARTS[part] && h("h3", PARTS[part]), layOut(words))] : [];
      });
    const leading = parts(true, (words) => h("div.leads", words.map((one) => [suggestion(one, onPin), h("small", one.sentence)])));
    const others = parts(false, (words) => h("div.chips", words.map((one) => suggestion(one, onPin))));
    const mark = t("These can use up the letters, but lead to no sentence that was found.");
    if (!leading.length) return { lead: mark, rows: others };
    return { lead: t("Each word, and a sentence that it leads to."), rows: [leading, others.length > 0 && [h("p.soft.apart", mark), others]] };
  };
  return findings({ route: "suggest", limit: 6, titleOf: () => t("Next words"), contentOf }, onFailure);
}

/** `onPin` gets the text of a sentence that is chosen. */
export function sentences(onPin) {
  const contentOf = (found) => {
    const { isSentence, pinned, text } = board();
    // The search may word a chosen sentence in another way.
    const rewording = (one) => isSentence && one.words.length === pinned.length;
    const chosen = found.sentences.filter(rewording).slice(0, 1).map((one) => ({ ...one, text, words: pinned }));
    const all = [...chosen, ...found.sentences.filter((one) => !rewording(one))];
    const [whole, heaps] = [true, false].map((parsed) => all.filter((one) => one.parsed === parsed).map((one) => sentence(one, onPin)));
    const lead = t("Click a word to ban it.");
    if (!whole.length && !board().letters) return { lead: `${t("These use up the letters, but are not sentences.")} ${lead}`, rows: heaps };
    return { lead, rows: [whole, whole.length > 0 && heaps.length > 0 && h("h2.apart", HEAPS), heaps] };
  };
  const titleOf = (found) => {
    if (board().letters) return t("Anagrams");
    return found?.sentences.length && !found.sentences.some(({ parsed }) => parsed) ? HEAPS : t("Whole sentences");
  };
  return findings({ route: "compose", limit: 15, titleOf, contentOf });
}

/** A card, and its `tab` for a phone. It asks one route, and shows the `lead` and `rows` of `contentOf`. */
function findings({ route, limit, titleOf, contentOf }, onFailure) {
  const title = titleOf(null);
  const [list, help, remarks] = [roving(h("div.result.found"), title), h("p.soft", { hidden: true }), h("div")];
  const [heading, tab] = [h("h2", title), button("", () => (pangram.pane = route), { name: route }, title)];
  let soFar = null;
  // A search can take a while, so a reload or a step back does not repeat it.
  const recent = stored(route, { answers: [] });
  const task = new Task(keepAndShow, {
    name: route,
    onPartial(found) {
      if (JSON.stringify(found) !== JSON.stringify(soFar)) show((soFar = found), false);
    },
    onFailure(error) {
      show(soFar, false);
      onFailure?.(error);
    },
  });

  function ask(request) {
    const key = JSON.stringify([info.version, lang, request]);
    const known = recent.answers.find((answer) => answer.key === key);
    list.classList.add("stale");
    soFar = null;
    if (!known) return task.runOrResume(`pangram/${route}`, { ...request, limit }, key);
    task.stop();
    show(known.found);
  }

  function keepAndShow(found, key) {
    if (found.complete) recent.answers = [{ key, found }, ...recent.answers].slice(0, KEPT_ANSWERS);
    show(found);
  }

  function show(found, hasEnded = true) {
    const { lead = "", rows = [] } = found ? contentOf(found) : {};
    heading.textContent = tab.textContent = list.ariaLabel = titleOf(found);
    help.textContent = lead;
    fill(list, rows);
    const isEmpty = !list.children.length;
    const cut = isEmpty ? t("Nothing was found within the time limit.") : t("Stopped at the time limit: this is what was found.");
    fill(remarks, found && hasEnded && [!found.complete && h("p.soft", cut), notes(found.notes)]);
    help.hidden = !list.querySelector(".bans, .chip");
    list.classList.remove("stale");
    list.classList.toggle("growing", !hasEnded);
  }

  // A word offered for the board as it was may clash with the board as it is, or be banned by now.
  const holdStale = (click) => click.target.closest(".stale :is(.chip-main, .pins)") && click.stopPropagation();
  list.addEventListener("click", holdStale, { capture: true });
  const root = h(`section.card.work.${route}`, h("div.card-head", heading), help, task.root, list, remarks);
  return { root, tab, ask, task };
}

function suggestion({ word, finish, sentence }, onPin) {
  const title = !sentence && finish.length > 0 && t("Then: {words}", { words: finish.join(" ") });
  const attributes = { "aria-label": t("Pin {word}", { word }), title };
  const take = () => {
    const { pieces } = board();
    // The words become the sentence, but a text with its writer's own punctuation stays.
    const isOwn = pieces.some(({ text, isComposed }) => !isComposed && /^\p{P}|\p{P}$/u.test(text));
    if (sentence && !finish.length && !isOwn) onPin(sentence);
    else setPieces([...pieces, { text: word, words: [word] }]);
  };
  const pin = button(".chip-main", take, attributes, word);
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
