// The order form's training plan (III.4), its reminders, and taking over what the planner hands on.
"use strict";

(() => {
  const idOf = (data, number) => data.players.find((player) => player.number === Number(number))?.id;
  const idsOf = (data, numbers) => numbers.map((number) => idOf(data, number)).filter(Boolean);

  function element(tag, ...children) {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
  }

  // The rest of the season

  // With the training of these orders, each { data, order }.
  function restOfSeason(outlook, sent) {
    const orders = {};
    const players = outlook.players.map((player) => ({ ...player }));
    for (const { data, order } of sent) {
      const typed = { learn: {}, training: idsOf(data, order.training ?? []) };
      for (const [number, line] of Object.entries(order.learn ?? {})) {
        const player = players.find(({ id }) => id === idOf(data, number));
        player.learnable = [...player.learnable, line]; // where practice is secret, the manager knows best
        typed.learn[player.id] = line;
      }
      if (order.training_plan || order.end_training_plan) typed.trainingPlan = idsOf(data, order.training_plan ?? []);
      orders[data.for] = typed;
    }
    return United.foresee({ ...outlook, players }, { orders }).seasons[0];
  }

  // order-check.js calls this with the orders that are sent together.
  United.lookAhead = (trial, sent) => {
    const { data } = trial;
    trial.season = restOfSeason(data.outlook, sent);
    const { order } = sent.find((other) => other.trial === trial);
    if (order.training_plan && order.end_training_plan) trial.hint("training", "plan-not-ended", "III.4");
    if (sent[0].order.squad) return; // today's players will be gone
    const reminders = United.reminders(data.outlook, trial.season, trial.trainingPoints, trial.trainingPlan.length > 0);
    for (const { code, section, player, line, tp } of reminders) {
      const args = {
        player: player && United.label(player),
        line,
        tp: (tp / data.one_tp).toLocaleString(data.language),
      };
      trial.hints.push({ key: "training", kind: "reminder", code, section, args });
    }
  };

  function showPlan({ view }, { data, order, trial }) {
    if (!trial.season) return; // a league's own order-check.js knows no training plan
    const trainees = [...new Set(trial.trainingPlan)];
    let state = data.knows_training_plan ? "plan-none" : "plan-unknown";
    if (order.training_plan) state = "plan-new";
    else if (order.end_training_plan) state = "plan-ends";
    else if (trainees.length) state = "plan-in-force";
    view.show("plan-state", view.say(state, { count: trainees.length }));

    const box = document.getElementById("training-steps");
    const entries = trial.season.entries.slice(trial.season.entries.findIndex(({ id }) => id === data.for));
    const lines = trainees.flatMap((player) => {
      const steps = [];
      for (const { date, steps: taken } of entries) {
        for (const { strength } of taken.filter((step) => step.player === player.id && !step.line)) {
          steps.push(view.say("plan-step", { strength, when: date.title }));
        }
      }
      return [element("dt", United.label(player)), element("dd", steps.join(", ") || view.say("plan-no-step"))];
    });
    box.querySelector("div").replaceChildren(element("dl", ...lines));
    box.hidden = !trainees.length;
  }

  document.addEventListener("starting", ({ detail: form }) => {
    const control = document.getElementById("training-plan");
    const chosen = () => [...control.querySelectorAll("select")].filter(({ value }) => value);
    form.addKey("training_plan", () => (chosen().length ? chosen().map(({ value }) => Number(value)) : undefined));
    form.addKey("end_training_plan", () => control.querySelector("[name=end_training_plan]")?.checked || undefined);
    form.onChange((current) => showPlan(form, current));
    document.getElementById("edit-training-plan")?.addEventListener("click", () => {
      form.fill({ training_plan: form.page.training_plan, end_training_plan: undefined });
    });
    control.hidden = false;
  });

  // What the planner hands on

  // These keys share their fields, so they are taken over together.
  const GROUPS = [
    ["contracts", "release"],
    ["training_plan", "end_training_plan"],
    ...["training", "learn", "offer", "deals", "bids", "talents"].map((key) => [key]),
  ];

  // The planner names players and lots by their ids. One who is not there keeps his id, and finds no field.
  function byNumbers(order, data) {
    const everybody = [...data.players, ...data.partners.flatMap((club) => club.players)];
    const number = (id) => everybody.find((player) => player.id === id)?.number ?? id;
    const list = (ids) => ids.map(number);
    const keys = (group) => Object.fromEntries(Object.entries(group).map(([id, value]) => [number(id), value]));
    const deal = ({ give, take, ...terms }) => ({ ...terms, give: give?.map(number), take: take?.map(number) });
    const bid = ({ lot, amount, contract }) => ({
      lot: data.lots.find(({ player }) => player.id === lot)?.number ?? lot,
      amount,
      contract: contract === data.rules.contracts.shortest ? undefined : contract,
    });
    const shapes = { list, keys, deals: (deals) => deals.map(deal), lots: (bids) => bids.map(bid) };
    const converted = Object.entries(order).map(([key, value]) => [
      key,
      shapes[data.player_keys[key]]?.(value) ?? value,
    ]);
    return Object.fromEntries(converted);
  }

  const partOf = (order, group) => Object.fromEntries(group.map((key) => [key, order[key]]));
  const fieldsOf = (order, group) =>
    Object.entries(United.fieldsOf(partOf(order, group))).filter(([, value]) => value !== "0");

  // Fills in what the draft has room for, and asks before it replaces anything.
  function takeOver(form, planned, box) {
    const { data, order: draft, faults } = form.current();
    const order = byNumbers(planned, data);
    const say = (code, groups) => {
      const parts = groups.map(([key]) => data.wording[`key-${key}`]).join(", ");
      return box.appendChild(element("p", form.view.say(code, { parts })));
    };
    const fill = (groups) => {
      const missed = groups.filter((group) => form.fill(partOf(order, group)).length);
      const taken = groups.filter((group) => !missed.includes(group));
      if (taken.length) say("planned-taken", taken);
      if (missed.length) say("planned-missed", missed);
    };
    const clashes = (group) => {
      const wanted = Object.fromEntries(fieldsOf(order, group));
      const isUnreadable = faults.some(({ field }) => United.fieldNames(group).test(field.name));
      return isUnreadable || fieldsOf(draft, group).some(([name, value]) => wanted[name] !== value);
    };
    const given = GROUPS.filter((group) => group.some((key) => key in order));
    const clashing = given.filter(clashes);
    fill(given.filter((group) => !clashing.includes(group)));
    if (!clashing.length) return;

    const question = say("planned-clashes", clashing);
    const answers = box.appendChild(element("div"));
    answers.className = "actions";
    const replace = () => {
      form.turnTo(data.for);
      fill(clashing);
    };
    for (const [code, act] of Object.entries({
      "planned-replace": replace,
      "planned-keep": () => say("planned-kept", clashing),
    })) {
      const button = answers.appendChild(element("button", form.view.say(code)));
      Object.assign(button, { type: "button", className: "plain", value: code });
      button.addEventListener("click", () => {
        question.remove();
        answers.remove();
        act();
        box.focus();
      });
    }
  }

  // The order itself comes through the browser's storage, so that nobody else's link can write into a draft.
  document.addEventListener("started", ({ detail: form }) => {
    if (!new URLSearchParams(location.search).has("planned")) return;
    history.replaceState(null, "", location.pathname);
    const key = form.store.keyOf("planned");
    const planned = form.store.read(key);
    form.store.write(key, null);
    const box = Object.assign(element("div"), { id: "planned", className: "callout", tabIndex: -1 });
    document.getElementById("order").prepend(box);
    if (planned?.for === form.current().data.for) takeOver(form, planned.order, box);
    else box.append(form.view.say("planned-lost"));
    box.focus();
  });
})();
