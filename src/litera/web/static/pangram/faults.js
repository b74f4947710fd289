// Why a text cannot be pinned.

import { splitTiles } from "/player/game.js";
import { button } from "../core/dom.js";
import { callout } from "../core/figures.js";
import { t } from "../core/i18n.js";

const [LATIN, CYRILLIC] = ["ABCEHIKMOPTXY", "АВСЕНІКМОРТХУ"];

/** A callout, or null. `onMend` gets the draft with its look-alike letters put right. */
export function faultOf({ foreign, repeated, pieces, alphabet }, { draft, letters: own, settings }, onMend) {
  const twinOf = (char) => {
    const twin = (CYRILLIC + LATIN)[(LATIN + CYRILLIC).indexOf(char.toUpperCase())];
    return alphabet.includes(twin) && !alphabet.includes(char.toUpperCase()) && (char === char.toUpperCase() ? twin : twin.toLowerCase());
  };
  const letters = [...foreign].join(", ");
  if (foreign && [...foreign].every(twinOf)) {
    const values = { letters, twins: [...foreign].map(twinOf).join(", ") };
    const sentence = LATIN.includes(foreign[0].toUpperCase())
      ? t("The Latin {letters} only looks like the Cyrillic {twins}.", values)
      : t("The Cyrillic {letters} only looks like the Latin {twins}.", values);
    const mend = () => onMend([...draft].map((char) => twinOf(char) || char).join(""));
    return callout("bad", sentence, button(".link", mend, t("Put it right")));
  }
  if (foreign) return callout("bad", t("Not in this alphabet: {letters}", { letters }));
  const extra = { letters: splitTiles(repeated).join(", ") };
  if (repeated && settings.repeats) return callout("bad", t("That repeats more than {most:# letter|# letters}: {letters}", { ...extra, most: settings.repeats }));
  if (repeated) return callout("bad", own ? t("No magnet is left for {letters}", extra) : t("Used more than once: {letters}", extra));
  return pieces ? null : callout("bad", t("Only letters and punctuation can be pinned."));
}
