// Shows the HTML that comes with each result, and sends its buttons back through the host.

const VIEW_KEY = "giftgenius/view";
const POLL_MILLISECONDS = 2000;
const DEEDS_REMEMBERED = 10;

const root = document.documentElement;
const find = (selector) => document.querySelector(selector);
const findAll = (selector) => [...document.querySelectorAll(selector)];
const phrases = JSON.parse(find("#phrases").textContent);

let host = {}; // its capabilities
let shown = null; // the run on screen: {runId, revision}
let working = false;
let refinedBefore = false;
const deeds = []; // what the user has done here, for the host's model

const bridge = new Bridge({
  "ui/notifications/tool-result": (reply) => attempt(() => begin(reply)),
  "ui/notifications/tool-cancelled": () => shown || setStatus("stopped"),
  "ui/notifications/host-context-changed": followHost,
});

// Showing results

function phrase(name) {
  return (phrases[root.lang] ?? phrases.en)[name];
}

function setStatus(name) {
  find("#status").textContent = name ? phrase(name) : "";
  find("#status").dataset.name = name;
}

function setProblem(text) {
  find("#problem").textContent = text;
  find("#problem").hidden = !text;
}

function show(reply) {
  const view = reply._meta?.[VIEW_KEY];
  if (reply.isError || !view) {
    setProblem(view?.problem ?? reply.content?.[0]?.text ?? phrase("unreachable"));
    return;
  }
  const typed = find("#words")?.value ?? "";
  const place = placeOnScreen();
  root.lang = reply.structuredContent.language;
  shown = { runId: reply.structuredContent.runId, revision: view.revision };
  find("#result").innerHTML = view.html; // from our own templates, which escape all text
  if (find("#words")) find("#words").value = typed;
  returnTo(place);
}

function placeOnScreen() {
  return {
    gifts: findAll("[data-gift]").map((group) => group.dataset.gift),
    scrolled: find(".cards")?.scrollLeft,
    focused: findAll("#result :is(button, input)").indexOf(document.activeElement),
  };
}

/** Among the same cards the user stays put; otherwise the first new one comes into view. */
function returnTo({ gifts, scrolled, focused }) {
  const now = placeOnScreen().gifts;
  const isSame = now.length > 0 && String(now) === String(gifts);
  if (isSame) find(".cards").scrollLeft = scrolled;
  else if (gifts.length) {
    const firstNew = findAll(".card")[now.findIndex((id) => !gifts.includes(id))];
    if (firstNew) find(".cards").scrollLeft = firstNew.offsetLeft - find(".card").offsetLeft;
  }
  if (focused >= 0 && document.hasFocus()) {
    const target = isSame ? findAll("#result :is(button, input)")[focused] : find(".message");
    target?.focus({ preventScroll: true });
  }
  updateArrows();
}

function updateArrows() {
  const [cards, [back, on]] = [find(".cards"), findAll("[data-scroll]")];
  if (!on) return;
  back.disabled = cards.scrollLeft < 1;
  on.disabled = cards.scrollLeft + cards.clientWidth > cards.scrollWidth - 1;
}

// Talking to the server

function callTool(name, args) {
  return bridge.request("tools/call", { name, arguments: { runId: shown.runId, ...args } });
}

/** One thing at a time, with the cards dimmed meanwhile. */
async function attempt(work) {
  if (working) return;
  working = true;
  setProblem("");
  find("#result").ariaBusy = "true";
  try {
    await work();
  } catch {
    setProblem(phrase("unreachable"));
  }
  working = false;
  find("#result").ariaBusy = "false";
  setStatus("");
}

/** Show the reply, and follow its run until the turn has ended. Gives the last reply. */
async function follow(reply) {
  show(reply);
  while (host.serverTools && reply.structuredContent?.status === "running") {
    await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
    reply = await callTool("get_gift_run");
    if (reply.structuredContent?.status !== "running") show(reply);
  }
  return reply;
}

/** A reopened chat replays the first result, which the user may since have refined. */
async function begin(reply) {
  await follow(reply);
  if (shown && refinedBefore && host.serverTools) await follow(await callTool("get_gift_run"));
}

function act(action, detail, deed) {
  return attempt(async () => {
    if (!action.endsWith("keep")) setStatus("looking");
    const userGoal = `[view ${shown.revision} ${action}] ${detail}`;
    const reply = await callTool("run_gift_workflow", { userGoal });
    if (reply._meta?.[VIEW_KEY]?.applied) {
      deeds.push(deed);
      if (action === "say") find("#words").value = "";
    }
    const last = await follow(reply);
    if (!last.isError) tellHost(last);
  });
}

