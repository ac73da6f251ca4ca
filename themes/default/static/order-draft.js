// The fields' values, kept in this browser for one league, club and entry. Storage may be off or full.
"use strict";

United.Draft = class {
  constructor(form, data) {
    this.form = form;
    const keyOf = (entry) => `united-order:${JSON.stringify([data.league, data.club, entry])}`;
    this.key = keyOf(data.for);
    this.earlierKeys = data.earlier.map(keyOf);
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

  // The values kept under a key, if any.
  read(key = this.key) {
    try {
      const values = JSON.parse(localStorage.getItem(key));
      return typeof values === "object" ? values : null;
    } catch {
      return null;
    }
  }

  // The latest draft with a lineup for an earlier date of this season.
  earlier() {
    const hasLineup = (values) => Object.entries(values ?? {}).some(([name, line]) => name.startsWith("place.") && line);
    return this.earlierKeys.map((key) => this.read(key)).find(hasLineup);
  }

  // Sets the fields whose names match. `prepare` sees each one first, since its options may depend on earlier ones.
  restore(values, prepare, names = /./) {
    for (const field of [...this.form.elements].filter((each) => names.test(each.name ?? ""))) {
      const value = values[field.name];
      prepare(field);
      if (field.type === "radio" || field.type === "checkbox") field.checked = !field.disabled && field.value === (value ?? "");
      else if (value !== undefined) field.value = value;
      if (field.selectedIndex < 0) field.selectedIndex = 0; // that choice is no longer on offer
    }
  }
};
