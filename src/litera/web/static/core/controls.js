// Labelled inputs. Each is bound to one field of an object, such as a store: it writes to the field,
// and follows it when an undo or another tab changes it.

import { button, h } from "./dom.js";
import { LABELS, VALUE_LABELS } from "./i18n.js";
import { icon } from "./icons.js";
import { changeDetector, watch } from "./store.js";

const shows = new WeakMap();
watch(() => document.querySelectorAll("[data-live]").forEach((element) => shows.get(element)()));

/**
 * Calls `show` now, and after every change of the state while the element is in the page.
 * @template {HTMLElement} Live
 * @param {Live} element
 */
export function live(element, show) {
  element.dataset.live = "";
  shows.set(element, show);
  show();
  return element;
}

/** What is being typed stays, unless the field itself changes. */
function following(control, store, name, property = "value") {
  const hasChanged = changeDetector();
  return live(control, () => {
    if (!hasChanged(store[name])) return;
    control[property] = store[name] ?? "";
    // A menu's usual value is "", though it may have been stored by its name.
    if (control.selectedIndex < 0) control.value = "";
  });
}

export function field(label, control) {
  return h("label.field", h("span", label), control);
}

/** Left empty, the field is null, and the library's default stands. */
export function numberField(store, name, attributes = {}, label = LABELS[name]) {
  const input = following(h("input", { type: "number", min: 0, name, ...attributes }), store, name);
  const refusal = h("small.refusal", { role: "alert" });
  const check = () => {
    refusal.textContent = input.validationMessage;
    if (input.validity.valid) store[name] = input.value === "" ? null : input.valueAsNumber;
  };
  input.addEventListener("change", check);
  return Object.assign(h("div.number-field", field(label, input), refusal), { input });
}

/** Whether no field in the element shows a number that was refused, and so is not in the state. */
export function isValid(element) {
  const refused = element.querySelector("input:invalid");
  refused?.closest("details")?.setAttribute("open", "");
  return !refused || refused.reportValidity();
}

export function textField(store, name, attributes, label = LABELS[name]) {
  const onchange = ({ target }) => (store[name] = target.value.trim() || null);
  return field(label, following(textInput({ name, onchange, ...attributes }), store, name));
}

export function textInput(attributes) {
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false", maxlength: 200 };
  return h("input", { type: "text", ...plain, ...attributes });
}

/** `choices` are `[value, text]` pairs. The value "" is saved as null. */
export function select(store, name, choices, attributes = {}) {
  const onchange = ({ target }) => (store[name] = target.value || null);
  return following(h("select", { name, onchange, ...attributes }, options(choices)), store, name);
}

export function options(choices, chosen) {
  return choices.map(([value, text]) => h("option", { value, selected: value === chosen }, text));
}

/** A setting's `[value, text]` pairs. The `usual` value is "", and so is left to the library. */
export function choicesOf(name, usual = "") {
  return Object.entries(VALUE_LABELS[name]).map(([value, text]) => [value === usual ? "" : value, text]);
}

export function selectField(store, name, choices = choicesOf(name), label = LABELS[name]) {
  return field(label, select(store, name, choices));
}

export function checkField(store, name) {
  const onchange = ({ target }) => (store[name] = target.checked);
  return h("label.check", following(h("input", { type: "checkbox", name, onchange }), store, name, "checked"), LABELS[name]);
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
