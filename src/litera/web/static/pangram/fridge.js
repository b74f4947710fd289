// The alphabet as magnets: the pinned words, the word being typed, and the letters left.

import { splitTiles } from "/player/game.js";
import { chip, textInput } from "../core/controls.js";
import { button, fill, form, h } from "../core/dom.js";
import { callout } from "../core/figures.js";
import { LABELS, t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { listOf } from "../core/lists.js";
import { roving } from "../core/roving.js";
import { announce, changeDetector } from "../core/store.js";
import { Task } from "../core/task.js";
import { copyButton } from "./copying.js";
import { faultOf } from "./faults.js";
import { board, boards, setBanned, setDraft, setPieces, takeOff } from "./state.js";

const COLOURS = 6;

export function fridge(settings) {
  const [phrase, tray, left] = [h("div.phrase"), roving(h("div.tray"), t("Letters")), h("h2")];
  const [verdict, bans, written] = [h("div.verdict", { role: "status" }), h("div.chips.banned"), h("p")];
  const own = h("div.sentence.own", written, copyButton(written, t("Copy your pangram")));
  const prompt = t("A word or a phrase");
  const input = textInput({ "aria-label": prompt, placeholder: prompt, maxlength: 100, oninput: () => setDraft(input.value) });
  const clear = button(".link", () => setPieces([]), t("Start again"));
  const [hasChanged, isOtherAlphabet, areOtherBans, isOtherPhrase] = [changeDetector(), changeDetector(), changeDetector(), changeDetector()];
  const task = new Task(show, { onFailure: () => entered && settle(null) });
  const choosing = new Task(({ pieces }) => setPieces(pieces, true));
  const entry = form(".row", submit, input, h("button.primary", icon("pin"), t("Pin")));
  const root = h(
    "section.card.fridge",
    h("div.stack.door", h("div.card-head", h("h2", LABELS.with_words), clear), phrase, own, entry, verdict, task.root, choosing.root),
    h("div.stack.spares", h("div.card-head", left), tray),
    h("div.stack.door-foot", bans, settings),
  );
  // Entered, but not yet checked. Typing may go on meanwhile.
  let entered = "";

  function submit() {
    entered = `${entered} ${board().draft}`.trim();
    setDraft("");
  }

  /** The entered words are pinned, or else come back to be corrected. */
  function settle(pieces) {
    if (pieces) setPieces(pieces);
    else setDraft(`${entered} ${board().draft}`.trim());
    entered = "";
    announce();
  }

  function show(checked) {
    const fault = faultOf(checked, board().draft, setDraft);
    if (entered) return settle(!fault && checked.pieces);
    const alphabet = checked.alphabet.flatMap(splitTiles);
    const [missing, repeated] = [splitTiles(checked.missing), splitTiles(checked.repeated)];
    /** @param {"span" | "button"} tag */
    const magnet = (tile, tag = "span") => {
      const made = h(`${tag}.magnet.colour-${Math.max(0, alphabet.indexOf(tile)) % COLOURS}`, { "--tilt": tiltOf(tile) }, tile);
      made.classList.toggle("clashing", repeated.includes(tile));
      return made;
    };
    if (isOtherAlphabet(alphabet)) fill(tray, alphabet.map((tile) => typing(magnet(tile, "button"))));
    alphabet.forEach((tile, n) => {
      tray.children[n].ariaDisabled = String(!missing.includes(tile));
      tray.children[n].classList.toggle("clashing", repeated.includes(tile));
    });
    left.textContent = t("Letters left: {left} of {all}", { left: missing.length, all: alphabet.length });
    if (isOtherPhrase([checked.pieces, board().pieces, repeated, alphabet])) showPhrase(checked.pieces ?? board().pieces, magnet);
    fill(verdict, fault || (checked.perfect && callout("good", t("A perfect pangram: every letter exactly once."))));
    input.ariaInvalid = String(Boolean(fault));
  }

  function showPhrase(pieces, magnet) {
    const pinned = board().pieces;
    // A word may have been picked from far down the page.
    if (pieces.length > phrase.querySelectorAll(".word").length && phrase.children.length) phrase.scrollIntoView({ block: "nearest" });
    const shown = pieces.map(({ words }, place) => {
      const magnets = words.flatMap(splitTiles).map((tile) => magnet(tile));
      if (place >= pinned.length) return h("span.word.draft", magnets);
      const label = t("Take {word} off", { word: words.join(" ") });
      return button(".word", () => takeOff(pinned[place]), { "aria-label": label, title: label }, magnets, icon("close"));
    });
    fill(phrase, shown.length ? shown : h("p.soft", t("Type a word, press the magnets, or pick a word below.")));
  }

  function typing(magnet) {
    magnet.addEventListener("click", () => {
      if (magnet.ariaDisabled !== "true") setDraft(board().draft + magnet.textContent);
    });
    return magnet;
  }

  function refresh() {
    const { text, banned, draft } = board();
    const allowable = (word) => chip(word, "close", t("Allow {word} again", { word }), () => setBanned(word, false));
    if (areOtherBans(banned)) fill(bans, banned.length > 0 && [h("h3", LABELS.without), banned.map(allowable)]);
    if (input.value !== draft) input.value = draft;
    if (written.textContent !== text) written.textContent = text;
    clear.hidden = own.hidden = !text;
    const request = { words: listOf("pangram"), text: `${text} ${entered || draft}` };
    if (hasChanged([request, entered, text, boards.current.id])) task.run("pangram/check", request);
  }

  /** Puts a whole sentence on the board, as it is written. */
  const pinSentence = (text) => choosing.run("pangram/check", { words: listOf("pangram"), text });
  return { root, refresh, pinSentence };
}

/** Askew as on a real door, and always the same way. */
function tiltOf(tile) {
  return `${((tile.codePointAt(0) * 7) % 11) - 5}deg`;
}
