// needs: order-filling.js
// The order form: wires its fields to the review, the drafts and the text. One set of fields serves all dates.
"use strict";

(() => {
  const form = document.getElementById("order");
  const page = JSON.parse(document.getElementById("order-data").textContent);
  const view = new United.View(form, page);
  const store = page.keeps_drafts === false ? storeOfPage() : new United.Store(page);
  const text = document.getElementById("order-text");
  const { snapshots } = United;
  // By date, for those that have a draft or were looked at: { data, order, faults, warnings, snapshot, isSent }.
  const written = new Map();
  const addedKeys = new Map(); // each with the function that reads its control
  let data; // of the date that the fields show

  // What may be taken over from another date: nothing that costs TP, sells a player or stays in force.
  const MATCH_PLAN = /^(place|effort|effort_points|home_points|penalties|bench)(\.|$)/;
  const ONE_SITTING = 12 * 3600 * 1000; // an older draft may be an experiment, so it waits for its tick

  const CHOICES = {
    fit: () => data.players.filter((player) => !player.absence),
    takers: () => CHOICES.fit().filter((player) => !player.keeper),
    trainable: () => data.players.filter((player) => data.trainable.includes(player.number)),
    squad: () => data.players,
    partner: (select) => data.partners.find((club) => club.id === partnerOf(select))?.players ?? [],
  };
  const partnerOf = (select) => form.elements[select.dataset.partner]?.value ?? "";
  const draftKey = (date) => store.keyOf("order", date.for);
  const partOf = (name) => name.split(".")[0];

  // For a form that is filled for somebody else: nothing outlasts the page.
  function storeOfPage() {
    const held = new Map();
    return { keyOf: (...parts) => parts.join(" "), read: (key) => held.get(key), write: (key, value) => !held.set(key, value) };
  }

  // Beside its snapshot a draft holds `unticked` and `copied`, until it is changed, and its `leftovers`.
  function markDraft(date, marks) {
    const draft = store.read(draftKey(date));
    if (draft) store.write(draftKey(date), { ...draft, ...marks });
  }

  const isAbandoned = (draft) => !draft.copied && !(Date.now() - draft.changed < ONE_SITTING);

  // The parts beyond the match plan that come from an old draft which was never copied, and are untouched since.
  function leftoversOf(draft) {
    if (!draft || !isAbandoned(draft)) return draft?.leftovers ?? [];
    const filled = Object.keys(draft).filter((name) => draft[name] !== "" && !MATCH_PLAN.test(name));
    return filled.map(partOf).filter((part) => data.keys.includes(part));
  }

  function offerPlayers(select) {
    const offered = `${data.for} ${partnerOf(select)}`;
    if (!select.dataset.players || select.dataset.offered === offered) return;
    const caption = (player) => `${player.number} ${player.name} (${player.positions.join("/")} ${player.strength})`;
    const players = CHOICES[select.dataset.players](select);
    select.replaceChildren(new Option("–", ""), ...players.map((player) => new Option(caption(player), player.number)));
    select.dataset.offered = offered;
  }

  // A list shows its entries and one empty place more.
  function reveal() {
    for (const list of view.all("[data-grows]")) {
      const rows = [...list.children];
      const isUsed = (row) => [...row.querySelectorAll("[name]")].some((field) => field.value);
      const last = rows.map(isUsed).lastIndexOf(true);
      rows.forEach((row, index) => (row.hidden = index > last + 1));
    }
    view.all("[data-talent]").forEach((talent, index) => {
      talent.hidden = talent.disabled = index >= form.elements.talent_count.value;
    });
    const builds = Boolean(form.elements.builds?.checked);
    for (const part of view.all("[data-builds]")) part.hidden = part.disabled = part.dataset.builds !== String(builds);
  }

  function review() {
    view.all("select").forEach(offerPlayers);
    reveal();
    const { order, faults } = United.readOrder(form, data);
    for (const [key, read] of addedKeys) {
      const value = data.keys.includes(key) ? read(data, faults) : undefined;
      if (value !== undefined) order[key] = value;
    }
    const trial = United.review(data, order);
    const found = { data, order, faults, trial, warnings: faults.length + trial.notices.length, snapshot: snapshots.take(form, data) };
    written.set(data.for, { ...written.get(data.for), ...found });
    return found;
  }

  const inCalendarOrder = () => page.dates.flatMap((date) => written.get(date.for) ?? []);
  const toSend = () => inCalendarOrder().filter((each) => each.data === data || each.isSent);

  function refresh() {
    const { order, trial, faults, warnings } = review();
    const sent = toSend();
    United.checkTogether(trial, sent);
    view.update(order, trial, faults, United.sum(sent.map((each) => each.warnings)) - warnings);
    view.showOthers(inCalendarOrder().filter((each) => each.data !== data));
    const isUnreadable = sent.some((each) => each.faults.length);
    text.value = isUnreadable ? "" : sent.map((each) => United.orderText(each.data, each.order)).join("");
    for (const button of view.all("[data-sends]")) button.disabled = isUnreadable;
    view.show("sent", isUnreadable ? view.say("unreadable") : "");
    form.dispatchEvent(new CustomEvent("reviewed", { detail: { sent, remember, current: written.get(data.for) } }));
  }

  function changed(...names) {
    const leftovers = leftoversOf(store.read(draftKey(data))).filter((part) => !names.map(partOf).includes(part));
    written.get(data.for).isSent = true;
    refresh();
    view.show("draft", view.say(store.write(draftKey(data), { ...written.get(data.for).snapshot, leftovers }) ? "draft-kept" : "draft-not-kept"));
  }

  function load(snapshot, place, names, remark = "") {
    const dropped = snapshots.restore(snapshot, form, data, offerPlayers, names);
    const list = dropped.map((each) => view.say(`dropped-${each.cause}`, each)).join(", ");
    view.show(place, `${list && view.say("dropped", { list })} ${remark}`.trim());
    return dropped;
  }

  // An away match has no home points to repeat, so those of the last home match stand in.
  function takeOver(plan, earlierHomePoints) {
    const leftovers = leftoversOf(store.read(draftKey(data)));
    if (leftovers.length) snapshots.restore({}, form, data, offerPlayers, new RegExp(`^(${leftovers.join("|")})(\\.|$)`));
    view.show("old-draft", "");
    const lacksHomePoints = data.keys.includes("home_points") && !United.LINES.some((line) => Number(plan[`home_points.${line}`]));
    const homePoints = lacksHomePoints && earlierHomePoints && Object.fromEntries(United.LINES.map((line) => [`home_points.${line}`, earlierHomePoints[line]]));
    const remarks = [homePoints && view.say("earlier-home-points"), leftovers.length && view.say("old-draft-cleared")];
    load({ ...plan, ...homePoints }, "dropped-from-plan", MATCH_PLAN, remarks.filter(Boolean).join(" "));
    changed();
    markDraft(data, { leftovers: [] });
  }

  // Fills the fields for a date, from its draft if it has one. Gives those who have dropped out of that.
  function fill(date) {
    data = United.dataFor(page, date);
    form.reset();
    view.turnTo(data);
    const draft = store.read(draftKey(date));
    view.show("draft", draft ? view.say("draft-kept") : "");
    view.show("old-draft", draft && isAbandoned(draft) ? view.say("old-draft") : "");
    for (const place of ["dropped", "dropped-from-plan"]) view.show(place, "");
    if (draft) return load(draft, "dropped");
    field(data.suggestion);
    return [];
  }

  function turnTo(date) {
    fill(date);
    for (const chooser of view.all("#order-date")) chooser.value = date.for;
    offerRepeats();
    refresh();
    unfoldFilled();
  }

  function unfoldFilled() {
    const isFilled = (field) => (field.type === "radio" ? false : field.type === "checkbox" ? field.checked : field.value);
    for (const fold of view.all("[data-part] details")) fold.open ||= [...fold.querySelectorAll("[name]")].some(isFilled);
  }

  // Sets the keys that the order has, and leaves the others. Gives the values for which the form has no place.
  function fillIn(order) {
    const keys = Object.keys(order);
    if (!keys.length) return [];
    const values = United.fieldsOf(order);
    snapshots.restore(values, form, data, offerPlayers, United.fieldNames(keys));
    changed(...Object.keys(values));
    unfoldFilled();
    const isSet = (field) => field.checked || !["radio", "checkbox"].includes(field.type);
    const taken = [...form.elements].filter((field) => field.name && values[field.name] === field.value && isSet(field) && United.counts(field));
    const isMissed = ([name, value]) => value !== "" && value !== "0" && !taken.some((field) => field.name === name);
    return Object.entries(values).filter(isMissed).map(([name, value]) => ({ name, value }));
  }

  // Of the plans that were copied together, this date's, else the last before it, else the first.
  function lastCopied() {
    const { at, plans = [] } = store.read(store.keyOf("copied")) ?? {};
    const place = (entry) => page.dates.findIndex((date) => date.for === entry); // -1 once it is played
    const plan = plans.findLast((each) => place(each.for) <= place(data.for)) ?? plans[0];
    return plan && { ...plan, at };
  }

  function offerRepeats() {
    const copied = lastCopied();
    for (const button of view.all("[data-action=repeat]")) button.hidden = !copied;
    if (copied) view.show("copied-when", `${copied.title}, ${view.when(copied.at)}`);
  }

  function remember(sent = toSend()) {
    const plans = sent.filter((each) => each.order.lineup).map(({ data: date, snapshot }) => ({ for: date.for, title: date.title, snapshot }));
    const homePoints = sent.findLast((each) => each.order.home_points)?.order.home_points;
    if (homePoints) store.write(store.keyOf("home-points"), homePoints);
    if (plans.length) store.write(store.keyOf("copied"), { at: Date.now(), plans });
    for (const { data: date } of sent) markDraft(date, { copied: true, leftovers: [] });
    view.show("old-draft", "");
    offerRepeats();
  }

  function field(lineup) {
    const lineOf = (number) => United.LINES.find((line) => lineup[line]?.includes(number)) ?? "";
    for (const radio of view.all("[data-place]")) radio.checked = radio.value === lineOf(Number(radio.dataset.place));
  }

  // There is one goal, so picking a keeper takes the other out.
  function keepOneKeeper(picked) {
    for (const other of view.all('[data-place][value="T"]:checked')) {
      if (other !== picked) form.elements[other.name][0].checked = true;
    }
  }

  function step(button) {
    if (button.getAttribute("aria-disabled") === "true") return;
    const points = form.elements[button.dataset.field];
    points.value = Math.max(0, Math.trunc(Number(points.value)) + Number(button.dataset.step));
    changed();
  }

  const setEleven = (lineup) => (field(lineup), view.show("dropped-from-plan", ""), changed());
  const ACTIONS = {
    step,
    copy: async () => (remember(), view.show("sent", view.say((await view.copy(text)) ? "copied" : "not-copied"))),
    download: () => (remember(), view.save(text.value, `${page.club}.yaml`, "application/yaml")),
    suggest: () => setEleven(data.suggestion),
    clear: () => setEleven({}),
    replay: () => takeOver(snapshots.ofOrder(page.last_played.order, page.last_played.names), page.last_played.home_points),
    repeat: () => takeOver(lastCopied().snapshot, store.read(store.keyOf("home-points")) ?? page.last_played?.home_points),
    restart: (button) => {
      if (!confirm(button.dataset.question)) return;
      store.write(draftKey(data), null);
      written.delete(data.for);
      turnTo(dateOf(data.for));
    },
  };
  const dateOf = (id) => page.dates.find((date) => date.for === id);

  form.addEventListener("input", ({ target }) => {
    if (target.dataset.along) {
      written.get(target.dataset.along).isSent = target.checked;
      markDraft(dateOf(target.dataset.along), { unticked: !target.checked });
      return refresh();
    }
    if (target.dataset.place && target.value === "T") keepOneKeeper(target);
    if (target.name) changed(target.name);
  });
  form.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-action]");
    ACTIONS[button?.dataset.action]?.(button);
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  for (const chooser of view.all("#order-date")) {
    chooser.closest("label").hidden = false;
    chooser.addEventListener("change", () => {
      history.replaceState(null, "", `#${chooser.value}`);
      turnTo(dateOf(chooser.value));
    });
  }

  // What other scripts may use; docs/development/internals.md describes it.
  United.form = {
    page,
    view,
    store,
    fill: fillIn,
    turnTo: (id) => turnTo(dateOf(id)),
    current: () => written.get(data.for),
    text: () => text.value,
    changed,
    remember,
    addKey: (key, read) => addedKeys.set(key, read),
    onChange: (listener) => form.addEventListener("reviewed", ({ detail }) => listener(detail.current, detail.sent)),
  };
  form.dispatchEvent(new CustomEvent("starting", { detail: United.form, bubbles: true }));

  // Each draft is checked against today's squad before it can be sent along.
  for (const date of page.dates) {
    const draft = store.read(draftKey(date));
    if (!draft) continue;
    const dropped = fill(date);
    review();
    written.get(date.for).isSent = Date.now() - draft.changed < ONE_SITTING && !draft.unticked && !dropped.length && !date.is_locked;
  }
  turnTo(dateOf(location.hash.slice(1)) ?? dateOf(page.for));
  form.hidden = false;
  form.dispatchEvent(new CustomEvent("started", { detail: United.form, bubbles: true }));
})();
