// An order to the form's fields: the reverse of order-fields.js.
"use strict";
window.United ??= {};

// The fields' values by name, for an order or for some of its keys.
United.fieldsOf = (order) => {
  const { lineup, release, bids, deals, talents, squad, standing, end_standing: endsStanding, ...asWritten } = order;
  const values = { ...asWritten, contracts: { ...order.contracts }, place: {}, bids: {}, talents, squad };
  for (const [line, numbers] of Object.entries(lineup ?? {})) {
    for (const number of [numbers].flat()) values.place[number] = line;
  }
  for (const number of release ?? []) values.contracts[number] = "release";
  for (const { lot, ...bid } of bids ?? []) values.bids[lot] = bid;
  values.deals = deals?.map((deal) => ({ ...deal, numbers: deal.take?.map((number) => deal.numbers?.[number]) }));
  if (talents?.length) values.talent_count = talents.length;
  if (squad?.length) values.builds = "yes";
  if (standing) values.standing = "yes";
  if (endsStanding) values.end_standing = "yes";

  function flat(value, path) {
    if (value === undefined || value === null || value === false) return [];
    if (typeof value !== "object") return [[path.join("."), String(value)]];
    return Object.entries(value).flatMap(([step, inner]) => flat(inner, [...path, step]));
  }
  return Object.fromEntries(flat(values, []));
};

// Matches the names of the fields that hold these keys.
United.fieldNames = (keys) => {
  const others = { lineup: "place", release: "contracts", talents: "talents|talent_count", squad: "squad|builds" };
  return new RegExp(`^(${keys.map((key) => others[key] ?? key).join("|")})(\\.|$)`);
};
