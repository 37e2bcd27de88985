// Every page of people and lists works without this script.

import { page } from "../widget/screen.js";
import { enhanceContacts } from "./contacts.js";
import { keepWatching } from "./watch.js";

// A form that a button unfolds takes the keyboard at once.
page.addEventListener("click", ({ target }) => {
  const pop = target.closest(".pop > summary")?.parentElement;
  if (pop && !pop.open) setTimeout(() => pop.querySelector("input").select());
});

enhanceContacts();
keepWatching();
