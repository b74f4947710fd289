// A pack's words, the rarest first: forbid one, or accept one that players asked for.

import { field, select, textInput } from "../core/controls.js";
import { button, fill, form, h, iconButton } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { changeDetector, storedForTab } from "../core/store.js";
import { Task } from "../core/task.js";
import { listsFor } from "./editing.js";
import { wordsIn } from "./fields.js";
import { openLevel, packs } from "./state.js";

const PAGE = 48;
const SHOWN_LEVELS = 2;

/** @param {import("./editing.js").Editor} editor */
export function reviewCard(editor) {
  const looking = storedForTab("review", { role: "grid" });
  const [list, range, task, hasChanged, isOtherSearch] = [h("ul.review"), h("span"), new Task(show), changeDetector(), changeDetector()];
  const search = textInput({ "aria-label": t("Find a word"), placeholder: t("Find a word"), oninput: refresh });
  const roles = select(looking, "role", [["grid", t("Words in the grid")], ["bonus", t("Bonus words")]], { "aria-label": t("Which words") });
  const [back, forward] = [iconButton("previous", t("Previous page"), () => turn(-1)), iconButton("next", t("Next page"), () => turn(1))];
  const asked = textInput({ required: true, maxlength: 2000 });
  const accepting = form(".row.adding", () => editor.accept(wordsIn(asked.value)), field(t("Accept words that players asked for"), asked), h("button", t("Accept")));
  let first = 1;

  function turn(pages) {
    first = Math.max(1, first + pages * PAGE);
    refresh();
  }

  function refresh() {
    const filter = { role: looking.role, containing: search.value };
    if (isOtherSearch([packs.current.id, filter])) first = 1;
    const request = { ...listsFor(packs.current), ...filter, first, count: PAGE };
    if (hasChanged(request)) task.run("wheel/review", request);
  }

  function show({ total, words }) {
    if (!words.length && first > 1) return turn(-1);
    [back.disabled, forward.disabled] = [first === 1, first + PAGE > total];
    range.textContent = total ? t("{first:,}–{last:,} of {total:,}", { first, last: first + words.length - 1, total }) : t("No such word");
    fill(list, words.map(row));
  }

  function row({ word, uses, numbers }) {
    const link = (number) => button(".link", () => openLevel(number), { "aria-label": t("Open level {number}", { number }) }, number);
    const forbid = iconButton("ban", t("Forbid {word}", { word }), () => editor.forbid(word));
    return h("li", forbid, h("b", word), numbers.slice(0, SHOWN_LEVELS).map(link), uses > SHOWN_LEVELS && h("small", `+${uses - SHOWN_LEVELS}`));
  }
  const lead = h("p.soft", t("The rarest words come first, each with its levels. Forbidding one repairs those levels at once."));
  const head = h("div.card-head", roles, search, h("div.pager", back, range, forward));
  const hint = h("small", t("Every level that spells them takes them as bonus words. No grid changes."));
  return { root: h("div.stack", h("section.card", lead, head, task.root, list), h("section.card", accepting, hint)), refresh };
}
