import { fill, iconButton } from "../core/dom.js";
import { icon } from "../core/icons.js";

const COPIED_MS = 1500;

/** Copies an element's text. Where the browser forbids that, the text is selected instead. */
export function copyButton(written, label) {
  const copy = iconButton("copy", label, async () => {
    await navigator.clipboard.writeText(written.textContent).catch(() => getSelection()?.selectAllChildren(written));
    fill(copy, icon("check"));
    setTimeout(() => fill(copy, icon("copy")), COPIED_MS);
  });
  return copy;
}