function tellHost(reply) {
  const ignore = () => {}; // the cards are right even if the host doesn't take note
  if (host.updateModelContext) {
    const done = deeds.slice(-DEEDS_REMEMBERED).map((deed) => `In the gift view, the user ${deed}.`);
    const text = [...done, "The search now stands as follows.", "", reply.content[0].text].join("\n");
    bridge.request("ui/update-model-context", { content: [{ type: "text", text }] }).catch(ignore);
  }
  if (host.viewState) bridge.request("ui/set-view-state", { state: { refined: true } }).catch(ignore);
}

// What the user does

function press(button) {
  const { action } = button.dataset;
  const group = button.closest("[data-gift]");
  const target = group ? ` on ${JSON.stringify(group.ariaLabel)}` : "";
  act(action, group?.dataset.gift ?? "", `chose "${action.replaceAll("_", " ")}"${target}`);
}

/** The chosen suggestions and whatever is typed, as one message. */
function send(...suggestions) {
  const chosen = [...findAll(".suggestion[aria-pressed=true]"), ...suggestions];
  const parts = [...chosen.map((button) => button.textContent), find("#words").value];
  const words = parts.map((part) => part.trim()).filter(Boolean).join(", ");
  if (words) act("say", words, `said ${JSON.stringify(words)}`);
  else find("#words").focus();
}

/** A question on two topics waits for an answer to each, or for Send. */
function suggest(button) {
  const { topic } = button.dataset;
  const topics = new Set(findAll(".suggestion").map((each) => each.dataset.topic).filter(Boolean));
  if (!topic || topics.size < 2) return send(button);

  const choose = button.ariaPressed !== "true";
  if (topic === "budget") {
    for (const other of findAll(".suggestion[data-topic=budget]")) other.ariaPressed = "false";
  }
  button.ariaPressed = String(choose);
  const answered = findAll(".suggestion[aria-pressed=true]").map((each) => each.dataset.topic);
  if (new Set(answered).size === topics.size) send();
}

async function openLink(url) {
  const outcome = await bridge.request("ui/open-link", { url }).catch(() => ({ isError: true }));
  if (outcome.isError) setProblem(`${phrase("copyLink")} ${url}`);
}

document.addEventListener("click", (event) => {
  const control = event.target.closest("a[href], button");
  if (!control) return;
  event.preventDefault();
  // By a double click's second half, another gift's button may stand under the pointer.
  if (event.detail > 1 && !control.dataset.scroll) return;
  if (control.href) openLink(control.href);
  else if (control.dataset.action) press(control);
  else if (control.matches(".suggestion")) suggest(control);
  else if (control.id === "send") send();
  else if (control.dataset.scroll) {
    const left = control.dataset.scroll * find(".card").offsetWidth;
    find(".cards").scrollBy({ left, behavior: "smooth" });
  }
});

document.addEventListener("keydown", ({ key, target, isComposing }) => {
  if (key === "Enter" && target.id === "words" && !isComposing) send();
});

// Neither of these events bubbles.
document.addEventListener("scroll", updateArrows, true);
document.addEventListener(
  "error",
  ({ target }) => target.matches?.("img") && target.replaceWith(find("#no-picture").content.cloneNode(true)),
  true,
);

// Fitting in with the host

function followHost({ theme, styles }) {
  if (theme) root.dataset.theme = theme;
  for (const [name, value] of Object.entries(styles?.variables ?? {})) {
    if (value) root.style.setProperty(name, value);
  }
}

function reportSize() {
  const height = Math.ceil(document.body.getBoundingClientRect().height);
  bridge.notify("ui/notifications/size-changed", { width: innerWidth, height });
  updateArrows();
}

const { hostCapabilities = {}, hostContext = {} } = await bridge.initialize();
host = hostCapabilities;
refinedBefore = Boolean(hostContext.viewState?.refined);
root.lang = hostContext.locale?.split("-")[0] ?? "en"; // until a result gives the run's own
root.classList.toggle("without-tools", !host.serverTools);
followHost(hostContext);
if (!shown) setStatus("looking");
bridge.notify("ui/notifications/initialized");
new ResizeObserver(reportSize).observe(document.body);
