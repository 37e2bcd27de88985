// Follow an import's progress, and load the next page when it moves on.
async function follow(bar) {
  try {
    const response = await fetch(bar.dataset.url);
    // A redirect leads to the login page, and an error is best shown by the page itself.
    if (response.redirected || !response.ok) return location.reload();
    const { status, percent } = await response.json();
    if (status !== bar.dataset.status) return location.reload();
    if (percent) bar.value = percent;
  } catch {
    // The server may be restarting: ask again.
  }
  setTimeout(follow, 500, bar);
}

document.querySelectorAll("progress[data-url]").forEach(follow);

// A picture that doesn't load is worth knowing about, since visitors won't see it either.
for (const picture of document.querySelectorAll(".tile img")) {
  const explain = () => picture.replaceWith("The picture didn't load");
  if (picture.complete && !picture.naturalWidth) explain();
  else picture.addEventListener("error", explain);
}
