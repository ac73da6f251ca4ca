// needs: rules-squad.js
// What the rules would make of an order, with the engine's notice codes. Tests hold the two together.
// Every limit comes from the page's data. An order here is its YAML as an object, players by number.
"use strict";
var United = window.United || {};

United.LINES = United.squad.LINES;
United.FIELD_LINES = ["V", "M", "S"];
United.sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
United.label = (player) => (player.name ? `${player.name} (${player.number})` : String(player.number));

// The page's data as it is for one of its dates.
United.dataFor = (data, date) => {
  const players = (date.players ?? data.players).map((player) => ({ ...player, absence: date.absences[player.number] ?? "" }));
  return { ...data, ...date, players };
};

// The club as the order changes it, step by step, and what there is to say about it.
United.Trial = class {
  constructor(data) {
    this.data = data;
    this.rules = data.rules;
    this.players = data.players.map((player) => ({ ...player }));
    this.named = [...this.players]; // a number means the player who has it when the entry begins
    this.trainingPoints = data.training_points;
    this.ordered = 0; // the TP that it spends by name, and not by its training plan
    this.balance = data.balance;
    this.hasPlayed = data.has_played;
    this.amateur = data.amateur;
    this.trainingPlan = data.training_plan.map((number) => this.find(number));
    this.gone = new Set();
    this.notices = []; // these make an order illegal
    this.hints = [];
  }

  notice(key, code, section, args = {}) {
    this.notices.push({ key, code, section, args });
  }

  hint(key, code, section, args = {}) {
    this.hints.push({ key, code, section, args });
  }

  find(number) {
    return this.named[this.data.players.findIndex((player) => player.number === Number(number))];
  }

  // Undefined also for one who has left in the meantime.
  player(number) {
    const player = this.find(number);
    return this.players.includes(player) ? player : undefined;
  }

  label(number) {
    const player = this.find(number);
    if (!player) return String(number);
    return this.players.includes(player) ? United.label(player) : this.data.players[this.named.indexOf(player)].name;
  }

  isBelowDebtLimit(balance) {
    return United.squad.isDeepInDebt(balance, this.rules);
  }

  isYouth(number) {
    const { first_youth_number: first, last_youth_number: last } = this.rules.players;
    return first <= Number(number) && Number(number) <= last;
  }

  leave(player) {
    this.players = this.players.filter((other) => other !== player);
    this.gone.add(player.id);
  }
};

(() => {
  // III.1
  function rename(trial, order) {
    for (const [number, name] of Object.entries(order.names ?? {})) {
      const player = trial.player(number);
      if (trial.isYouth(number)) continue;
      if (player?.generated_name) player.name = name;
      else trial.notice("names", player ? "name-for-life" : "unknown-player", "III.1", { player: trial.label(number) });
    }
  }

  // III.4: a plan that names anybody replaces the one in force.
  function filePlan(trial, order) {
    if (!order.training_plan?.length && !order.end_training_plan) return;
    trial.trainingPlan = [];
    for (const number of order.training_plan ?? []) {
      const player = trial.player(number);
      if (player && !trial.amateur) trial.trainingPlan.push(player);
      else trial.notice("training", trial.amateur ? "amateurs-do-not-train" : "unknown-player", "III.4", { player: trial.label(number) });
    }
  }

  // III.4, III.1.3: first `learn`, then `training`, then the plan, each from the top.
  function train(trial, order) {
    const training = new United.squad.Training(trial, trial.rules);
    const wishes = [...Object.entries(order.learn ?? {}), ...(order.training ?? []).map((number) => [number, ""])];
    for (const [number, line] of wishes) {
      const player = trial.player(number);
      const fault = player ? training.step(player, line) : "unknown-player";
      if (fault) trial.notice("training", fault, line ? "III.1.3" : "III.4", { player: trial.label(number), line });
    }
    trial.ordered = trial.data.training_points - trial.trainingPoints;
    training.follow(trial.trainingPlan);
  }

  // V
  function offer(trial, order) {
    for (const number of order.offer ?? []) {
      const player = trial.player(number);
      let fault = "";
      if (!trial.data.takes_offers) fault = "offer-without-auction";
      else if (!trial.find(number)) fault = "unknown-player";
      else if (player && !player.strength) fault = "offer-strength";
      if (fault) trial.notice("offer", fault, "V", { player: trial.label(number) });
    }
  }

  // Each order is reviewed with today's squad and TP, which an earlier one may use up.
  United.checkTogether = (trial, sent) => {
    const spending = sent.map((each) => each.trial.ordered).filter(Boolean);
    if (spending.length > 1 && United.sum(spending) > trial.data.training_points) trial.hint("training", "training-together", "III.4");
    if (sent.length > 1 && sent[0].order.squad) trial.hint("squad", "built-and-ahead", "V");
    United.lookAhead?.(trial, sent);
  };

  United.review = (data, order) => {
    const trial = new United.Trial(data);
    rename(trial, order);
    filePlan(trial, order);
    if (data.allows_training) train(trial, order);
    if (order.squad) United.buildSquad(trial, order);
    if (data.kind === "preseason" || data.kind === "winter") United.trade(trial, order);
    if (data.kind === "preseason") United.openSeason(trial, order);
    if (data.kind === "summer") United.closeSeason(trial, order);
    if (data.has_match) United.fieldTeam(trial, order);
    offer(trial, order);
    return trial;
  };
})();
