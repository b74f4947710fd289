// The alphabet as magnets: the pinned words, the word being typed, and the letters left.

import { splitTiles } from "/player/game.js";
import { chip, textInput } from "../core/controls.js";
import { button, fill, form, h } from "../core/dom.js";
import { LABELS, t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { listOf } from "../core/lists.js";
import { roving } from "../core/roving.js";
import { changeDetector } from "../core/store.js";
import { Task } from "../core/task.js";
import { board, change, setBanned, setPinned } from "./state.js";

const COLOURS = 6;

export function fridge(settings) {
  const [phrase, tray, left] = [h("div.phrase"), roving(h("div.tray"), t("Letters")), h("h2")];
  const [verdict, bans] = [h("div.verdict", { role: "status" }), h("div.chips.banned")];
  const prompt = t("A word or a phrase");
  const input = textInput({ "aria-label": prompt, placeholder: prompt, maxlength: 100, oninput: () => change({ draft: input.value }) });
  const clear = button(".link", () => setPinned([]), t("Start again"));
  const [hasChanged, isOtherAlphabet] = [changeDetector(), changeDetector()];
  const task = new Task(show, { onFailure: () => entered && settle(null) });
  const entry = form(".row", submit, input, h("button.primary", icon("pin"), t("Pin")));
  const root = h(
    "section.card.fridge",
    h("div.stack.door", h("div.card-head", h("h2", LABELS.with_words), clear), phrase, entry, verdict, task.root),
    h("div.stack.spares", h("div.card-head", left), tray),
    h("div.stack.door-foot", bans, settings),
  );
  // Entered, but not yet checked. Typing may go on meanwhile.
  let entered = "";

  function submit() {
    entered = `${entered} ${board().draft}`.trim();
    change({ draft: "" });
  }

  /** The entered words are pinned, or else come back to be corrected. */
  function settle(words) {
    const [text, { draft }] = [entered, board()];
    entered = "";
    if (words) setPinned(words, draft);
    else change({ draft: `${text} ${draft}`.trim() });
  }

  function show(checked) {
    const fault = faultOf(checked);
    if (entered) return settle(!fault && checked.words);
    const alphabet = checked.alphabet.flatMap(splitTiles);
    const [missing, repeated] = [splitTiles(checked.missing), splitTiles(checked.repeated)];
    /** @param {"span" | "button"} tag */
    const magnet = (tile, tag = "span") => {
      const made = h(`${tag}.magnet.colour-${alphabet.indexOf(tile) % COLOURS}`, { "--tilt": tiltOf(tile) }, tile);
      made.classList.toggle("clashing", repeated.includes(tile));
      return made;
    };
    if (isOtherAlphabet(alphabet)) fill(tray, alphabet.map((tile) => typing(magnet(tile, "button"))));
    alphabet.forEach((tile, n) => {
      tray.children[n].ariaDisabled = String(!missing.includes(tile));
      tray.children[n].classList.toggle("clashing", repeated.includes(tile));
    });
    left.textContent = t("Letters left: {left} of {all}", { left: missing.length, all: alphabet.length });
    showPhrase(checked.words ?? board().pinned, magnet);
    const praise = h("div.callout.good", icon("check"), h("p", t("A perfect pangram: every letter exactly once.")));
    const told = fault ? h("div.callout.bad", icon("alert"), h("p", fault)) : checked.perfect && praise;
    fill(verdict, told);
    input.ariaInvalid = String(Boolean(fault));
  }

  function showPhrase(words, magnet) {
    const { pinned } = board();
    // A word may have been picked from far down the page.
    if (words.length > phrase.querySelectorAll(".word").length && phrase.children.length) phrase.scrollIntoView({ block: "nearest" });
    const shown = words.map((word, place) => {
      const magnets = splitTiles(word).map((tile) => magnet(tile));
      if (place >= pinned.length) return h("span.word.draft", magnets);
      const unpin = () => change({ pinned: pinned.filter((other) => other !== word) });
      const label = t("Take {word} off", { word });
      return button(".word", unpin, { "aria-label": label, title: label }, magnets, icon("close"));
    });
    fill(phrase, shown.length ? shown : h("p.soft", t("Type a word, press the magnets, or pick a word below.")));
  }

  function typing(magnet) {
    magnet.addEventListener("click", () => {
      if (magnet.ariaDisabled !== "true") change({ draft: board().draft + magnet.textContent });
    });
    return magnet;
  }

  function refresh() {
    const { pinned, banned, draft } = board();
    const allowable = (word) => chip(word, "close", t("Allow {word} again", { word }), () => setBanned(word, false));
    fill(bans, banned.length > 0 && [h("h3", LABELS.without), banned.map(allowable)]);
    if (input.value !== draft) input.value = draft;
    clear.hidden = !pinned.length;
    const request = { words: listOf("pangram"), text: [...pinned, entered || draft].join(" ") };
    if (hasChanged([request, entered])) task.run("pangram/check", request);
  }
  return { root, refresh };
}

function faultOf({ foreign, repeated, words }) {
  if (foreign) return t("Not in this alphabet: {letters}", { letters: [...foreign].join(", ") });
  if (repeated) return t("Used more than once: {letters}", { letters: splitTiles(repeated).join(", ") });
  return words ? null : t("Only letters and punctuation can be pinned.");
}

/** Askew as on a real door, and always the same way. */
function tiltOf(tile) {
  return `${((tile.codePointAt(0) * 7) % 11) - 5}deg`;
}
