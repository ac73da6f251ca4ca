// The form's fields to an order. A field's name is its path, such as `deals.0.pay`.
"use strict";

(() => {
  const WHOLE = /^-?\d{1,9}$/;
  const MONEY = /^(?:\d+|[1-9]\d{0,2}([.,'’ ])\d{3}(?:\1\d{3})*)$/;
  const CONTROL = /[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu;
  const list = (group) => Object.values(group ?? {});
  const isEmpty = (value) => value === undefined || (typeof value === "object" && !Object.keys(value).length);
  const given = (object) => Object.fromEntries(Object.entries(object).filter(([, value]) => !isEmpty(value)));

  // Undefined for an empty field, and for one that cannot be read.
  function valueOf(field, data, refuse) {
    const text = field.value.replace(CONTROL, " ").replace(/\s+/g, " ").trim().normalize("NFC");
    const { type } = field.dataset;
    if (field.validity.badInput) return refuse(field, "not-whole", { value: "…" });
    if (!text) return undefined;
    if (type === "money") {
      const digits = text.replace(/ ?€ ?/, "");
      const amount = Number(digits.replace(/\D/g, ""));
      return MONEY.test(digits) && amount <= data.most_money ? amount : refuse(field, "not-money", { value: text });
    }
    if (type === "whole") return WHOLE.test(text) ? Number(text) : refuse(field, "not-whole", { value: text });
    return type !== "text" && WHOLE.test(text) ? Number(text) : text;
  }

  // Whether the field is one of the date that the form shows.
  United.counts = (field) => !field.matches(":disabled") && !field.closest("[data-needs][hidden]");

  function nested(form, data, refuse) {
    const values = {};
    for (const field of form.elements) {
      const isOff = (field.type === "radio" || field.type === "checkbox") && !field.checked;
      if (!field.name || isOff || !United.counts(field)) continue;
      const value = valueOf(field, data, refuse);
      if (value === undefined) continue;
      const path = field.name.split(".");
      const last = path.pop();
      path.reduce((node, step) => (node[step] ??= {}), values)[last] = value;
    }
    return values;
  }

  const numbersWith = (group, wanted) => Object.keys(group ?? {}).filter((number) => group[number] === wanted).map(Number);
  const only = (group, keeps) => Object.fromEntries(Object.entries(group ?? {}).filter(([, value]) => keeps(value)));

  function deals(values, refuse) {
    return Object.entries(values.deals ?? {}).flatMap(([index, deal]) => {
      if (!deal.with) return refuse(`deals.${index}.with`, "deal-without-partner") ?? [];
      const wishes = Object.entries(deal.numbers ?? {}).filter(([place]) => deal.take?.[place] !== undefined);
      const numbers = Object.fromEntries(wishes.map(([place, number]) => [deal.take[place], number]));
      return given({ with: deal.with, give: list(deal.give), take: list(deal.take), pay: deal.pay, receive: deal.receive, numbers });
    });
  }

  function bids(values, data, refuse) {
    return data.lots.flatMap((lot) => {
      const bid = values.bids?.[lot.number];
      if (bid?.amount !== undefined) return { lot: lot.number, ...bid };
      if (bid) refuse(`bids.${lot.number}.amount`, "bid-without-amount", { player: lot.player.name });
      return [];
    });
  }

  function talents(values, data) {
    const wishes = Array.from({ length: values.talent_count ?? 0 }, (_, index) => values.talents?.[index] ?? {});
    const isDefault = wishes.length === data.rules.talents.least && wishes.every(isEmpty);
    return isDefault ? [] : wishes.map((wish) => given({ ...wish, wishes: list(wish.wishes) }));
  }

  function squad(values, refuse) {
    if (!values.builds) return [];
    return Object.entries(values.squad).flatMap(([index, player]) => player.name ? player : refuse(`squad.${index}.name`, "name-missing") ?? []);
  }

  // `faults` are entries that cannot be written down at all.
  United.readOrder = (form, data) => {
    const faults = [];
    const refuse = (place, code, args = {}) => {
      const field = typeof place === "string" ? form.elements[place] : place;
      const key = field.closest("[data-part]").dataset.part;
      if (!faults.some((fault) => fault.field === field)) faults.push({ field, key, code, section: "", args });
    };
    const values = nested(form, data, refuse);
    const order = given({
      lineup: given(Object.fromEntries(United.LINES.map((line) => [line, numbersWith(values.place, line)]))),
      effort: values.effort || undefined,
      effort_points: only(values.effort_points, Boolean),
      home_points: only(values.home_points, Boolean),
      penalties: list(values.penalties),
      bench: list(values.bench),
      standing: values.standing ? true : undefined,
      end_standing: values.end_standing ? true : undefined,
      learn: values.learn,
      training: list(values.training),
      contracts: only(values.contracts, Number.isInteger),
      release: numbersWith(values.contracts, "release"),
      deals: deals(values, refuse),
      bids: bids(values, data, refuse),
      max_spend: values.max_spend,
      max_players: values.max_players,
      squad: squad(values, refuse),
      talents: talents(values, data),
      numbers: values.numbers,
      offer: list(values.offer),
      names: values.names,
    });
    return { order, faults };
  };
})();
