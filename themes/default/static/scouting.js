// needs: tables.js
// The list of all players: filters, order and comparison. The address holds all that is chosen.
"use strict";
(() => {
  const { bringIntoSight, element, keyOf, markSorted, offerSorting, sorted, titleOf } = window.unitedTables;
  const ROWS_AT_A_TIME = 15; // drawing a thousand would take a phone seconds
  const MOST_COMPARED = 3;
  const PLAIN = { ß: "ss", ø: "o", æ: "ae", ł: "l", đ: "d", ı: "i" };
  const SPELLED = { ä: "ae", ö: "oe", ü: "ue" };

  const { format: figure } = new Intl.NumberFormat(document.documentElement.lang);
  const byId = (id) => document.getElementById(id);
  const [form, table, comparison, more] = ["filters", "players", "comparison", "more-players"].map(byId);
  const headings = [...table.tHead.rows[0].cells];
  const column = Object.fromEntries(headings.map((heading) => [heading.dataset.name, heading]));
  const allRows = [...table.tBodies[0].rows];
  const rowById = new Map(allRows.map((row) => [row.dataset.id, row]));
  const bounds = [...form.querySelectorAll("select[data-column]")];

  let ordered = allRows;
  let sortedBy = "";
  let compared = [];
  let shownCount = ROWS_AT_A_TIME;

  // Filters

  const swap = (text, letters) => text.replace(/[^ -~]/g, (letter) => letters[letter] ?? letter);
  const fold = (text) => swap(text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, ""), PLAIN);
  const cellOf = (row, name) => row.cells[column[name].cellIndex];

  const facts = new Map(allRows.map((row) => [row, factsOf(row)]));

  function factsOf(row) {
    const name = row.querySelector("a").textContent.toLowerCase();
    const known = {
      spellings: `${fold(name)} ${fold(swap(name, SPELLED))}`, // Müller is "muller" and "mueller"
      positions: cellOf(row, "position").textContent.split("/"),
    };
    for (const name of new Set(bounds.map((bound) => bound.dataset.column))) {
      known[name] = keyOf(cellOf(row, name), column[name]);
    }
    return known;
  }

  /** Gives a test for each filter that is set. */
  function tests() {
    const chosen = new FormData(form);
    const found = [];
    for (const word of fold(chosen.get("name")).match(/[^\s,.]+/g) ?? []) {
      found.push((row) => facts.get(row).spellings.includes(word));
    }
    const lines = chosen.getAll("position");
    if (lines.length) found.push((row) => facts.get(row).positions.some((line) => lines.includes(line)));
    const club = chosen.get("club");
    if (club) found.push((row) => row.dataset.club === club);
    if (chosen.has("auction")) found.push((row) => "lot" in row.dataset);
    for (const bound of bounds.filter(({ value }) => value)) {
      const [name, limit, sign] = [bound.dataset.column, Number(bound.value), bound.name.endsWith("-min") ? 1 : -1];
      found.push((row) => facts.get(row)[name] !== null && sign * (facts.get(row)[name] - limit) >= 0);
    }
    return found;
  }

  // Drawing

  /** Gives a row its box to tick and, for a phone, the club under the name. */
  function complete(row) {
    const link = row.querySelector("a");
    const box = element("input", { type: "checkbox" });
    box.setAttribute("aria-label", `${table.dataset.compare}: ${link.textContent}`);
    const label = element("label");
    label.append(box);
    const name = element("div");
    const club = element("small", { className: "its-club", textContent: cellOf(row, "club").textContent });
    name.append(...row.cells[0].childNodes, club);
    const person = element("div", { className: "person" });
    person.append(label, name);
    row.cells[0].append(person);
    row.classList.toggle("mine", row.dataset.club === window.united?.get("club"));
  }

  /** Leaves each row that stays where it is, since the browser has laid it out already. */
  function showRows(rows) {
    const [body] = table.tBodies;
    const staying = new Set(rows);
    for (const row of [...body.rows]) if (!staying.has(row)) row.remove();
    rows.forEach((row, place) => {
      if (body.rows[place] !== row) body.insertBefore(row, body.rows[place] ?? null);
    });
  }

  function drawList() {
    const set = tests();
    const matching = ordered.filter((row) => set.every((test) => test(row)));
    const shown = matching.slice(0, shownCount);
    for (const row of shown) if (!row.querySelector("input")) complete(row);
    showRows(shown);
    byId("found").textContent = figure(matching.length);
    byId("nobody").hidden = matching.length > 0;
    more.hidden = shown.length === matching.length;
    drawTicks();
  }

  function drawTicks() {
    for (const row of table.tBodies[0].rows) {
      const box = row.querySelector("input");
      box.checked = compared.includes(row.dataset.id);
      row.classList.toggle("compared", box.checked);
      box.disabled = !box.checked && compared.length === MOST_COMPARED;
    }
  }

  function comparisonHead(row) {
    const link = row.querySelector("a").cloneNode(true);
    const remove = element("button", { type: "button", className: "plain", textContent: comparison.dataset.remove });
    remove.setAttribute("aria-label", `${comparison.dataset.remove}: ${link.textContent}`);
    remove.addEventListener("click", () => {
      compare(row.dataset.id, false);
      (compared.length ? comparison : table.parentNode).focus();
    });
    const absence = [...row.cells[0].querySelectorAll(".out")].map((mark) => mark.cloneNode(true));
    const head = element("th", { scope: "col" });
    head.append(link, ...absence, remove);
    return head;
  }

  /** Turns the rows of the compared players into columns, each fact under its heading. */
  function drawComparison() {
    const rows = compared.map((id) => rowById.get(id));
    const sheet = comparison.querySelector("table");
    sheet.replaceChildren();
    const names = sheet.createTHead().insertRow();
    names.append(...rows.map(comparisonHead));
    for (const heading of headings.slice(1)) {
      const cells = rows.map((row) => row.cells[heading.cellIndex].cloneNode(true));
      if (cells.every((cell) => cell.textContent === "–")) continue;
      const group = sheet.createTBody();
      const title = element("th", { scope: "rowgroup", colSpan: rows.length, textContent: titleOf(heading) });
      group.insertRow().append(title);
      group.insertRow().append(...cells);
    }
    comparison.hidden = !rows.length;
    comparison.querySelector(".aside").hidden = rows.length > 1;
    byId("to-comparison").hidden = !rows.length;
    byId("compared-count").textContent = rows.length;
  }

  function compare(id, isCompared) {
    compared = isCompared ? [...compared, id] : compared.filter((other) => other !== id);
    drawComparison();
    drawTicks();
    writeAddress();
  }

  function sortBy(heading, direction) {
    sortedBy = `${direction === "descending" ? "-" : ""}${heading.dataset.name}`;
    ordered = sorted(allRows, heading, direction);
    markSorted(table, heading, direction);
  }

  function startOver() {
    shownCount = ROWS_AT_A_TIME;
    drawList();
    writeAddress();
  }

  // The address

  function writeAddress() {
    const query = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
    if (sortedBy) query.append("sort", sortedBy);
    for (const id of compared) query.append("compare", id);
    history.replaceState(null, "", String(query) ? `?${query}` : location.pathname);
    byId("unknown").hidden = true;
  }

  /** Sets what one part of the address says. Gives false if the list has no such thing. */
  function choose(name, value) {
    if (name === "compare") {
      if (compared.includes(value)) return true;
      return rowById.has(value) && compared.length < MOST_COMPARED && compared.push(value) > 0;
    }
    if (name === "sort") {
      const heading = headings.find(({ dataset }) => dataset.sort && dataset.name === value.replace(/^-/, ""));
      if (heading) sortBy(heading, value.startsWith("-") ? "descending" : "ascending");
      return Boolean(heading);
    }
    if (name === "position" || name === "auction") {
      const box = [...form.elements].find((field) => field.name === name && field.value === value);
      if (box) box.checked = true;
      return Boolean(box);
    }
    const field = [...form.elements].find((candidate) => candidate.name === name);
    if (!field) return !/-(min|max)$/.test(name); // a forum may add parts of its own to a link
    field.value = value;
    if (field.value !== value && bounds.includes(field) && /^\d+$/.test(value)) {
      field.add(new Option(`${field.dataset.sign} ${figure(value)}`, value, false, true));
    }
    return field.value === value;
  }

  function readAddress() {
    const unknown = [...new URLSearchParams(location.search)].filter(([name, value]) => !choose(name, value));
    byId("unknown").hidden = !unknown.length;
    byId("unknown").querySelector("code").textContent = unknown.map((part) => part.join("=")).join(", ");
    const further = form.querySelector("details");
    if (further) further.open = [...further.querySelectorAll("select")].some(({ value }) => value);
  }

  offerSorting(table, (heading, direction) => {
    sortBy(heading, direction);
    startOver();
  });
  form.addEventListener("input", startOver);
  form.addEventListener("submit", (event) => event.preventDefault());
  byId("clear").addEventListener("click", () => {
    form.reset();
    startOver();
  });
  table.addEventListener("change", ({ target }) => compare(target.closest("tr").dataset.id, target.checked));
  more.addEventListener("click", () => {
    const firstNew = shownCount;
    shownCount *= 2;
    drawList();
    table.tBodies[0].rows[firstNew].querySelector("a").focus();
  });

  readAddress();
  drawList();
  drawComparison();
  form.hidden = false;
  table.classList.remove("whole");
  for (const heading of table.querySelectorAll("[aria-sort]")) bringIntoSight(heading);
  if (compared.length > 1 && byId("unknown").hidden) comparison.scrollIntoView();
})();
