// Puts the GiftGenius widget on a shop's page, where this script's tag stands.
//
// A frame may be denied cookies and storage of its own, so the visitor's token is kept here, in
// the shop's storage, and handed over by message. It never appears in an address.
(() => {
  const script = document.currentScript;
  const { origin } = new URL(script.src);
  const { key } = script.dataset;

  // Storage can be forbidden altogether; then a search lasts as long as the page.
  function stored(storage, name, value) {
    try {
      if (value) window[storage].setItem(`giftgenius.${key}.${name}`, value);
      return window[storage].getItem(`giftgenius.${key}.${name}`);
    } catch {
      return value;
    }
  }

  function newToken() {
    const bytes = crypto.getRandomValues(new Uint8Array(32));
    return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  }

  // Light text means a dark page. A canvas reads the colour in whatever notation it was given.
  function themeOfPage() {
    const canvas = document.createElement("canvas").getContext("2d");
    canvas.fillStyle = getComputedStyle(frame).color;
    canvas.fillRect(0, 0, 1, 1);
    const [red, green, blue] = canvas.getImageData(0, 0, 1, 1).data;
    return 0.3 * red + 0.6 * green + 0.1 * blue > 150 ? "dark" : "light";
  }

  const pageLanguage = document.documentElement.lang.slice(0, 2).toLowerCase();
  const languageChoice = `language-for-${pageLanguage}`;
  const token = stored("localStorage", "token") || stored("localStorage", "token", newToken());
  const frame = document.createElement("iframe");
  frame.src = `${origin}/embed/${encodeURIComponent(key)}/`;
  frame.title = "GiftGenius";
  frame.allow = "clipboard-write";
  // It shows once it answers, so a deleted embed or a server that is down leaves no broken box.
  frame.style.cssText = "display:none;width:100%;height:640px;border:0;border-radius:20px";

  // The frame inherits the page's text colour, so this hears of a switch to dark or light.
  frame.style.transition = "color 1ms";
  frame.addEventListener("transitionend", () => {
    frame.contentWindow.postMessage({ giftgenius: "theme", theme: themeOfPage() }, origin);
  });

  addEventListener("message", ({ source, origin: sender, data }) => {
    if (source !== frame.contentWindow || sender !== origin) return;
    if (data.giftgenius === "ready") {
      frame.title = data.title;
      frame.style.display = "block";
      const language = stored("sessionStorage", languageChoice) || pageLanguage;
      const visit = { token, path: stored("sessionStorage", "path"), theme: themeOfPage() };
      source.postMessage({ giftgenius: "visitor", language, ...visit }, origin);
    } else if (data.gone) {
      frame.remove();
    } else if (data.giftgenius === "news") {
      if (data.height) frame.style.height = `${data.height}px`;
      stored("sessionStorage", "path", data.path);
      stored("sessionStorage", languageChoice, data.language);
      if (data.event) {
        const detail = { item_list_id: key, item_list_name: "Gift finder", items: data.items };
        frame.dispatchEvent(new CustomEvent(data.event, { bubbles: true, detail }));
      }
    }
  });

  if (script.closest("body")) script.after(frame);
  else if (document.body) document.body.append(frame);
  else addEventListener("DOMContentLoaded", () => document.body.append(frame));
})();
