// Every page works without this script. With it, forms and links swap the screen in place.

import { enhanceForms, forgetDraft } from "./forms.js";
import { connectToShop } from "./frame.js";
import { keepLive, pauseLive, resumeLive } from "./live.js";
import { headers, page, parse, showAnswer, toast, view, visitor } from "./screen.js";
import { trackCards } from "./tracking.js";

const framed = document.body.classList.contains("framed");
const OUR_ANSWERS = [200, 400, 403, 404, 409, 429];

function go(path) {
  htmx.ajax("GET", path, { source: page, target: page });
}

page.addEventListener("htmx:configRequest", ({ detail }) => {
  Object.assign(detail.headers, headers());
  // The header's token is the newest, which matters after a sign-in in another tab.
  detail.formData.delete("csrfmiddlewaretoken");
  // A frame has no cookie to remember the language by.
  if (framed && detail.path === "/" && detail.verb === "get") {
    detail.parameters.language = visitor.language;
  }
});

page.addEventListener("htmx:beforeRequest", ({ detail }) => {
  pauseLive();
  toast("unsent", false);
  page.setAttribute("aria-busy", "true");
  detail.xhr.addEventListener("loadend", () => {
    page.removeAttribute("aria-busy");
    receive(detail.xhr, detail.requestConfig);
    resumeLive();
  });
});

// The answer may be older than what the socket has shown, so `receive` decides about the swap.
page.addEventListener("htmx:beforeOnLoad", (event) => event.preventDefault());

function receive(xhr, { elt, triggeringEvent }) {
  const { screen, title, csrf } = parse(xhr.responseText);
  // A refusal with no form on it, as for an expired form, would lose what was typed.
  const losesTyping = screen?.hasAttribute("data-error") && xhr.status !== 404;
  if (csrf) document.body.dataset.csrf = csrf;
  if (!screen || !OUR_ANSWERS.includes(xhr.status) || losesTyping) {
    toast("unsent", true);
    // A frame is as tall as its content, so its top may be far out of sight.
    document.getElementById("unsent")?.scrollIntoView({ block: "nearest" });
    return;
  }
  if (elt.matches("form:has(#say)")) forgetDraft();
  const focus = triggeringEvent?.submitter?.dataset.focus ?? elt.dataset.focus;
  showAnswer(screen, { title, focus });
}

page.addEventListener("screen", () => {
  const { path } = view().dataset;
  document.documentElement.lang = view().lang;
  if (path === "/") visitor.language = view().lang;
  if (!framed && path && path !== location.pathname) history.pushState(null, "", path);
});

addEventListener("popstate", () => location.reload());

document.documentElement.classList.add("scripted");
enhanceForms();
keepLive();

if (framed) {
  document.getElementById("brand").addEventListener("click", (event) => {
    event.preventDefault();
    go("/");
  });
  connectToShop(go);
} else if (document.body.dataset.embed) {
  trackCards(); // a shop's shared list
}
