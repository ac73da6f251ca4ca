// Shows what a review found: strengths, budgets and notices. Users' text only ever becomes a text node.
"use strict";

United.View = class {
  constructor(form, data) {
    this.form = form;
    this.data = data;
    this.places = new Map(); // those that come with the page, by `data-show`; a tap sets some hundred
    for (const place of this.all("[data-show]")) this.places.set(place.dataset.show, [...(this.places.get(place.dataset.show) ?? []), place]);
    this.euros = new Intl.NumberFormat(data.language, { style: "currency", currency: "EUR", minimumFractionDigits: 0, maximumFractionDigits: 0 });
  }

  all(selector) {
    return [...document.querySelectorAll(`main ${selector}`)];
  }

  // A moment in the reader's own time.
  when(time) {
    return new Date(time).toLocaleString(this.data.language, { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" });
  }

  // Shows what belongs to that date, and hides what belongs to the others.
  turnTo(data) {
    this.data = data;
    this.show("title", data.title);
    for (const head of this.all("[data-date]")) head.hidden = !head.dataset.date.split(" ").includes(data.for);
    const efforts = () => data.effort_budgets.map((budget, effort) => new Option(this.say("effort-choice", { effort, budget }), effort));
    for (const select of this.all("select[name=effort]")) select.replaceChildren(...efforts());
    for (const note of this.all("[data-later]")) note.hidden = data.for === data.dates[0].for;
    for (const part of this.all("[data-needs]")) part.hidden = !part.dataset.needs.split(" ").some((key) => data.keys.includes(key));
    for (const radio of this.all("[data-place]")) {
      const player = data.players.find((each) => each.number === Number(radio.dataset.place));
      radio.disabled = !data.has_match || (player ? Boolean(player.absence) : !data.youth[radio.dataset.place]?.includes(radio.value));
      radio.parentElement.hidden = radio.disabled;
    }
    for (const group of this.all(".places")) group.hidden = !group.querySelector("input:enabled");
    for (const row of this.all("[data-youth]")) row.hidden = !data.youth[row.dataset.youth];
    for (const note of this.all("[data-absent]")) note.hidden = !data.absences[note.dataset.absent];
    for (const part of this.all("[data-trainable]")) part.hidden = part.dataset.trainable !== String(data.trainable.length > 0);
  }

  say(code, args = {}) {
    return this.data.wording[code].replace(/\{(\w+)(?::(\w+))?\}/g, (_, name, format) =>
      format === "money" ? this.euros.format(args[name]) : (this.data.lines[format]?.[args[name]] ?? args[name]),
    );
  }

  // A screen reader announces a status again whenever it is set.
  show(name, text, isOver = false) {
    for (const place of this.places.get(name) ?? this.all(`[data-show="${name}"]`)) {
      if (place.textContent !== String(text)) place.textContent = text;
      place.classList.toggle("over", isOver);
    }
  }

  // `elsewhere` counts the warnings of the orders that are sent along.
  update(order, trial, faults, elsewhere = 0) {
    if (this.data.has_match) this.showTeam(order, trial);
    if (this.form.elements.builds?.checked) this.showBuilding(trial);
    this.show("tp", (trial.trainingPoints / this.data.one_tp).toLocaleString(this.data.language));
    const left = trial.balance - (trial.atStake ?? 0);
    this.show("balance", this.euros.format(left), trial.isBelowDebtLimit(left));
    const warnings = [...faults, ...trial.notices];
    this.showNotes(warnings, trial.hints);
    this.show("verdict", this.verdict(warnings.length + elsewhere), warnings.length + elsewhere > 0);
    for (const field of this.all("[name]")) {
      if (faults.some((fault) => fault.field === field)) field.setAttribute("aria-invalid", "true");
      else field.removeAttribute("aria-invalid");
    }
  }

  verdict(count) {
    return this.say(count ? "illegal" : "legal", { count });
  }

  showBuilding(trial) {
    const { points } = this.data.rules.building;
    const rows = this.all("[data-built]").map((row) => [...row.querySelectorAll("select")].map((select) => select.value));
    const used = United.sum(rows.map(([, strength]) => Number(strength)));
    this.show("built-points", this.say("budget", { used, budget: points }), used > points);
    for (const line of United.LINES) {
      const count = rows.filter(([position]) => position === line).length;
      this.show(`built-${line}`, count, count < (trial.rules.building.least_in_line[line] ?? 0));
    }
  }

  // IV.2, IV.5: what the repair makes of an illegal order.
  showRepaired(trial) {
    const isRepaired = Boolean(trial.eleven) && trial.notices.some((notice) => ["lineup", "points"].includes(notice.key));
    for (const box of this.all("[data-repaired]")) box.hidden = !isRepaired;
    if (!isRepaired) return;
    this.show("repaired-formation", United.FIELD_LINES.map((line) => trial.eleven[line].length).join("-"));
    const label = (player) => (player.name ? United.label(player) : this.say("youth", { n: player.number }));
    for (const line of United.LINES) this.show(`repaired-${line}`, trial.eleven[line].map(label).join(", "));
  }

  showTeam(order, trial) {
    this.showRepaired(trial);
    const { data } = this;
    const count = (line) => order.lineup?.[line]?.length ?? 0;
    const isLegal = data.formations.some(({ sizes }) => United.LINES.every((line) => count(line) === sizes[line]));
    this.show("formation", United.FIELD_LINES.map(count).join("-"), !isLegal);
    for (const line of United.LINES) {
      this.show(`strength-${line}`, trial.strengths?.[line] ?? 0);
      for (const player of trial.players.filter(({ keeper }) => keeper === (line === "T"))) this.show(`${player.number}-in-${line}`, United.strengthIn(player, line, data.rules));
    }
    const budgets = { effort_points: data.effort_budgets[order.effort ?? 0] ?? 0, home_points: data.rules.effort.home_points };
    for (const [key, budget] of Object.entries(budgets)) {
      const used = United.sum(Object.values(order[key] ?? {}));
      this.show(key, this.say("budget", { used, budget }), used > budget);
      for (const button of this.all(`[data-step][data-field^="${key}."]`)) {
        const line = button.dataset.field.split(".")[1];
        const points = order[key]?.[line] ?? 0;
        const isFull = used >= budget || (line === "T" && points >= trial.keeperAllowance);
        // Not `disabled`, which would drop the keyboard's focus.
        button.setAttribute("aria-disabled", button.dataset.step > 0 ? isFull : points <= 0);
      }
    }
  }

  // The other dates' orders, each with a tick to send it along.
  showOthers(others) {
    for (const box of this.all("[data-others]")) {
      box.hidden = !others.length;
      for (const tick of box.querySelectorAll("[data-along]")) {
        const other = others.find((each) => each.data.for === tick.dataset.along);
        tick.closest("label").hidden = !other;
        tick.checked = Boolean(other?.isSent);
        if (other) this.show(`verdict-${other.data.for}`, this.verdict(other.warnings), other.warnings > 0);
      }
    }
  }

  // Whether the field's text is on the clipboard. If not, it is selected.
  async copy(field) {
    try {
      await navigator.clipboard.writeText(field.value);
      return true;
    } catch {
      field.select();
      return document.execCommand("copy");
    }
  }

  save(text, name, type) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
    link.download = name;
    link.click();
  }

  showNotes(warnings, hints) {
    const rules = document.getElementById("order-rules").content;
    const item = (note) => {
      const element = document.createElement("li");
      const link = rules.querySelector(`[data-section="${note.section}"] a`);
      element.className = warnings.includes(note) ? "warning" : (note.kind ?? "hint");
      element.append(this.say(note.code, note.args), " ", link?.cloneNode(true) ?? "");
      return element;
    };
    for (const list of this.all("[data-notes]")) {
      const notes = [...warnings, ...hints].filter((note) => [note.key, "all"].includes(list.dataset.notes));
      const items = notes.map(item);
      // Replacing an unchanged list would swallow a click on its links, since leaving a field updates the form.
      if (items.map((each) => each.textContent).join("") !== list.textContent) list.replaceChildren(...items);
    }
  }
};
