// The fields' values, kept in this browser for one league, club and entry. Storage may be off or full.
"use strict";

United.Draft = class {
  constructor(form, data) {
    this.form = form;
    this.key = `united-order:${JSON.stringify([data.league, data.club, data.for])}`;
  }

  // Whether it is kept.
  save() {
    try {
      localStorage.setItem(this.key, JSON.stringify(Object.fromEntries(new FormData(this.form))));
      return true;
    } catch {
      return false;
    }
  }

  discard() {
    try {
      localStorage.removeItem(this.key);
    } catch {
      // Then there is none.
    }
  }

  // Whether there was one. `prepare` sees each field before it is set, since its options may depend on earlier ones.
  restore(prepare) {
    let values;
    try {
      values = JSON.parse(localStorage.getItem(this.key));
    } catch {
      return false;
    }
    if (!values || typeof values !== "object") return false;
    for (const field of [...this.form.elements].filter((each) => each.name)) {
      const value = values[field.name];
      prepare(field);
      if (field.type === "radio" || field.type === "checkbox") field.checked = !field.disabled && field.value === (value ?? "");
      else if (value !== undefined) field.value = value;
    }
    return true;
  }
};
