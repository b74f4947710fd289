// A pack's figures, faults and charts.

import { fill, h } from "../core/dom.js";
import { figures } from "../core/figures.js";
import { lang, number, percent, t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { changeDetector } from "../core/store.js";
import { Task } from "../core/task.js";

const CHARTS = ["repeats", "difficulty", "distinct", "words", "uses", "fill"];
const SHOWN_FAULTS = 5;
const CARD_PADDING = 42;

export function auditPanels() {
  const [facts, warning, charts] = [h("div.card"), h("div"), h("div.pair.charts")];
  const task = new Task((audit) => {
    fill(facts, summary(audit));
    fill(warning, audit.fault_count > 0 && faults(audit));
    const drawn = CHARTS.filter((name) => name in audit.charts);
    fill(charts, drawn.map((name) => h("figure.card.drawn", { "data-chart": name }, parsed(audit.charts[name]))));
  });

  const hasChanged = changeDetector();

  /** An audit reads the whole pack and would slow every edit, so an edited pack waits until it `isShown`. */
  function refresh({ file, told }, isShown) {
    if (!hasChanged([file.id, isShown])) return;
    for (const part of [facts, warning, charts]) fill(part);
    if (told && !isShown) return task.stop();
    const columns = getComputedStyle(charts).gridTemplateColumns.split(" ").length;
    const width = Math.max(280, Math.round(charts.clientWidth / columns) - CARD_PADDING);
    task.run("wheel/audit", { pack: file.id, lang, width });
  }
  return { root: h("div.stack.audit", task.root, facts, charts), warning, refresh };
}

function summary(audit) {
  return figures([
    [t("Different words"), number(audit.distinct_words)],
    [t("Gap kept"), audit.gap === null ? t("whole pack") : number(audit.gap)],
    [t("Repeats in 50 levels"), percent(audit.r50)],
    [t("Grid fill"), percent(audit.fill)],
    [t("Crossings a word"), number(audit.crossings, 2)],
  ]);
}

function faults(audit) {
  const lines = audit.faults.slice(0, SHOWN_FAULTS).map(({ line, message }) => [
    h("br"),
    line ? t("Line {line}: {message}", { line, message }) : message,
  ]);
  return h("div.callout.bad", icon("alert"), h("p", h("b", t("{count:# fault|# faults}", { count: audit.fault_count })), lines));
}

/** The library escapes all text in its drawings, and the page's policy lets no script in one run. */
function parsed(svg) {
  return new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
}
