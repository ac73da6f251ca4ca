// The planner: wires the plan to its forecast, the forecast to the page, and the page to the order form.
"use strict";

(() => {
  const byId = (id) => document.getElementById(id);
  const data = JSON.parse(byId("plan-data").textContent);
  const market = window.PLANNER;
  const plan = new United.Plan(data, market.league);
  const view = new United.PlanView(data, market);
  const controls = new United.PlanControls(view, plan, changed);
  const ownIds = data.players.map(({ id }) => id);
  let forecast;

  // Today's squad, those who would join, and those whose purchase fails, each as he first appears.
  function playersOf({ seasons, faults }) {
    const players = new Map(data.players.map((player) => [player.id, player]));
    const add = (player) => players.has(player.id) || players.set(player.id, player);
    for (const wish of plan.wishes.filter((other) => other.kind === "buy" && faults.get(other) !== "past")) {
      market.players.filter(({ id }) => id === wish.player).forEach(add);
    }
    for (const season of seasons) {
      for (const { player, way } of season.spells.values()) {
        add(
          way === "talent"
            ? { ...player, name: `${player.name} (${season.title.replaceAll(" ", "\u00a0")})`, received: 0 }
            : player,
        );
      }
    }
    const place = (player) => United.squad.LINES.indexOf(player.positions[0]);
    return [...players.values()].sort((a, b) => place(a) - place(b));
  }

  function nextOrder() {
    const entry = forecast.seasons[0].entries[0];
    return entry.id === market.next ? plan.orderFor(entry, ownIds) : {};
  }

  const isPast = (wish) => forecast.faults.get(wish) === "past";

  function refresh() {
    forecast = United.foresee(data, plan, market);
    const players = playersOf(forecast);
    view.show(forecast, United.foresee(data, { assumed: plan.assumed }), players, plan.trainees.length > 0);
    controls.show(forecast, players);

    const parts = Object.keys(nextOrder()).map((key) => view.say(`key-${key}`));
    const words = { when: forecast.seasons[0].entries[0].date.title, parts: parts.join(", ") };
    view.draw("carries", !plan.isEmpty && market.next && view.say(parts.length ? "carries" : "carries-nothing", words));
    view.draw("kept", !plan.isEmpty && view.say(plan.isKept ? "kept" : "not-kept"));
    byId("carry").hidden = !parts.length;
    byId("forget").hidden = !plan.wishes.some(isPast);
    byId("clear").hidden = plan.isEmpty;
    byId("no-wishes").hidden = !plan.isEmpty;
    for (const field of byId("assumed").querySelectorAll("[name]")) {
      const value = forecast.assumed[field.name];
      if (field.options) field.value = value;
      else if (field !== document.activeElement) field.value = view.number(value);
    }
  }

  function changed(change) {
    change();
    plan.save();
    refresh();
  }

  // What is assumed

  // Wins and draws share their matches, so one gives way to the other.
  function assume({ name, value, dataset }) {
    plan.assumed = { ...plan.assumed, [name]: Number(value) };
    const other = { won: "drawn", drawn: "won" }[name];
    if (other) plan.assumed[other] = Math.min(forecast.assumed[other], dataset.most - value);
  }

  for (const select of byId("assumed").querySelectorAll("select")) {
    const { least = 0, most } = select.dataset;
    for (let count = Number(least); count <= most; count += 1) select.add(new Option(count));
    select.addEventListener("change", () => changed(() => assume(select)));
  }
  for (const input of byId("assumed").querySelectorAll("input")) {
    controls.readsMoney(input, (value) => assume({ name: input.name, value }));
  }

  // The market

  function tryPlayer(id) {
    const player = market.players.find((other) => other.id === id);
    if (player && !ownIds.includes(id)) changed(() => controls.tryPlayer(player));
    const isShown = controls.players.some((other) => other.id === id);
    view.draw("refusal", !isShown && United.element("p", { class: "callout" }, view.say("not-for-sale")));
    if (isShown) controls.open(id);
  }

  // Once he is in the plan, the address forgets him, so that a reload does not bring him back.
  function followAddress() {
    const id = new URLSearchParams(location.hash.slice(1)).get("try");
    if (!id) return;
    history.replaceState(null, "", location.pathname);
    tryPlayer(id);
  }

  function offerMarket(source, chooser) {
    const foreign = market.players.filter(({ club }) => club !== data.club.id);
    const clubs = Object.entries(market.clubs).sort(([, a], [, b]) => a.localeCompare(b, market.language));
    const groups = [
      [view.say("lots"), foreign.filter(({ lot }) => lot).sort((a, b) => a.lot - b.lot)],
      ...clubs.map(([id, name]) => [name, foreign.filter(({ club }) => club === id)]),
    ].filter(([, players]) => players.length);
    const option = (player) => {
      const about = `${player.positions.join("/")} ${view.strength(player)}, ${view.say("age")} ${player.age}`;
      return new Option(`${player.name} (${about})`, player.id);
    };
    const offerPlayers = () => chooser.replaceChildren(...(groups[source.selectedIndex]?.[1] ?? []).map(option));
    source.replaceChildren(...groups.map(([name]) => new Option(name)));
    source.addEventListener("change", offerPlayers);
    offerPlayers();
    byId("market-try").addEventListener("click", () => tryPlayer(chooser.value));
  }

  // The plan as a whole

  byId("carry").addEventListener("click", ({ target }) => {
    plan.isKept = plan.handOver(market.next, nextOrder());
    if (plan.isKept) location.assign(`${target.dataset.form}?planned`);
    else view.draw("kept", view.say("not-carried"));
  });
  byId("forget").addEventListener("click", () => changed(() => plan.remove(...plan.wishes.filter(isPast))));
  byId("clear").addEventListener(
    "click",
    ({ target }) => confirm(target.dataset.question) && changed(() => plan.clear()),
  );

  // Each link of the scouting list may open a tab of its own, and none of them must undo another's change.
  function reload() {
    plan.load();
    refresh();
  }
  addEventListener("storage", ({ key }) => key === plan.key && reload());
  addEventListener("pageshow", ({ persisted }) => persisted && reload());
  addEventListener("hashchange", followAddress);

  if (byId("market-source")) offerMarket(byId("market-source"), byId("market-player"));
  refresh();
  for (const part of document.querySelectorAll("[data-interactive]")) part.hidden = false;
  followAddress();
})();
