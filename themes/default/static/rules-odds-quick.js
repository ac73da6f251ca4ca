// The quick method of generator/odds/quick.py, step for step. Tests hold the two together.
// A team is { eleven, reserves, bench, takers, effort, points }; `tables` come from the build (site/coach.py).
"use strict";
window.United ??= {};

United.quick = (() => {
  const { LINES, FIELD_LINES, starters, strengthIn, keeperStrength, substitute } = United.match;
  const SLOTS = 11;
  const QUARTERS = 4;
  const ALMOST_NEVER = 1e-12;
  const LEAST_RISK = 0.001;
  const MOST_RISK = 0.75;
  const SIZES = [0, MOST_RISK * (1 - 1 / Math.sqrt(3)), MOST_RISK * (1 + 1 / Math.sqrt(3))];
  // The places in LINES of each line of the field, from the attack to the defence, and of the line that it meets.
  const DUELS = [
    { line: 3, facing: 1 },
    { line: 2, facing: 2 },
    { line: 1, facing: 3 },
  ];

  const asTaker = (player) => player.strength + (player.penalties ?? 0);

  // Reads a table between two of its places, and beyond its ends.
  function between(table, place) {
    const within = Math.max(0, Math.min(place, table.length - 1));
    const below = Math.min(Math.floor(within), table.length - 2);
    return table[below] + (within - below) * (table[below + 1] - table[below]);
  }

  // IV.10: the table's middle is for a taker and a keeper of equal strength.
  const penaltyChance = (lead, tables) => between(tables.penalty, lead + (tables.penalty.length - 1) / 2);

  // A team as the few numbers that decide its odds

  // IV.10: sorts players into their turns at a penalty. Equals keep their order.
  function inTurn(players, team) {
    const place = ({ number }) => (team.takers.includes(number) ? team.takers.indexOf(number) : team.takers.length);
    return [...players].sort((a, b) => place(a) - place(b) || asTaker(b) - asTaker(a));
  }

  // IV.6, IV.7: the mean and the mean square of what a mishap costs, given its whole cost in each slot.
  function costOf(drops, minutes) {
    const share = (minutes - 1) / (2 * minutes * SLOTS);
    const cost = { mean: 0, square: 0 };
    for (const drop of drops) {
      cost.mean += share * drop;
      cost.square += (share * drop * drop * (2 * minutes - 1)) / (3 * minutes);
    }
    return cost;
  }

  // VI: strength above his ceiling is lost first, which costs the goal nothing.
  function costAboveCeiling(drop, surplus, minutes) {
    const felt = Math.max(0, drop - surplus);
    const { mean, square } = costOf([felt], minutes);
    return { mean: (mean * felt) / Math.max(1, drop), square: (square * felt) / Math.max(1, drop) };
  }

  function lineOf(team, line, spare, rules, minutes) {
    const strengths = team.eleven[line].map((player) => strengthIn(player, line, rules));
    const drops = strengths.map((strength) => strength - strengthIn(spare, line, rules));
    const surplus = line === "T" ? strengths[0] - keeperStrength(team.eleven.T[0], 0, rules) : 0;
    const cost = (lost) => (surplus ? costAboveCeiling(lost[0], surplus, minutes) : costOf(lost, minutes));
    return {
      strength: strengths.reduce((total, strength) => total + strength, -surplus),
      heads: team.eleven[line].filter((player) => !player.youth).length,
      injury: cost(drops),
      red: cost(strengths),
    };
  }

  // IV.10: the next in turn takes over from the taker, and so may a substitute who comes on for anybody.
  function takerOf(team, takers, spares, minutes) {
    const [first, second] = takers;
    const drops = [];
    for (const line of FIELD_LINES) {
      for (const player of team.eleven[line]) {
        const next = inTurn([player === first ? second : first, spares[line]], team)[0];
        drops.push(asTaker(first) - asTaker(next));
      }
    }
    const red = costOf([asTaker(first) - asTaker(second)], minutes).mean;
    return { strength: asTaker(first), injury: costOf(drops, minutes).mean, red };
  }

  function profile(team, rules, tables) {
    const spares = United.match.byLine((line) => substitute(team, line, rules));
    const takers = inTurn(starters(team.eleven).slice(1), team);
    const bare = {
      effort: team.effort,
      lines: LINES.map((line) => lineOf(team, line, spares[line], rules, tables.minutes)),
      taker: takerOf(team, takers, spares, tables.minutes),
      takers: takers.map((player) => Math.max(0, asTaker(player))),
      keepers: [team.eleven.T[0], spares.T],
    };
    const spread = LINES.map((line) => team.points[line]);
    return withSpread(bare, spread);
  }

  // The profile with other points, which are given in the order of LINES.
  function withSpread(own, spread) {
    return { ...own, spread, strengths: own.lines.map((line, place) => line.strength + spread[place]) };
  }

  // The goals

  // IV.6, IV.7: gives each line one setback, as a risk and a loss, with the mean and variance of all.
  function contestant(own, side, bothEfforts, tables) {
    const injuries = tables.injuries[bothEfforts].expected;
    const reds = tables.cards[side][own.effort].reds;
    const setbacks = own.lines.map(({ injury, red }) => {
      const mean = injuries * injury.mean + reds * red.mean;
      const variance = injuries * injury.square + reds * red.square;
      const risk = Math.max(LEAST_RISK, Math.min(mean ** 2 / (mean ** 2 + variance + ALMOST_NEVER), MOST_RISK));
      return { risk, loss: mean / risk };
    });
    const taker = own.taker.strength - injuries * own.taker.injury - reds * own.taker.red;
    return { profile: own, injuries, reds, setbacks, taker };
  }

  const weightOf = (size, { risk }) => (size ? risk / MOST_RISK / 2 : 1 - risk / MOST_RISK);

  // How the setbacks of two lines change the lead of one over the other.
  function duel(lead, own, facing) {
    const found = { ahead: Math.max(0, lead), shift: 0, square: 0, unchanged: 0 };
    for (let i = 0; i < SIZES.length; i++) {
      for (let j = 0; j < SIZES.length; j++) {
        const change = Math.max(0, lead - SIZES[i] * own.loss + SIZES[j] * facing.loss) - found.ahead;
        const likely = weightOf(i, own) * weightOf(j, facing);
        found.shift += likely * change;
        found.square += likely * change * change;
        if (change === 0) found.unchanged += likely;
      }
    }
    return found;
  }

  // IV.3: the quarters of a chance as at kick-off, and in two cases with the mean and variance of all that can change.
  function quartersOf(own, other, tables) {
    const byDuel = [];
    let [atKickoff, shift, square, unchanged] = [0, 0, 0, 1];
    for (let place = 0; place < DUELS.length; place++) {
      const { line, facing } = DUELS[place];
      const lead = own.profile.strengths[line] - other.profile.strengths[facing];
      const found = duel(lead, own.setbacks[line], other.setbacks[facing]);
      const rate = tables.per_lead[place];
      atKickoff += rate * found.ahead;
      shift += rate * found.shift;
      square += rate ** 2 * (found.square - found.shift ** 2);
      unchanged *= found.unchanged;
      byDuel.push((rate * (found.ahead + found.shift)) / QUARTERS);
    }
    const changed = Math.max(1 - unchanged, ALMOST_NEVER);
    const mean = Math.max(0, atKickoff + shift / changed);
    const variance = Math.max(0, (square + shift ** 2) / changed - (shift / changed) ** 2);
    const down = Math.min(Math.sqrt(variance), mean) + ALMOST_NEVER;
    const up = variance / down;
    const fewer = (changed * up) / (up + down);
    return {
      byDuel,
      quarters: [atKickoff, Math.max(0, mean - down), mean + up],
      weights: [1 - changed, fewer, changed - fewer],
    };
  }

  // IV.8: the chances after the forwards and the midfielders have had their say.
  function afterTactics(rolled, own, other, tables) {
    const chances = rolled + tables.forwards[own.lines[3].heads];
    const lead = own.lines[2].heads - other.lines[2].heads;
    const change = Math.floor((chances * Math.abs(lead) * tables.midfield_percent + 50) / 100);
    return lead > 0 ? chances + change : Math.max(0, chances - change);
  }

  // IV.3: the mean over the dice `half` and `quarter`.
  function meanChances(quarters, own, other, tables) {
    const whole = Math.floor(quarters / QUARTERS);
    let chances = 0;
    for (let more = 0; more < tables.leftover.length; more++) {
      const likely = between(tables.leftover[more], quarters - QUARTERS * whole);
      chances += likely * afterTactics(whole + more, own, other, tables);
    }
    return chances;
  }

  // Three cases are those of `quartersOf`, against an unharmed keeper. In the fourth he has dropped out.
  function attack(own, other, tables) {
    const { byDuel, quarters, weights } = quartersOf(own, other, tables);
    const { risk, loss } = other.setbacks[0];
    const keeper = other.profile.strengths[0];
    const unblocked = tables.unblocked[other.profile.lines[1].heads];
    const cases = [];
    let [chances, goals] = [0, 0];

    // A fraction of a chance counts as a whole one, and all of them score that much less often.
    function addCase(count, weight, inGoal) {
      const tries = Math.max(1, Math.ceil(count - 1e-9));
      const scores = (unblocked * between(tables.shot, inGoal) * count) / tries;
      cases.push({ tries, scores, weight });
      goals += weight * tries * scores;
    }

    for (let place = 0; place < quarters.length; place++) {
      const count = meanChances(quarters[place], own.profile, other.profile, tables);
      chances += weights[place] * count;
      addCase(count, weights[place] * (1 - risk), keeper);
    }
    addCase(chances, risk, keeper - loss);
    const onTheLine = Math.max(0, keeper - risk * loss + (other.profile.keepers[0].penalties ?? 0));
    const scores = penaltyChance(own.taker - onTheLine, tables) / tables.award_die;
    const penalties = { tries: other.profile.effort, scores };
    const penaltyGoals = penalties.tries * scores;
    return { cases, penalties, byDuel, chances, penaltyGoals, goals: goals + penaltyGoals };
  }

  const logs = [Number.NEGATIVE_INFINITY];
  function logOf(whole) {
    while (logs.length <= whole) logs.push(Math.log(logs.length));
    return logs[whole];
  }

  // Adds the weighted chance of each number of successes. Logarithms keep many tries from underflowing.
  function addBinomial(counts, { tries, scores, weight }) {
    const chance = Math.max(ALMOST_NEVER, Math.min(scores, 1 - ALMOST_NEVER));
    const step = Math.log(chance / (1 - chance));
    let log = tries * Math.log1p(-chance);
    for (let count = 0; count <= tries && count < counts.length; count++) {
      counts[count] += weight * Math.exp(log);
      log += step + logOf(tries - count) - logOf(count + 1);
    }
  }

  // The chance of 0, 1, 2, … goals from play and from penalties together.
  function goalsOf({ cases, penalties }, width) {
    const goals = new Array(width).fill(0);
    for (const found of cases) addBinomial(goals, found);
    for (let die = 0; die < penalties.tries; die++) {
      for (let count = width - 1; count > 0; count--)
        goals[count] += penalties.scores * (goals[count - 1] - goals[count]);
      goals[0] *= 1 - penalties.scores;
    }
    return goals;
  }

  // The shoot-out (IV.10.3)

  // The mean strength of the takers, in their order, and of the keeper after the last minute.
  function atTheSpot({ profile: own, injuries, reds }, rules, tables) {
    const stays = Math.max(0, 1 - (injuries + reds) / SLOTS);
    // For one who has dropped out, the first who would have had no regular kick steps up.
    const regular = Math.min(tables.kicks, own.takers.length - 1);
    const mixed = (taker, turn) => (turn < regular ? stays * taker + (1 - stays) * own.takers[regular] : taker);
    const inGoal = (keeper) => Math.max(0, keeperStrength(keeper, own.spread[0], rules) + (keeper.penalties ?? 0));
    const [first, second] = own.keepers.map(inGoal);
    return { takers: own.takers.map(mixed), keeper: stays * first + (injuries / SLOTS) * second };
  }

  // Stopping once a club cannot be caught changes no winner, so every regular kick is counted.
  function winsShootout(own, other, tables) {
    const kick = (club, facing, turn) => penaltyChance(club.takers[turn % club.takers.length] - facing.keeper, tables);
    const regular = Math.min(tables.kicks, tables.most_kicks);
    const round = (turn) => {
      const [scores, concedes] = [kick(own, other, turn), kick(other, own, turn)];
      return { up: scores * (1 - concedes), down: concedes * (1 - scores) };
    };
    let leads = [1]; // from the lowest possible to the highest
    for (let turn = 0; turn < regular; turn++) {
      const { up, down } = round(turn);
      const before = [0, 0, ...leads, 0, 0];
      leads = before.slice(2).map((above, at) => before[at] * up + before[at + 1] * (1 - up - down) + above * down);
    }
    let won = leads.slice(regular + 1).reduce((total, chance) => total + chance, 0);
    let level = leads[regular];
    for (let turn = regular; turn < tables.most_kicks && level >= ALMOST_NEVER; turn++) {
      const { up, down } = round(turn);
      won += level * up;
      level *= 1 - up - down;
    }
    return won + level / 2;
  }

  // The odds of one profile against another. `side` is 0 for the club named first.
  function weigh(ownProfile, otherProfile, { side, knockout, rules, tables }) {
    const bothEfforts = ownProfile.effort + otherProfile.effort;
    const own = contestant(ownProfile, side, bothEfforts, tables);
    const other = contestant(otherProfile, 1 - side, bothEfforts, tables);
    const attacks = [attack(own, other, tables), attack(other, own, tables)];
    const most = Math.max(attacks[0].goals, attacks[1].goals);
    const width = Math.floor(most + 6 * Math.sqrt(most)) + 7;
    const [scored, conceded] = [goalsOf(attacks[0], width), goalsOf(attacks[1], width)];
    let [win, draw, fewer] = [0, 0, 0];
    for (let goals = 0; goals < width; goals++) {
      win += scored[goals] * fewer;
      draw += scored[goals] * conceded[goals];
      fewer += conceded[goals];
    }
    const shootout = knockout && winsShootout(atTheSpot(own, rules, tables), atTheSpot(other, rules, tables), tables);
    return { win, draw, loss: Math.max(0, 1 - win - draw), through: knockout ? win + draw * shootout : null, attacks };
  }

  return { DUELS, SLOTS, profile, withSpread, weigh };
})();
