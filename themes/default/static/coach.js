// The coach's part of the order form: the odds, the opponent, the price of effort, and proposals.
// rules-odds.js and rules-search.js work them out; this script only draws.
"use strict";

document.addEventListener("starting", ({ detail: form }) => {
  const { view, page } = form;
  const [panel] = view.all("section[data-coach]");
  if (!panel) return;
  const byId = (id) => document.getElementById(id);
  const COLON = "\u00a0:\u00a0";
  const GUESS = { kind: "guess" };
  const dates = new Map(); // by date: { matchup, opponent }
  const parts = new Map(); // by selector, looked up once
  let date; // the one on screen
  let proposal; // the one on screen
  let replaced; // the keys that a proposal has just replaced
  let draws = 0; // a proposal is dropped if anything has changed while it was sought

  const decimals = [0, 1, 2].map(
    (digits) =>
      new Intl.NumberFormat(page.language, { minimumFractionDigits: digits, maximumFractionDigits: digits }).format,
  );
  const signed = new Intl.NumberFormat(page.language, { signDisplay: "exceptZero", maximumFractionDigits: 1 });
  const percents = new Intl.NumberFormat(page.language, { style: "percent" });
  const pair = (values, digits) => values.map((value) => decimals[digits](value)).join(COLON);

  // As in the reports, no result is called certain or impossible.
  function percent(chance) {
    if (chance < 0.005) return `<${percents.format(0.01)}`;
    return chance >= 0.995 ? `>${percents.format(0.99)}` : percents.format(chance);
  }

  const worthName = () => view.say(date.matchup.knockout ? "through" : "expected-points");
  const worth = (odds) => (date.matchup.knockout ? percent(odds.through) : decimals[2](odds.points));

  function showIf(selector, isShown) {
    if (!parts.has(selector)) parts.set(selector, view.all(selector));
    for (const part of parts.get(selector)) part.toggleAttribute("hidden", !isShown);
  }

  // The opponent

  function offerOpponents(data) {
    const { rival, published, ownHabits } = date.matchup;
    view.show("rival", rival.name ? view.say("rival-plays", rival) : view.say("rival-undrawn"));
    byId("rival-order").replaceChildren(
      new Option(view.say(ownHabits ? "rival-guess" : "rival-typical"), "guess"),
      ...published.map((order, index) => new Option(view.say("rival-published", order), index)),
      new Option(view.say("rival-custom"), "custom"),
    );
    byId("rival-formation").replaceChildren(...data.formations.map(({ name }) => new Option(name)));
    byId("rival-effort").replaceChildren(...data.effort_budgets.map((_budget, effort) => new Option(effort)));
  }

  function showOpponent() {
    const { matchup, opponent } = date;
    const kind = opponent.kind === "guess" && !matchup.ownHabits ? "typical" : opponent.kind;
    byId("rival-order").value = opponent.index ?? opponent.kind;
    view.show("rival-note", view.say(`rival-${kind}-note`));
    byId("rival-custom").hidden = opponent.kind !== "custom";
    if (opponent.kind !== "custom") return;
    const { formation, effort, points, budget, keeperMost } = opponent;
    const used = United.sum(Object.values(points));
    byId("rival-formation").value = formation;
    byId("rival-effort").value = effort;
    view.show("rival-points", view.say("budget", { used, budget }));
    for (const slider of view.all("[data-rival-line]")) {
      const line = slider.dataset.rivalLine;
      slider.max = line === "T" ? keeperMost : budget;
      slider.value = points[line];
      view.show(`rival-${line}`, points[line]);
    }
  }

  // What the budget lacks for a line's new points comes from the line that has the most.
  function pointsWith(line, count) {
    const points = { ...date.opponent.points, [line]: count };
    const others = United.LINES.filter((other) => other !== line);
    while (United.sum(Object.values(points)) > date.opponent.budget) {
      const [richest] = others.sort((a, b) => points[b] - points[a]);
      points[richest] -= 1;
    }
    return points;
  }

  function face(opponent) {
    date.opponent = opponent;
    draw();
  }

  const faceCustom = (changes) => face(date.matchup.custom({ ...date.opponent, ...changes }));

  byId("rival-order").addEventListener("change", ({ target: { value } }) => {
    if (value === "custom") faceCustom({});
    else face(value === "guess" ? GUESS : { kind: "published", index: Number(value) });
  });
  byId("rival-formation").addEventListener("change", ({ target }) => faceCustom({ formation: target.value }));
  byId("rival-effort").addEventListener("change", ({ target }) => faceCustom({ effort: Number(target.value) }));
  for (const slider of view.all("[data-rival-line]")) {
    const spread = () => faceCustom({ points: pointsWith(slider.dataset.rivalLine, slider.valueAsNumber) });
    slider.addEventListener("input", spread);
  }

  // The odds

  function showOutcome(odds) {
    for (const outcome of ["win", "draw", "loss", "through"]) view.show(outcome, percent(odds[outcome]));
    view.show("goals", pair(odds.goals, 1));
    view.show("worth-name", worthName());
    view.show("worth", worth(odds));
    showIf("[data-knockout=true]", date.matchup.knockout);
    showIf("[data-knockout=false]", !date.matchup.knockout);
    const shares = date.matchup.knockout ? [odds.through, 0, 1 - odds.through] : [odds.win, odds.draw, odds.loss];
    for (const [index, part] of view.all(".odds-split > *").entries()) part.style.flexGrow = shares[index];
  }

  function showDuels(odds) {
    const keepers = { line: "T", against: "T", own: odds.keepers[0], other: odds.keepers[1] };
    for (const { line, against, own, other, chances } of [...odds.lines, keepers]) {
      view.show(`facing-${line}`, view.say("facing", { line: against, strength: decimals[0](other) }));
      view.show(`strengths-${line}`, pair([own, other], 0));
      if (!chances) continue;
      view.show(`chances-${line}`, pair(chances, 1));
      view.show(`duel-${line}`, view.say("duel", { chances: pair(chances, 1) }));
    }
    view.show("chances-extra", odds.extra.map(signed.format).join(COLON));
    view.show("chances", pair(odds.chances, 1));
  }

  function showPrice({ price }) {
    view.show("price-yellows", decimals[1](price.yellows));
    view.show("price-red", percents.format(price.anyRed));
    view.show("price-penalties", decimals[1](price.penalties));
    view.show("price-bans", decimals[1](price.missed.bans));
    view.show("price-injuries", decimals[1](price.missed.injuries));
  }

  // IV.7.4
  function showBooked({ trial }) {
    const booked = date.matchup?.booked ?? new Set();
    for (const mark of view.all("[data-booked]")) mark.hidden = !booked.has(Number(mark.dataset.booked));
    const starters = Object.values(trial.eleven ?? {}).flat();
    const names = starters.filter((player) => booked.has(player.number)).map((player) => player.name);
    view.show("booked", names.length ? view.say("booked-starters", { list: names.join(", ") }) : "");
  }

  function draw() {
    const current = form.current();
    const odds = date.matchup?.odds(current.trial, current.order, date.opponent);
    draws += 1;
    showProposal("");
    showBooked(current);
    view.show("rival-unknown", date.matchup?.rival.known === false ? view.say("rival-unknown") : "");
    showIf("[data-coach]", date.matchup);
    showIf("[data-odds=true]", odds);
    showIf("[data-odds=false]", !odds);
    if (date.matchup) {
      showOpponent();
      showIf("[data-proposals]", date.matchup.mayPropose);
    }
    if (odds) {
      showOutcome(odds);
      showDuels(odds);
      showPrice(odds);
    } else {
      for (const line of United.LINES) for (const part of ["facing", "duel"]) view.show(`${part}-${line}`, "");
    }
  }

  form.onChange(({ data }) => {
    if (!dates.has(data.for)) dates.set(data.for, { matchup: United.matchupFor(data), opponent: GUESS });
    const isOtherDate = date !== dates.get(data.for);
    date = dates.get(data.for);
    if (isOtherDate && date.matchup) offerOpponents(data);
    draw();
  });

  // Proposals

  function changesInWords({ formation, comes, goes, moves, points, cleared }) {
    const named = (change) => ({
      ...change,
      player: change.player.name ? United.label(change.player) : view.say("youth", { n: change.player.number }),
    });
    return [
      ...(formation ? [view.say("change-formation", { before: formation[0], after: formation[1] })] : []),
      ...comes.map((change) => view.say("now-plays", named(change))),
      ...moves.map((change) => view.say("change-move", named({ ...change, line: change.to }))),
      ...goes.map((change) => view.say("now-out", named(change))),
      ...points.map(({ line, from, to }) => view.say("change-points", { line, before: from, after: to })),
      ...cleared.map((list) => view.say(`change-no-${list}`)),
    ];
  }

  function gainInWords({ before, after }) {
    const gain = (name, word) => view.say("gain", { name, before: word(before), after: word(after) });
    const gains = [gain(worthName(), worth)];
    if (!date.matchup.knockout) gains.push(gain(view.say("chance-to-win"), (odds) => percent(odds.win)));
    return gains.join("\n");
  }

  function showProposal(status, { found, undoes, isSearching = false } = {}) {
    [proposal, replaced] = [found, undoes];
    const item = (textContent) => Object.assign(document.createElement("li"), { textContent });
    view.show("proposal-status", status);
    byId("improve").setAttribute("aria-busy", isSearching);
    byId("proposal-changes").replaceChildren(...(found ? changesInWords(found.changes).map(item) : []));
    showIf("#take-proposal, #leave-proposal", found);
    showIf("#undo-proposal", undoes);
  }

  // What a proposal may change. A key that the order lacks is given empty, which clears its fields.
  function planOf({ lineup = {}, effort_points = {}, home_points = {}, penalties = [], bench = [] }) {
    return { lineup, effort_points, ...(form.current().data.at_home && { home_points }), penalties, bench };
  }

  byId("improve").addEventListener("click", async () => {
    draws += 1;
    const asked = draws;
    showProposal(view.say("searching"), { isSearching: true });
    const found = await date.matchup.improve(form.current().order, date.opponent);
    if (asked !== draws) return;
    showProposal(found ? gainInWords(found) : view.say("nothing-better"), { found });
    view.all("[data-proposals]")[0].scrollIntoView({ block: "nearest" });
  });
  byId("take-proposal").addEventListener("click", () => {
    const undoes = planOf(form.current().order);
    form.fill(planOf(proposal.order));
    showProposal(view.say("proposal-taken"), { undoes });
    byId("undo-proposal").focus();
  });
  byId("leave-proposal").addEventListener("click", () => {
    showProposal("");
    byId("improve").focus();
  });
  byId("undo-proposal").addEventListener("click", () => {
    form.fill(replaced);
    byId("improve").focus();
  });
});
