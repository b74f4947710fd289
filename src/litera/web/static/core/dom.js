// Building elements. Text goes in as text nodes only, so no word or file name can become markup.

import { icon } from "./icons.js";

/**
 * `h("p.note", {title: "…"}, "text", child, [children])`. False, null and undefined are skipped.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag | `${Tag}.${string}`} selector
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(selector, ...parts) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  if (parts[0]?.constructor === Object) {
    for (const [name, value] of Object.entries(parts.shift())) {
      if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
      else if (name.startsWith("--")) element.style.setProperty(name, value);
      else if (isPresent(value)) element.setAttribute(name, value === true ? "" : value);
    }
  }
  return fill(element, parts);
}

/** Replaces the children. If the focus was among them, it stays in the element. */
export function fill(element, ...children) {
  const hadFocus = element.contains(document.activeElement);
  element.replaceChildren(...children.flat(Infinity).filter(isPresent));
  if (hadFocus && !element.contains(document.activeElement)) {
    element.tabIndex = -1;
    element.focus({ preventScroll: true });
  }
  return element;
}

/** @param {"" | `.${string}`} classes */
export function button(classes, onClick, ...parts) {
  const made = h(`button${classes}`, ...parts);
  made.type = "button";
  made.addEventListener("click", () => onClick());
  return made;
}

export function iconButton(name, label, onClick) {
  return button(".icon-button", onClick, { "aria-label": label, title: label }, icon(name));
}

/** @param {`.${string}`} classes */
export function form(classes, onSubmit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    onSubmit();
  };
  return h(`form${classes}`, { onsubmit }, children);
}

/** `heading` is a title, or a title and what stands beside it. */
export function card(classes, heading, ...children) {
  const [title, ...beside] = [heading].flat();
  return h(`section.card${classes}`, h("div.card-head", h("h2", title), beside), children);
}

export function viewHead(title, lead, ...tools) {
  return h("div.view-head", h("div.titles", h("h1", title), h("p", lead)), tools);
}

function isPresent(value) {
  return value !== null && value !== undefined && value !== false;
}
