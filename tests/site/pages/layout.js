// What a reader cannot read on this page: words broken across lines, and text or controls that are cut off.
"use strict";
window.layoutFaults = (longestWord) => {
  const faults = new Set();
  const SLACK = 1.5; // pixels; a slanted letter leans out of its box
  const ARROW = 20; // pixels, of a closed list
  const range = document.createRange();

  function placeOf(element) {
    const names = [];
    for (let box = element; box !== document.body && names.length < 5; box = box.parentElement) {
      names.unshift(box.localName + (box.id ? `#${box.id}` : [...box.classList].map((name) => `.${name}`).join("")));
    }
    return names.join(" ");
  }

  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !isForScreenReaders(element);

  function isForScreenReaders(element) {
    for (let box = element; box; box = box.parentElement) {
      if (getComputedStyle(box).clipPath === "inset(50%)") return true;
    }
    return false;
  }

  // A wide table may scroll if its first column stays, and buttons above it name the columns out of sight.
  const saysThatItScrolls = (box) =>
    box.previousElementSibling?.matches(".other-columns") && box.querySelector(".pinned, .prose table");

  function checkEdges(element, { left, right }, what) {
    let isInItsBlock = !element.closest("svg");
    for (let box = element; box !== document.documentElement; box = box.parentElement) {
      const style = getComputedStyle(box);
      const clips = style.overflowX !== "visible";
      if (clips && saysThatItScrolls(box)) return;
      if (clips || (isInItsBlock && !["inline", "contents"].includes(style.display))) {
        const edges = box.getBoundingClientRect();
        if (left < edges.left - SLACK || right > edges.right + SLACK) {
          faults.add(`${clips ? "cut off" : "spills over"}: “${what}” in ${placeOf(box)}`);
          return;
        }
      }
      // What is placed freely, or reaches into the margin on purpose, need not lie inside its parents.
      isInItsBlock &&= !["absolute", "fixed"].includes(style.position) && !style.marginLeft.startsWith("-");
    }
    if (left < -SLACK || right > innerWidth + SLACK) faults.add(`off the screen: “${what}” in ${placeOf(element)}`);
  }

  function checkWords(text) {
    for (const word of text.data.matchAll(/[\p{L}\p{N}_]+([.,:]\p{N}+)*/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const lines = new Set([...range.getClientRects()].map((piece) => Math.round(piece.bottom / 6)));
      if (lines.size > 1 && word[0].length <= longestWord) {
        faults.add(`broken: “${word[0]}” in ${placeOf(text.parentElement)}`);
      }
    }
  }

  // A closed list has one line, so only a short choice can be asked to fit.
  function checkChoice(select) {
    const choice = select.selectedOptions[0]?.text ?? "";
    const { font, paddingLeft, paddingRight } = getComputedStyle(select);
    const ruler = Object.assign(document.createElement("canvas").getContext("2d"), { font });
    const room = select.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight) - ARROW;
    if (choice.length <= longestWord && ruler.measureText(choice).width > room + SLACK) {
      faults.add(`cut off: “${choice}” in ${placeOf(select)}`);
    }
  }

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const element = text.parentElement;
    const words = text.data.trim();
    if (!words || element.closest("textarea, select") || !isShown(element)) continue;
    range.setStart(text, text.data.indexOf(words));
    range.setEnd(text, text.data.indexOf(words) + words.length);
    if (!range.getClientRects().length) continue;
    checkEdges(element, range.getBoundingClientRect(), words.slice(0, 40));
    // Digests, dice and addresses are no words.
    if (range.getClientRects().length > 1 && !element.closest("code, pre, .dice, .address")) checkWords(text);
  }
  for (const control of document.querySelectorAll("input, select, textarea, button, img")) {
    if (isShown(control)) checkEdges(control.parentElement, control.getBoundingClientRect(), control.localName);
  }
  for (const select of document.querySelectorAll("select")) if (isShown(select)) checkChoice(select);
  if (document.documentElement.scrollWidth > innerWidth) faults.add("the page scrolls sideways");
  return [...faults];
};
