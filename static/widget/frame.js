// The frame's side of embed.js. Only the origins that staff listed can be its parent.

import { page, view, visitor } from "./screen.js";
import { trackCards } from "./tracking.js";

const RESUMABLE = /^\/runs\/[0-9a-f]{32}\/(edit\/)?$/;

export function connectToShop(go) {
  if (parent === window) {
    // Opened by itself, from the admin, to see how it looks.
    visitor.token = document.body.dataset.trialToken;
    trackCards();
    go("/");
    return;
  }

  addEventListener("message", ({ source, origin, data }) => {
    if (source !== parent || !data?.giftgenius) return;
    document.documentElement.dataset.theme = data.theme;
    if (data.giftgenius !== "visitor" || visitor.token) return;

    const tell = (news) => parent.postMessage({ giftgenius: "news", ...news }, origin);
    Object.assign(visitor, { token: data.token, language: data.language });

    page.addEventListener("screen", () => {
      tell({ path: view().dataset.path ?? "/", language: visitor.language });
    });
    // Only a deleted embed has no start page.
    page.addEventListener("htmx:beforeOnLoad", ({ detail: { xhr } }) => {
      if (xhr.status === 404 && new URL(xhr.responseURL).pathname === "/") tell({ gone: true });
    });
    trackCards((event, items) => tell({ event, items }));
    new ResizeObserver(() => {
      tell({ height: Math.ceil(document.body.getBoundingClientRect().height) });
    }).observe(document.body);
    go(RESUMABLE.test(data.path) ? data.path : "/");
  });
  parent.postMessage({ giftgenius: "ready", title: document.title }, "*");
}
