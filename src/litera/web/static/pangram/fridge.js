// The alphabet, or any letters, as magnets: the pinned words, the word being typed, and the letters left.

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
import { ownLetters } from "./letters.js";
import { banForms, board, boards, finishOtherwise, setBanned, setDraft, setPieces, takeOff } from "./state.js";

const COLOURS = 6;

export function fridge(foot) {
  const [phrase, tray, left] = [h("div.phrase"), roving(h("div.tray"), t("Letters")), h("h2")];
  const [verdict, bans, written] = [h("div.verdict", { role: "status" }), h("div.chips.banned"), h("p")];
  const own = h("div.sentence.own", written, copyButton(written, t("Copy your pangram")));
  const prompt = t("A word or a phrase");
  const input = textInput({ "aria-label": prompt, placeholder: prompt, maxlength: 100, oninput: () => setDraft(input.value) });
  const clear = button(".link", () => setPieces([]), t("Start again"));
  const [hasChanged, areOtherTiles, areOtherBans, isOtherPhrase] = [changeDetector(), changeDetector(), changeDetector(), changeDetector()];
  const [heading, box, otherwise] = [h("h2"), ownLetters(), button(".link", finishOtherwise, t("Find other endings"))];
  const task = new Task(show, { onFailure });
  const choosing = new Task(({ pieces }) => setPieces(pieces.map((piece) => ({ ...piece, isComposed: true })), true));
  const entry = form(".row", submit, input, h("button.primary", icon("pin"), t("Pin")));
  const root = h(
    "section.card.fridge",
    h("div.stack.door", h("div.card-head", heading, clear), phrase, own, entry, verdict, otherwise, task.root, choosing.root),
    h("div.stack.spares", h("div.card-head", left), tray, box.root),
    h("div.stack.door-foot", bans, foot),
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

  function onFailure({ reason, details }) {
    if (entered) settle(null);
    if (details.field !== "letters") return;
    for (const part of [tray, left, verdict]) fill(part);
    areOtherTiles(null);
    if (reason !== "anagram_foreign_letters") return;
    task.stop();
    box.refuse(details.letters);
  }

  function show(found) {
    const repeats = found.length - found.tiles.length + splitTiles(found.missing).length;
    const checked = repeats > (board().settings.repeats ?? 0) ? found : { ...found, repeated: "" };
    const fault = faultOf(checked, board(), setDraft);
    if (entered) return settle(!fault && checked.pieces);
    const [alphabet, tiles] = [checked.alphabet.flatMap(splitTiles), checked.tiles.flatMap(splitTiles)];
    const [missing, repeated] = [splitTiles(checked.missing), splitTiles(checked.repeated)];
    /** @param {"span" | "button"} tag */
    const magnet = (tile, tag = "span") => {
      const made = h(`${tag}.magnet.colour-${Math.max(0, alphabet.indexOf(tile)) % COLOURS}`, { "--tilt": tiltOf(tile) }, tile);
      made.classList.toggle("clashing", repeated.includes(tile));
      return made;
    };
    if (areOtherTiles([alphabet, tiles])) fill(tray, tiles.map((tile) => typing(magnet(tile, "button"))));
    tiles.forEach((tile, n) => {
      // Like magnets stand together, and the last of them goes first.
      tray.children[n].ariaDisabled = String(missing[missing.indexOf(tile) + n - tiles.indexOf(tile)] !== tile);
      tray.children[n].classList.toggle("clashing", repeated.includes(tile));
    });
    left.textContent = t("Letters left: {left} of {all}", { left: missing.length, all: tiles.length });
    if (isOtherPhrase([checked.pieces, board().pieces, repeated, alphabet])) showPhrase(checked.pieces ?? board().pieces, magnet);
    fill(verdict, fault || (!missing.length && callout("good", praise(checked))));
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
      return button(".word", () => takeOff(place, pinned), { "aria-label": label, title: label }, magnets, icon("close"));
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
    const { text, banned, withForms, draft, letters, settings } = board();
    const ban = (word) => bannedChip(word, withForms.includes(word));
    if (areOtherBans([banned, withForms])) fill(bans, banned.length > 0 && [h("h3", LABELS.without), banned.map(ban)]);
    heading.textContent = letters ? t("Your anagram") : LABELS.with_words;
    otherwise.hidden = Boolean(letters) || !/\S\s+\S/.test(`${text} ${draft}`);
    if (input.value !== draft) input.value = draft;
    if (written.textContent !== text) written.textContent = text;
    clear.hidden = own.hidden = !text;
    const request = { words: listOf("pangram"), text: `${text} ${entered || draft}`, letters };
    if (!hasChanged([request, entered, text, settings.repeats, boards.current.id])) return;
    box.accept();
    task.run("pangram/check", request);
  }

  /** Puts a whole sentence on the board, as it is written. */
  const pinSentence = (text) => choosing.run("pangram/check", { words: listOf("pangram"), text });
  return { root, refresh, pinSentence };
}

function praise({ perfect, length }) {
  if (board().letters) return t("An anagram: every magnet is used.");
  return perfect ? t("A perfect pangram: every letter exactly once.") : t("A pangram of {length:# letter|# letters}.", { length });
}

function bannedChip(word, hasForms) {
  const label = { "aria-label": t("Ban every form of {word}", { word }) };
  const forms = hasForms ? h("small", t("in every form")) : button(".link", () => banForms(word), label, t("+ its forms"));
  return chip([h("span.banned-word", word), forms], "close", t("Allow {word} again", { word }), () => setBanned(word, false));
}

/** Askew as on a real door, and always the same way. */
function tiltOf(tile) {
  return `${((tile.codePointAt(0) * 7) % 11) - 5}deg`;
}
