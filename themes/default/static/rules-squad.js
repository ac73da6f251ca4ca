// The rules of a squad between its matches (III, V), as the engine has them. Tests hold the two together.
// A club is { players, balance, trainingPoints, hasPlayed, amateur }; TP are in hundredths. Nothing here draws.
"use strict";
window.United ??= {};

United.squad = (() => {
  const LINES = ["T", "V", "M", "S"];
  const isKeeper = (player) => player.positions.includes("T");

  // Half up. A value's factors multiply to more than a Number holds exactly.
  const rounded = (numerator, denominator) =>
    Number((2n * BigInt(numerator) + BigInt(denominator)) / (2n * BigInt(denominator)));

  // The value of the highest key that `position` has reached, or 0.
  function stepAt(steps, position) {
    const reached = Object.keys(steps).filter((key) => Number(key) <= position);
    return reached.length ? steps[Math.max(...reached)] : 0;
  }

  // VI: one effect of all his abilities together.
  function effect(player, rules, name) {
    let total = 0;
    for (const key of player.abilities) total += rules.abilities[key]?.[name] ?? 0;
    return total;
  }

  // Value, wages and the account (V)

  // VI: before the factors. Beyond its end, a table goes on in its last step.
  function baseValue(strength, { by_strength: table, per_strength: perPoint }) {
    if (!table.length) return strength * perPoint;
    const sums = [0, ...table];
    return sums[strength] ?? sums.at(-1) + (strength - table.length) * (sums.at(-1) - sums.at(-2));
  }

  function value(player, rules) {
    const settings = rules.value;
    const age = player.age - (isKeeper(player) ? settings.keeper_delay : 0);
    const youngest = Math.min(...Object.keys(settings.age_percent));
    const percents = [
      stepAt(settings.age_percent, Math.max(age, youngest)),
      isKeeper(player) ? settings.keeper_percent : 100,
      100 + settings.extra_position_percent * (player.positions.length - 1),
      Math.max(0, 100 + effect(player, rules, "value_percent")),
    ];
    let exact = BigInt(baseValue(player.strength, settings));
    for (const percent of percents) exact *= BigInt(percent);
    return rounded(exact, 100n ** 4n * BigInt(settings.rounding)) * settings.rounding;
  }

  const newWage = (player, rules) =>
    Math.max(rules.wages.least, rounded(value(player, rules) * rules.wages.percent, 100));
  const lowestBid = (player, rules) => Math.floor((value(player, rules) * rules.auction.floor_percent) / 100);
  const wageBill = (club) => club.players.reduce((total, player) => total + player.wage, 0);
  const winterWages = (club, rules) => Math.floor((wageBill(club) * rules.wages.winter_percent) / 100);
  const interest = (balance, rules) => rounded(Math.max(0, -balance) * rules.account.interest_percent, 100);
  const isDeepInDebt = (balance, rules) => rules.account.debt_rule && balance < -rules.account.debt_limit;
  const canAfford = (balance, amount, rules) => amount <= 0 || !isDeepInDebt(balance - amount, rules);

  // The most debt before a summer's interest that does not bring on the debt rule. Without that rule, none.
  function harmlessDebt(rules) {
    const { debt_rule: hasRule, debt_limit: limit, interest_percent: percent } = rules.account;
    if (!hasRule) return 0;
    let debt = Math.ceil((100 * limit) / (100 + percent)) + 1;
    while (debt + interest(-debt, rules) > limit) debt -= 1;
    return debt;
  }

  // Training (III.4, III.1.3)

  const ceilingOf = (player, rules) => Math.max(player.ceiling, rules.players.max_strength);

  // Of learning `line` or, without one, of a point of strength.
  function stepCost(player, line, { training }) {
    if (line) return training.learn_cost;
    return isKeeper(player) ? training.keeper_cost : training.cost;
  }

  const hasPractised = (player, line, rules) => (player.practice[line] ?? 0) >= rules.training.learn_matches;

  const learnableLines = (player, rules) =>
    LINES.filter(
      (line) =>
        !player.positions.includes(line) && (player.learnable.includes(line) || hasPractised(player, line, rules)),
    );

  // The training of one entry, in which a player gets only so many steps.
  class Training {
    constructor(club, rules) {
      this.club = club;
      this.rules = rules;
      this.steps = []; // { player, line, strength afterwards }
    }

    // The code of the reason why he cannot take this step; empty if he can.
    fault(player, line) {
      const { club, rules } = this;
      const cost = stepCost(player, line, rules);
      const taken = this.steps.filter((step) => step.player === player).length;
      if (taken >= rules.training.steps_per_matchday) return "training-step-limit";
      if (club.amateur) return "amateurs-do-not-train";
      if (!club.hasPlayed) return "training-too-early";
      if (player.frozen) return "training-frozen";
      if (line && player.positions.includes(line)) return "position-known";
      if (line && !learnableLines(player, rules).includes(line)) return "position-not-practised";
      if (!line && player.strength >= ceilingOf(player, rules)) return "training-at-top";
      if (player.received + cost > rules.training.season_limit) return "training-season-limit";
      return cost > club.trainingPoints ? "training-unpaid" : "";
    }

    // Takes the step, or gives its fault.
    step(player, line = "") {
      const fault = this.fault(player, line);
      if (fault) return fault;
      const cost = stepCost(player, line, this.rules);
      if (line) player.positions = LINES.filter((other) => other === line || player.positions.includes(other));
      else player.strength += 1;
      player.received += cost;
      this.club.trainingPoints -= cost;
      this.steps.push({ player, line, strength: player.strength });
      return "";
    }

    // Goes through a training plan once. It stops at the first step that cannot be paid.
    follow(players) {
      for (const player of players) {
        if (this.step(player) === "training-unpaid") return;
      }
    }
  }

  // Ageing (III.5)

  // The loss goes by his age before the birthday. One who is frozen has neither.
  function age(player, rules) {
    if (player.frozen) return;
    const delay = (isKeeper(player) ? rules.ageing.keeper_delay : 0) + effect(player, rules, "later_ageing");
    const loss = stepAt(rules.ageing.loss, player.age - delay);
    player.strength = Math.max(0, player.strength - loss);
    player.frozen = loss > 0 && player.strength === 0;
    player.age += 1;
  }

  // Clears what ends with the season.
  function wipe(player, rules) {
    player.learnable = LINES.filter((line) => hasPractised(player, line, rules));
    player.practice = {};
    player.received = 0;
  }

  // Contracts (V)

  const runsOut = (player) => player.contract <= 1;
  const canExtend = (player) => player.strength > 0 && !player.frozen;
  const isLegalLength = (seasons, { contracts }) => contracts.shortest <= seasons && seasons <= contracts.longest;

  // Why he cannot get so many seasons, after the ageing and the summer's interest; empty if he can.
  function extensionFault(player, seasons, balance, rules) {
    if (!runsOut(player)) return "contract-running";
    if (!canExtend(player)) return "cannot-extend";
    if (!isLegalLength(seasons, rules)) return "contract-length";
    return seasons > rules.contracts.shortest && isDeepInDebt(balance, rules) ? "contract-in-debt" : "";
  }

  // Takes a season off his contract, after the ageing. `wish` is a legal length, "release" or nothing.
  // Gives what has become of him: "released", "retired", "extended" or "".
  function settleContract(player, wish, rules) {
    const { contracts, wages } = rules;
    const hasRunOut = runsOut(player);
    player.contract = Math.max(0, player.contract - 1);
    if (hasRunOut && !canExtend(player)) return "retired";
    if (hasRunOut && wish === "release") return "released";
    if (hasRunOut && (wish || (contracts.automatic && contracts.enabled))) {
      player.contract = wish || contracts.shortest;
      player.wage = newWage(player, rules);
      return "extended";
    }
    if (wages.enabled && wages.reset_from_age <= player.age && player.age <= wages.reset_to_age) {
      player.wage = newWage(player, rules);
    }
    return "";
  }

  // Those whom a club has to release if it is deep in debt.
  function shedPlayers(club, rules) {
    if (!isDeepInDebt(club.balance, rules)) return [];
    const shed = [];
    let bill = wageBill(club);
    for (const player of [...club.players].sort((a, b) => b.wage - a.wage || a.number - b.number)) {
      if (player.strength > 0 && bill > rules.account.wages_in_debt) {
        shed.push(player);
        bill -= player.wage;
      }
    }
    return shed;
  }

  // Joining and leaving (V)

  const isSquadNumber = (number, rules) => 1 <= number && number < rules.players.first_youth_number;
  const isFull = (club, rules) => club.players.length >= rules.players.max_squad;

  // The first wish that is free, else the lowest free number.
  function freeNumber(players, wishes, rules) {
    const isWorn = (number) => players.some((player) => player.number === number);
    let number = wishes.find((wish) => isSquadNumber(wish, rules) && !isWorn(wish)) ?? 1;
    while (isWorn(number)) number += 1;
    return number;
  }

  // Gives his record in the club.
  function join(club, player, wishes, rules) {
    club.players.push({ ...player, number: freeNumber(club.players, wishes, rules) });
    return club.players.at(-1);
  }

  // III.5, III.2: why no direct deal can move these players; empty if one can.
  function dealFault(players) {
    if (players.some((player) => player.frozen)) return "deal-frozen";
    return players.some((player) => player.strength === 0) ? "deal-talent" : "";
  }

  return {
    ...{ LINES, isKeeper, value, newWage, lowestBid, wageBill, winterWages },
    ...{ interest, isDeepInDebt, canAfford, harmlessDebt },
    ...{ Training, ceilingOf, stepCost, hasPractised, learnableLines, age, wipe },
    ...{ runsOut, canExtend, isLegalLength, extensionFault, settleContract, shedPlayers },
    ...{ isSquadNumber, isFull, freeNumber, join, dealFault },
  };
})();
