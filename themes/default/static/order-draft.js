// What this browser keeps for a league's club: a draft for each date, and the plans that were copied last.
"use strict";

// Storage may be off or full; then things last as long as the page does.
United.Store = class {
  constructor(data) {
    this.owner = [data.league, data.club];
    this.held = new Map();
  }

  keyOf(kind, ...more) {
    return `united-${kind}:${JSON.stringify([...this.owner, ...more])}`;
  }

  read(key) {
    try {
      return this.held.get(key) ?? JSON.parse(localStorage.getItem(key));
    } catch {
      return null;
    }
  }

  // Whether the browser keeps it. Null removes it.
  write(key, value) {
    this.held.delete(key);
    try {
      if (value === null) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify(value));
      return true;
    } catch {
      if (value !== null) this.held.set(key, value);
      return false;
    }
  }
};

// A snapshot is the fields' values by name, and under `people` whom each number meant when it was taken.
United.snapshots = (() => {
  const NUMBER_IN_NAME = /^(place|learn|contracts|numbers|names|bids)\.([^.]+)/;
  const PLAYER_AS_VALUE = /^(?:penalties|bench|training|training_plan|offer|(deals\.\d+)\.(give|take))\.\d+$/;

  const take = (form, data) => ({ ...Object.fromEntries(new FormData(form)), people: United.people(data), changed: Date.now() });

  // Of an order with players by id, as the site publishes it.
  function ofOrder(order, names) {
    const snapshot = { effort: order.effort, people: Object.fromEntries(Object.entries(names).map(([id, name]) => [id, [id, name]])) };
    for (const [line, ids] of Object.entries(order.lineup)) for (const id of ids) snapshot[`place.${id}`] = line;
    for (const key of ["effort_points", "home_points", "penalties", "bench"]) {
      for (const [place, value] of Object.entries(order[key])) snapshot[`${key}.${place}`] = value;
    }
    return snapshot;
  }

  // Its values with each player under today's number, and who has dropped out since.
  function forToday({ people, changed, ...then }, data, names) {
    const today = Object.entries(United.people(data));
    const dropped = new Map();
    function numberOf(number, owner, mustBeFit) {
      const [id, name] = people?.[owner + number] ?? [];
      if (!id) return number; // a youth player, or a draft of release 1.0
      const found = today.find(([place, [other]]) => other === id && place.replace(/\d+$/, "") === owner)?.[0].slice(owner.length);
      const cause = found ? mustBeFit && data.absences[found] : "gone";
      if (cause) dropped.set(id, { cause, player: name });
      return cause ? undefined : found;
    }
    const values = {};
    for (const [name, value] of Object.entries(then).filter(([name, value]) => names.test(name) && value !== "")) {
      const [keyed, chosen] = [NUMBER_IN_NAME.exec(name), PLAYER_AS_VALUE.exec(name)];
      if (keyed) {
        const number = numberOf(keyed[2], keyed[1] === "bids" ? "lot/" : "", keyed[1] === "place");
        if (number) values[name.replace(NUMBER_IN_NAME, `$1.${number}`)] = value;
      } else if (chosen) {
        values[name] = numberOf(value, chosen[2] === "take" ? `${then[`${chosen[1]}.with`]}/` : "", /^(penalties|bench)/.test(name));
      } else values[name] = value;
    }
    return { values, dropped: [...dropped.values()].sort((a, b) => a.player.localeCompare(b.player, data.language, { numeric: true })) };
  }

  // Sets the fields whose names match, and gives those who have dropped out.
  // `prepare` sees each field first, since its options may depend on earlier ones.
  function restore(snapshot, form, data, prepare, names = /./) {
    const { values, dropped } = forToday(snapshot, data, names);
    for (const field of [...form.elements].filter((each) => names.test(each.name ?? ""))) {
      const value = values[field.name];
      prepare(field);
      if (field.type === "radio" || field.type === "checkbox") field.checked = !field.disabled && field.value === (value ?? "");
      else field.value = value ?? (field.type === "number" ? field.defaultValue : "");
      if (field.selectedIndex < 0) field.selectedIndex = 0; // that choice is not on offer
    }
    return dropped;
  }

  return { take, ofOrder, restore };
})();
