// What the page says wherever one is: a way to take back a removal, and that storage is full.

import { live } from "./controls.js";
import { button, fill, h, iconButton } from "./dom.js";
import { callout } from "./figures.js";
import { t } from "./i18n.js";
import { hasUnsaved } from "./store.js";

const offer = h("div", { role: "status" });
const full = callout("bad", t("The browser's storage is full or switched off. Download your work: it will not outlive this page."));

export const notices = h("div.notices", live(full, () => (full.hidden = !hasUnsaved())), offer);

/** For what no work's own undo covers. It stays until it is closed, or another takes its place. */
export function offerUndo(sentence, undo) {
  const close = () => fill(offer);
  const takeBack = () => {
    undo();
    close();
  };
  fill(offer, h("div.callout", h("p", sentence), button(".link", takeBack, t("Bring it back")), iconButton("close", t("Close"), close)));
}
