// Tells the shop's page which cards were shown and clicked, and has the clicks counted.
// The links stay as they are: the count goes beside the visit, which never waits for it.

import { headers, isRunning, page, view } from "./screen.js";

const MIDDLE_BUTTON = 1;

// Only the shop's own facts about a product, never a reason or anything else about the person.
function itemOf({ dataset }, index) {
  const { itemId, itemName, price, currency } = dataset;
  return { item_id: itemId, item_name: itemName, index, ...(price && { price: Number(price), currency }) };
}

const cards = () => (isRunning() ? [] : [...page.querySelectorAll(".card[data-gift]")]);

export function trackCards(tell = () => {}) {
  let lastShown;
  page.addEventListener("screen", () => {
    if (isRunning()) return;
    const shown = [view().dataset.path, ...cards().map((card) => card.dataset.gift)].join();
    if (cards().length && shown !== lastShown) tell("view_item_list", cards().map(itemOf));
    lastShown = shown;
  });

  function clicked({ target, button }) {
    const card = target.closest("a[target=_blank]")?.closest(".card[data-gift]");
    if (!card || button > MIDDLE_BUTTON) return;
    tell("select_item", [itemOf(card, cards().indexOf(card))]);
    const body = new URLSearchParams({ gift: card.dataset.gift });
    const counting = { method: "POST", headers: headers(), body, keepalive: true };
    fetch(`${view().dataset.path}click/`, counting).catch(() => {});
  }
  page.addEventListener("click", clicked);
  page.addEventListener("auxclick", clicked);
}
