// Keeps #watched up to date by polling, without disturbing what the user is doing in it.

import { announce, headers, page, toast } from "../widget/screen.js";

const POLL_MS = { searching: 600, idle: 2000, queued: 5000 };
const watched = () => document.getElementById("watched");

let timer;
let isPressed = false; // a button that is replaced under the pointer loses its click
let lastNudge = 0;

export function keepWatching() {
  page.addEventListener("screen", schedule);
  document.addEventListener("visibilitychange", poll);
  addEventListener("pointerdown", () => (isPressed = true));
  for (const name of ["pointerup", "pointercancel"]) addEventListener(name, () => (isPressed = false));
  schedule();
}

function schedule() {
  clearTimeout(timer);
  const part = watched();
  if (part) timer = setTimeout(poll, part.hasAttribute("data-busy") ? POLL_MS.searching : POLL_MS.idle);
}

async function poll() {
  const part = watched();
  const isCurrent = () => part === watched() && !page.hasAttribute("aria-busy") && !isPressed;
  try {
    await nudgeQueue();
    if (part && !document.hidden && isCurrent()) {
      const response = await fetch(part.dataset.watch, options());
      const html = await response.text();
      toast("offline", response.status >= 500);
      if (response.status === 200 && isCurrent()) replace(part, html);
      // A run's page has its own way of finding out that it is gone.
      if (response.status === 404 && isCurrent() && !part.matches(".opinions")) location.reload();
    }
  } catch {
    toast("offline", true);
  }
  schedule();
}

const options = () => ({ headers: headers(), signal: AbortSignal.timeout(15000) });

/** Searches that the traffic limits held back start only when they are asked for again. */
async function nudgeQueue() {
  const button = document.getElementById("go-on");
  if (!button || Date.now() - lastNudge < POLL_MS.queued) return;
  lastNudge = Date.now();
  const body = new URLSearchParams({ do: button.value });
  await fetch(button.form.action, { ...options(), method: "POST", body, redirect: "manual" });
}

function replace(part, html) {
  const fresh = new DOMParser().parseFromString(html, "text/html").getElementById("watched");
  if (!fresh) return part.remove();
  const focused = part.contains(document.activeElement) ? document.activeElement : null;
  const anchor = focused ?? [...part.querySelectorAll("h2[id]")].find(isInSight);
  const top = anchor?.getBoundingClientRect().top;
  part.replaceWith(fresh);
  carryOver(part);
  htmx.process(fresh);

  const twin = focused && document.getElementById(focused.id);
  twin?.focus({ preventScroll: true });
  if (focused?.selectionEnd) twin?.setSelectionRange(focused.selectionStart, focused.selectionEnd);
  const moved = anchor && scrollY && document.getElementById(anchor.id);
  if (moved) scrollBy(0, moved.getBoundingClientRect().top - top);
  announce();
}

const isInSight = (element) => element.getBoundingClientRect().top >= 0;

/** What is unfolded, typed or being complained about. */
function carryOver(old) {
  const twinOf = ({ id }) => (id && document.getElementById(id)) || {};
  for (const fold of old.querySelectorAll("details[open]")) twinOf(fold).open = true;
  for (const field of old.querySelectorAll("input, textarea")) {
    if (field.checked) twinOf(field).checked = true;
    if (field.value !== field.defaultValue) twinOf(field).value = field.value;
  }
  for (const error of old.querySelectorAll(".error")) {
    const refused = error.closest(".field");
    twinOf(refused.querySelector("[id]")).closest?.(".field").replaceWith(refused);
  }
  const problem = old.querySelector("#problem");
  if (problem) watched().firstElementChild.append(problem);
}
