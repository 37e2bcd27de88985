// A contacts file is mostly photos and addresses. Only names and birthdays leave the device.

import { page } from "../widget/screen.js";

// A line goes on after a fold, and in vCard 2.1 after an equals sign.
const LINE = /^(?:[\w-]+\.)?(?:BEGIN|END|VERSION|FN|N|NICKNAME|BDAY)[;:](?:=\r?\n|\r?\n[ \t]|[^\r\n])*/gim;

export function enhanceContacts() {
  page.addEventListener("change", ({ target }) => {
    if (target.dataset.mostBytes && target.files.length) slim(target);
  });
  page.addEventListener("click", ({ target }) => {
    const boxes = [...(target.closest("[data-tick-all]")?.form.querySelectorAll("[name=tick]") ?? [])];
    const wanted = !boxes.every((box) => box.checked);
    for (const box of boxes) box.checked = wanted;
  });
}

async function slim(input) {
  const [file] = input.files;
  const button = input.form.querySelector("button");
  button.disabled = true;
  const text = await file.text();
  const lines = text.match(LINE) ?? [];
  // What is not UTF-8, or no vCard, goes as it is, for the server to read or explain.
  const isUnderstood = lines.length && !lines.join().includes("\ufffd");
  const content = isUnderstood ? new Blob([lines.join("\r\n")]) : file;
  const files = new DataTransfer();
  files.items.add(new File([content.slice(0, Number(input.dataset.mostBytes) + 1)], file.name));
  input.files = files.files;
  button.disabled = false;
}
