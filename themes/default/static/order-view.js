// Shows what a review found: strengths, budgets and notices. Users' text only ever becomes a text node.
"use strict";

United.View = class {
  constructor(form, data) {
    this.form = form;
    this.data = data;
    this.euros = new Intl.NumberFormat(data.language, { style: "currency", currency: "EUR", minimumFractionDigits: 0, maximumFractionDigits: 0 });
  }

  all(selector) {
    return [...this.form.querySelectorAll(selector)];
  }

  say(code, args = {}) {
    return this.data.wording[code].replace(/\{(\w+)(?::(\w+))?\}/g, (_, name, format) =>
      format === "money" ? this.euros.format(args[name]) : (this.data.lines[format]?.[args[name]] ?? args[name]),
    );
  }

  // A screen reader announces a status again whenever it is set.
  show(name, text, isOver = false) {
    for (const place of this.all(`[data-show="${name}"]`)) {
      if (place.textContent !== String(text)) place.textContent = text;
      place.classList.toggle("over", isOver);
    }
  }

  update(order, trial, faults) {
    if (this.data.has_match) this.showTeam(order, trial);
    this.show("tp", (trial.trainingPoints / this.data.one_tp).toLocaleString(this.data.language));
    const left = trial.balance - (trial.atStake ?? 0);
    this.show("balance", this.euros.format(left), left < -this.data.rules.account.debt_limit);
    const warnings = [...faults, ...trial.notices];
    this.showNotes(warnings, trial.hints);
    this.show("verdict", this.say(warnings.length ? "illegal" : "legal", { count: warnings.length }), warnings.length > 0);
    for (const field of this.all("[name]")) {
      if (faults.some((fault) => fault.field === field)) field.setAttribute("aria-invalid", "true");
      else field.removeAttribute("aria-invalid");
    }
  }

  showTeam(order, trial) {
    const { data } = this;
    const count = (line) => order.lineup?.[line]?.length ?? 0;
    const isLegal = data.formations.some(({ sizes }) => United.LINES.every((line) => count(line) === sizes[line]));
    this.show("formation", United.FIELD_LINES.map(count).join("-"), !isLegal);
    for (const line of United.LINES) {
      this.show(`strength-${line}`, trial.strengths?.[line] ?? 0);
      for (const player of trial.players) this.show(`${player.number}-in-${line}`, United.strengthIn(player, line, data.rules));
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

  showNotes(warnings, hints) {
    const rules = document.getElementById("order-rules").content;
    const item = (note) => {
      const element = document.createElement("li");
      const link = rules.querySelector(`[data-section="${note.section}"] a`);
      element.className = warnings.includes(note) ? "warning" : "hint";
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
