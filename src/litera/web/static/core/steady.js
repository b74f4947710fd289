// The page is redrawn under the pointer and the focus. These two rules keep that harmless.

/** The second click of a double click does not press the button that took the first one's place. */
export function ignoreStrayClicks() {
  let pressed;
  const hear = (click) => {
    const button = click.target.closest("button:not(.magnet, .lp-player *)");
    if (click.detail < 2) pressed = button;
    else if (button && button !== pressed) click.stopPropagation();
  };
  addEventListener("click", hear, { capture: true });
}

/** When the focused control goes, the focus moves to the nearest thing around it that stays. */
export function keepFocus(root) {
  let path = [];
  const isThere = (element) => element.isConnected && !element.disabled && element.checkVisibility();
  root.addEventListener("focusin", (event) => (path = event.composedPath().filter((part) => part instanceof HTMLElement)));
  const check = () => {
    if (!path.length || isThere(path[0]) || ![path[0], document.body].includes(document.activeElement)) return;
    const heir = path.find(isThere);
    if (!heir.hasAttribute("tabindex")) heir.tabIndex = -1;
    heir.focus({ preventScroll: true });
  };
  new MutationObserver(check).observe(root, { subtree: true, childList: true, attributeFilter: ["hidden", "disabled", "class"] });
}
