// The search among actions and settings. It finds items that hold every word, whatever their accents.
"use strict";

{
  const field = document.getElementById("search");
  const USUAL_ENDING = 2;
  const LONGEST_ENDING = 4;
  const SHORTEST_STEM = 4;

  const plain = (text) =>
    text
      .toLowerCase()
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .replace(/ß/g, "ss")
      .replace(/([aou])e/g, "$1");
  const items = new Map(
    [...document.querySelectorAll("[data-words]")].map((item) => [
      item,
      plain(`${item.textContent} ${item.dataset.words}`),
    ]),
  );

  const holding = (words) => [...items.keys()].filter((item) => words.every((word) => items.get(item).includes(word)));

  function show() {
    const words = plain(field.value)
      .split(/[\s,]+/)
      .filter(Boolean);
    // An ending does not matter. While nothing is found, more of it is cut off.
    let found = [];
    for (let ending = USUAL_ENDING; ending <= LONGEST_ENDING && !found.length; ending++) {
      found = holding(words.map((word) => word.slice(0, Math.max(SHORTEST_STEM, word.length - ending))));
    }
    for (const item of items.keys()) item.hidden = !found.includes(item);
    for (const part of document.querySelectorAll("[data-found]")) {
      const hasFound = found.some((item) => part.contains(item));
      part.hidden = words.length ? !hasFound : part.dataset.found === "only";
      if (part.matches("details")) part.open = words.length > 0;
    }
    const status = field.nextElementSibling;
    status.textContent = found.length ? "" : status.dataset.nothing;
  }

  field.closest("[hidden]").hidden = false;
  field.addEventListener("input", show);
}
