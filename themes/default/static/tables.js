// Tables sort by a column, and say which of their columns are out of sight.
"use strict";
window.unitedTables ??= (() => {
  const language = document.documentElement.lang;
  const collator = new Intl.Collator(language, { numeric: true });
  const decimalMark = (0.5).toLocaleString(language)[1];
  const NAMED_LETTERS = 24; // of the columns' names on a button

  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const titleOf = (heading) => (heading.querySelector("[title]")?.title ?? heading.textContent).trim();

  // Sorting

  /** Gives what a cell is sorted by: its `data-key`, else its text or its figure. Null for an empty cell. */
  function keyOf(cell, heading) {
    if (cell.dataset.key) return Number(cell.dataset.key);
    const text = (cell.querySelector("a") ?? cell).textContent.trim();
    if (heading.dataset.sort === "text") return text === "–" ? null : text;
    const [figure] = text.match(/\d[\d.,]*/) ?? [];
    if (!figure) return null;
    const [whole, fraction = ""] = figure.split(decimalMark);
    return (text.includes("−") ? -1 : 1) * Number(`${whole.replace(/\D/g, "")}.${fraction}`);
  }

  /** Gives the rows in the order of the heading's column. Equal ones keep theirs, and empty cells come last. */
  function sorted(rows, heading, direction) {
    const sign = direction === "ascending" ? 1 : -1;
    const keyed = rows.map((row) => ({ row, key: keyOf(row.cells[heading.cellIndex], heading) }));
    keyed.sort(({ key: one }, { key: other }) => {
      if (one === null || other === null) return (one === null) - (other === null);
      return sign * (typeof one === "string" ? collator.compare(one, other) : one - other);
    });
    return keyed.map(({ row }) => row);
  }

  function markSorted(table, heading, direction) {
    table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", direction);
    table.classList.add("sorted");
  }

  /** Makes a button of each heading with `data-sort`, which is "text", or the direction of the first tap. */
  function offerSorting(table, onSort) {
    for (const heading of table.querySelectorAll("thead [data-sort]")) {
      const button = element("button", { type: "button", className: "plain" });
      button.append(...heading.childNodes);
      heading.append(button);
      button.addEventListener("click", () => {
        const first = heading.dataset.sort === "descending" ? "descending" : "ascending";
        const opposite = first === "ascending" ? "descending" : "ascending";
        const direction = heading.getAttribute("aria-sort") === first ? opposite : first;
        markSorted(table, heading, direction);
        onSort(heading, direction);
        bringIntoSight(heading);
      });
    }
  }

  // Columns out of sight

  function bringIntoSight(heading) {
    const frame = heading.closest(".scroll");
    frame.scrollLeft += Math.max(
      0,
      Math.ceil(heading.getBoundingClientRect().right - frame.getBoundingClientRect().right),
    );
  }

  function namesOf(headings) {
    const names = [];
    for (const heading of headings) {
      const name = heading.textContent.trim() || titleOf(heading) || "…";
      if (names.length && [...names, name].join(", ").length > NAMED_LETTERS) return `${names.join(", ")} …`;
      names.push(name);
    }
    return names.join(", ");
  }

  /** Gives the headings to the left and right of what shows, the nearest first, and the edges of what shows. */
  function outOfSight(frame) {
    const headings = [...(frame.querySelector("tr")?.cells ?? [])].filter((heading) => heading.offsetWidth);
    const pinned = frame.querySelector(".pinned") && headings.shift();
    const { left: frameLeft, right } = frame.getBoundingClientRect();
    const left = pinned ? pinned.getBoundingClientRect().right : frameLeft;
    const before = headings.filter((heading) => heading.getBoundingClientRect().left < left - 2).reverse();
    const after = headings.filter((heading) => heading.getBoundingClientRect().right > right + 2);
    return { before, after, left, right };
  }

  function label(button, names) {
    button.hidden = !names;
    if (button.textContent !== names) button.textContent = names; // or the page would be laid out again
  }

  /** Puts buttons above a frame that scrolls, with the names of the columns that they lead to. */
  function offerColumns(frame) {
    const back = element("button", { type: "button", className: "plain back" });
    const onward = element("button", { type: "button", className: "plain onward" });
    const bar = element("p", { className: "other-columns" });
    bar.append(back, onward);

    function update() {
      const { before, after } = outOfSight(frame);
      if (!before.length && !after.length) return bar.remove();
      if (!bar.isConnected) frame.before(bar);
      label(back, namesOf(before.slice(0, 1)));
      label(onward, namesOf(after));
    }

    back.addEventListener("click", () => {
      const { before, left, right } = outOfSight(frame);
      frame.scrollLeft -= Math.max(right - before[0].getBoundingClientRect().right, (right - left) / 2);
    });
    onward.addEventListener("click", () => {
      const { after, left, right } = outOfSight(frame);
      frame.scrollLeft += Math.max(after[0].getBoundingClientRect().left - left, (right - left) / 2);
    });
    frame.addEventListener("scroll", update, { passive: true });
    const sizes = new ResizeObserver(update);
    for (const box of [frame, ...frame.children]) sizes.observe(box);
  }

  addEventListener("DOMContentLoaded", () => {
    for (const table of document.querySelectorAll("table.sortable")) {
      const [body] = table.tBodies;
      const rows = [...body.rows];
      offerSorting(table, (heading, direction) => body.append(...sorted(rows, heading, direction)));
    }
    for (const frame of document.querySelectorAll("div.scroll")) offerColumns(frame);
  });

  return { bringIntoSight, element, keyOf, markSorted, offerSorting, sorted, titleOf };
})();
