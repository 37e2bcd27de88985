// Swaps screens, keeping the keyboard's place and telling screen readers what changed.

export const page = document.getElementById("page");
export const view = () => document.getElementById("view");
export const isRunning = () => view().dataset.status === "running";

// Only a frame needs the token: our own pages have a cookie.
export const visitor = { token: "", language: "" };

const announcer = document.getElementById("announcer");
let awaitedFocus; // an id to go to when the search that a button began has ended

export function headers() {
  const proof = visitor.token
    ? { "X-Visitor": visitor.token, "X-Embed": document.body.dataset.embed }
    : { "X-CSRFToken": document.body.dataset.csrf };
  return { ...proof, "X-Time-Zone": Intl.DateTimeFormat().resolvedOptions().timeZone };
}

export function parse(html) {
  const { title, body } = new DOMParser().parseFromString(html, "text/html");
  const [screen, stepper] = ["#view", "#stepper"].map((id) => body.querySelector(id));
  return { screen, stepper, title, csrf: body.dataset.csrf };
}

export function toast(id, shown) {
  const element = document.getElementById(id);
  if (!element || element.hidden !== shown) return;
  element.hidden = !shown;
  if (shown) announcer.textContent = element.textContent.trim();
}

const revisionOf = (element) => Number(element.dataset.revision);
const isSameRun = (screen) => screen.dataset.status && screen.dataset.path === view().dataset.path;

/** The answer to the user's own click. */
export function showAnswer(screen, { title, focus }) {
  if (isSameRun(screen) && revisionOf(screen) < revisionOf(view())) return;
  const isFirst = !view().lang;
  swap(screen, title);
  awaitedFocus = isRunning() ? focus : undefined;
  if (isFirst) return; // a frame that has just loaded must not take the shop's focus

  const trouble = page.querySelector("[aria-invalid=true]") ?? page.querySelector("#problem");
  const wanted = trouble ?? page.querySelector("[autofocus]") ?? document.getElementById(focus);
  if (!focus && !trouble) document.querySelector("header").scrollIntoView({ block: "nearest" });
  moveFocus(wanted, { preventScroll: !trouble && Boolean(awaitedFocus) });
}

/** What a socket or a poll brought. It never replaces anything newer. */
export function showPushed(html) {
  const { screen, stepper, title } = parse(html);
  if (screen) {
    if (isSameRun(screen) && revisionOf(screen) > revisionOf(view())) showNewer(screen, title);
  } else if (stepper && isRunning() && revisionOf(stepper) >= revisionOf(view())) {
    view().dataset.revision = stepper.dataset.revision;
    document.getElementById("stepper").replaceWith(stepper);
    announce();
  }
}

function showNewer(screen, title) {
  const focused = page.contains(document.activeElement) ? document.activeElement : null;
  const problem = isRunning() && document.getElementById("problem");
  swap(screen, title);
  if (problem) page.querySelector(".outcome").append(problem);
  const awaited = isRunning() ? undefined : awaitedFocus;
  if (!isRunning()) awaitedFocus = undefined;
  if (!focused || !document.hasFocus()) return;

  moveFocus(document.getElementById(awaited ?? focused.id), { preventScroll: !awaited });
  if (focused.id === "say") {
    document.activeElement.setSelectionRange?.(focused.selectionStart, focused.selectionEnd);
  }
}

function swap(screen, title) {
  view().replaceWith(screen);
  htmx.process(screen);
  if (!visitor.token) document.title = title || `${page.querySelector("h1").textContent} · GiftGenius`;
  page.dispatchEvent(new Event("screen"));
  announce();
}

function moveFocus(wanted, options) {
  const usable = wanted && !wanted.closest("[inert]");
  (usable ? wanted : page.querySelector("h1")).focus(options);
}

export function announce() {
  const parts = [...page.querySelectorAll("[data-announce]")].map((part) => part.textContent.trim());
  const text = parts.join(" ");
  if (text !== announcer.textContent) announcer.textContent = text;
}
