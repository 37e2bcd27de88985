// Small comforts: the send button, Enter, examples, drafts, copying and missing pictures.

import { page, view } from "./screen.js";

const PLACEHOLDER = "/icons/gift.svg";
const hasKeyboard = matchMedia("(hover: hover)");
const drafts = new Map(); // by run, since the box leaves the screen during a search

/** The server has the text now, and sends it back if it refuses it. */
export function forgetDraft() {
  drafts.delete(view().dataset.path);
}

export function enhanceForms() {
  page.addEventListener("screen", prepare);
  page.addEventListener("input", ({ target }) => {
    if (target.id === "say") drafts.set(view().dataset.path, target.value);
    updateSendButtons();
  });
  page.addEventListener("keydown", sendOnEnter);
  page.addEventListener("click", ignoreSecondClick, true);
  page.addEventListener("click", (event) => {
    const example = event.target.closest("[data-example]");
    const copier = event.target.closest("[data-copy]");
    if (example) useExample(event, example);
    if (copier) copy(copier);
  });
  page.addEventListener("error", ({ target }) => replaceIfBroken(target), true);
  addEventListener("pageshow", updateSendButtons);
  prepare();
}

function prepare() {
  const [box, { path }] = [document.getElementById("say"), view().dataset];
  if (box?.value) drafts.set(path, box.value);
  else if (box) box.value = drafts.get(path) ?? "";
  updateSendButtons();
  for (const picture of page.querySelectorAll("img")) {
    if (picture.complete) picture.decode().catch(() => replaceIfBroken(picture));
  }
}

function updateSendButtons() {
  for (const button of page.querySelectorAll("[data-send]")) {
    const { form } = button;
    button.disabled = !form.elements.text.value.trim() && !form.querySelector("input:checked");
  }
}

function sendOnEnter(event) {
  const isEnter = event.key === "Enter" && !event.shiftKey && !event.isComposing;
  const button = event.target.form?.querySelector("[data-send]");
  // Enter on a choice would otherwise press the form's first button, "I don't know".
  if (!isEnter || !button || !event.target.matches("textarea, input")) return;
  event.preventDefault();
  button.click();
}

/** By then another gift's button, or another search's, may stand under the pointer. */
function ignoreSecondClick(event) {
  if (event.detail < 2 || !event.target.closest("a, button")) return;
  event.preventDefault();
  event.stopPropagation();
}

function useExample(event, link) {
  event.preventDefault();
  const box = document.getElementById("text");
  box.value = link.textContent.trim();
  updateSendButtons();
  // On a phone, focusing the box would cover the button with the keyboard.
  (hasKeyboard.matches ? box : box.form.querySelector("[data-send]")).focus();
}

async function copy(button) {
  const field = document.getElementById(button.dataset.copy);
  field.select();
  // Without the clipboard, as over plain http, the link is left selected to copy by hand.
  if (!navigator.clipboard) return;
  await navigator.clipboard.writeText(field.value);
  button.querySelector("span").textContent = button.dataset.copied;
  document.getElementById("announcer").textContent = button.dataset.copied;
}

function replaceIfBroken(picture) {
  const isBroken = picture.matches(".card-picture") && picture.complete && !picture.naturalWidth;
  if (isBroken && picture.getAttribute("src") !== PLACEHOLDER) picture.src = PLACEHOLDER;
}
