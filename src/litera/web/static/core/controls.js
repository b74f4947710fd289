// Labelled inputs. Each is bound to one field of an object, such as a store, and writes to it.

import { button, h } from "./dom.js";
import { LABELS, VALUE_LABELS } from "./i18n.js";
import { icon } from "./icons.js";

export function field(label, control) {
  return h("label.field", h("span", label), control);
}

/** Left empty, the field is null, and the library's default stands. */
export function numberField(store, name, attributes = {}, label = LABELS[name]) {
  const input = h("input", { type: "number", min: 0, name, value: store[name], ...attributes });
  input.addEventListener("change", () => {
    if (input.reportValidity()) store[name] = input.value === "" ? null : input.valueAsNumber;
  });
  return Object.assign(field(label, input), { input });
}

export function textField(store, name, attributes) {
  const onchange = ({ target }) => (store[name] = target.value.trim() || null);
  return field(LABELS[name], textInput({ name, value: store[name], onchange, ...attributes }));
}

export function textInput(attributes) {
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false", maxlength: 200 };
  return h("input", { type: "text", ...plain, ...attributes });
}

/** `choices` are `[value, text]` pairs. The value "" is saved as null. */
export function select(store, name, choices, attributes = {}) {
  const onchange = ({ target }) => (store[name] = target.value || null);
  return h("select", { name, onchange, ...attributes }, options(choices, store[name] ?? ""));
}

export function options(choices, chosen) {
  return choices.map(([value, text]) => h("option", { value, selected: value === chosen }, text));
}

/** A setting's `[value, text]` pairs. The `usual` value is "", and so is left to the library. */
export function choicesOf(name, usual = "") {
  return Object.entries(VALUE_LABELS[name]).map(([value, text]) => [value === usual ? "" : value, text]);
}

export function selectField(store, name, choices = choicesOf(name)) {
  return field(LABELS[name], select(store, name, choices));
}

export function checkField(store, name) {
  const onchange = ({ target }) => (store[name] = target.checked);
  return h("label.check", h("input", { type: "checkbox", name, checked: store[name], onchange }), LABELS[name]);
}

/** A `<details>` that remembers whether it is open. */
export function disclosure(store, name, summary, ...children) {
  const ontoggle = ({ target }) => target.open !== store[name] && (store[name] = target.open);
  return h("details", { open: store[name], ontoggle }, h("summary", summary), children);
}

/**
 * A button that asks for a file, and takes one that is dropped on it.
 * @param {`.${string}`} classes
 */
export function filePicker(classes, onFile, ...children) {
  const input = h("input.unseen", { type: "file" });
  input.addEventListener("change", () => {
    if (input.files?.length) onFile(input.files[0]);
    // The same file may be chosen again after it was edited.
    input.value = "";
  });
  return takingDrops(h(`label${classes}`, input, icon("upload"), children), onFile);
}

export function takingDrops(element, onFile) {
  element.addEventListener("dragover", () => element.classList.add("dropping"));
  element.addEventListener("dragleave", () => element.classList.remove("dropping"));
  element.addEventListener("drop", (drop) => {
    element.classList.remove("dropping");
    if (!drop.dataTransfer.files.length || drop.defaultPrevented) return;
    drop.preventDefault();
    onFile(drop.dataTransfer.files[0]);
  });
  return element;
}

/** A word with one small action, such as removing it. */
export function chip(content, iconName, label, onClick) {
  const action = button(".chip-action", onClick, { "aria-label": label, title: label }, icon(iconName));
  return h("span.chip", content, action);
}

/** The fields that are set, as a request takes them. */
export function given(values) {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== null));
}
