// needs: rules-match.js
// needs: rules-odds-quick.js
// A club's match on one date: the opponents to choose from, and an order's odds and price against them.
// It draws nothing. `United.oddsData` is clubs/odds-data.js; `data` is the form's data for the date.
"use strict";

United.Matchup = (() => {
  const { LINES, FIELD_LINES, byLine, starters, formationOf, mayPlay, strengthIn, keeperAllowance } = United.match;
  const { DUELS, SLOTS, profile, weigh } = United.quick;
  const NO_POINTS = byLine(() => 0);

  const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
  const mean = (items, value) => total(items.map(value)) / items.length;
  const within = (number, most) => Math.max(0, Math.min(Math.floor(Number(number)) || 0, most));

  // Shares out whole points over V, M and S in these proportions; none if the shares are all 0.
  function sharedOut(points, shares) {
    const whole = total(shares) || 1;
    const upTo = (count) => Math.floor((2 * points * total(shares.slice(0, count)) + whole) / (2 * whole));
    return Object.fromEntries(FIELD_LINES.map((line, place) => [line, upTo(place + 1) - upTo(place)]));
  }

  // A squad on one date, from which teams are fielded by the form's own check (IV.2, IV.4, IV.5).
  class Squad {
    constructor(players, atHome, data) {
      this.data = { ...data, players, at_home: atHome };
      this.rules = data.rules;
      this.fit = players.filter((player) => !player.absence);
      this.homePoints = atHome ? data.rules.effort.home_points : 0;
    }

    field(order) {
      const trial = new United.Trial(this.data);
      United.fieldTeam(trial, order);
      const eleven = byLine((line) => trial.eleven[line]);
      const points = (line) => trial.strengths[line] - United.match.lineStrength(eleven, line, this.rules);
      return this.withEleven(eleven, {
        effort: within(order.effort, this.rules.effort.max),
        points: byLine((line) => Math.max(0, points(line))),
        bench: (order.bench ?? []).map(Number),
        takers: (order.penalties ?? []).map(Number),
      });
    }

    withEleven(eleven, team) {
      const playing = starters(eleven).map((player) => player.number);
      return { ...team, eleven, reserves: this.fit.filter((player) => !playing.includes(player.number)) };
    }

    // Takes always the strongest for whom a line still has room. Where the squad is short, the repair fills it up.
    strongest({ sizes }) {
      const options = [];
      for (const player of this.fit) {
        for (const line of LINES.filter((line) => mayPlay(player, line))) {
          const isForeign = Number(!player.positions.includes(line));
          options.push({ player, line, isForeign, strength: strengthIn(player, line, this.rules) });
        }
      }
      const [lineup, taken] = [byLine(() => []), new Set()];
      for (const { player, line } of options.sort((a, b) => b.strength - a.strength || a.isForeign - b.isForeign)) {
        if (taken.has(player) || lineup[line].length === sizes[line]) continue;
        lineup[line].push(player.number);
        taken.add(player);
      }
      return this.field({ lineup });
    }

    // The strongest eleven in a formation, or in the league's first if it has no such formation.
    inFormation(name) {
      const { formations } = this.data;
      return this.strongest(formations.find((formation) => formation.name === name) ?? formations[0]);
    }

    // What a team may spend: on all lines together, and on its keeper.
    limits(team) {
      const budget = this.data.effort_budgets[team.effort];
      const keeperMost = Math.min(budget, keeperAllowance(team.eleven.T[0], this.rules));
      return { budget: budget + this.homePoints, keeperMost };
    }

    // A habit is an order without its players, as in generator/odds/habits.py.
    byHabit(habit) {
      const team = { ...this.inFormation(habit.formation), effort: within(habit.effort, this.rules.effort.max) };
      const { budget, keeperMost } = this.limits(team);
      const keeper = Math.min(habit.keeper_points, keeperMost);
      const spent = sharedOut(budget - this.homePoints - keeper, habit.effort_shares);
      const atGround = sharedOut(this.homePoints, habit.home_shares);
      return { ...team, points: byLine((line) => (line === "T" ? keeper : spent[line] + atGround[line])) };
    }

    // Points beyond the limits are cut, those of the attack first.
    bySettings({ formation, effort, points = NO_POINTS }) {
      const team = { ...this.inFormation(formation), effort: within(effort, this.rules.effort.max), points: {} };
      const { budget, keeperMost } = this.limits(team);
      for (const line of LINES) {
        team.points[line] = within(
          points[line],
          line === "T" ? keeperMost : budget - total(Object.values(team.points)),
        );
      }
      return team;
    }
  }

  class Matchup {
    static sharedOut = sharedOut;

    constructor(data, known) {
      const date = known.dates[data.for];
      const { tables, squads, typical } = known.settings[date.settings];
      const pairing = date.pairings.find((clubs) => clubs.includes(data.club));
      const side = Math.max(0, pairing?.indexOf(data.club) ?? 0);
      const rivalId = pairing?.[1 - side];
      const hasSquad = Boolean(squads[rivalId]?.length);
      const absent = date.absent[rivalId] ?? [];
      const onDate = (player) => ({ ...player, absence: absent.includes(player.number) ? "absent" : "" });
      const orders = hasSquad ? known.clubs[rivalId].orders : [];

      this.data = data;
      this.venue = { side, knockout: date.knockout, rules: data.rules, tables };
      this.knockout = date.knockout;
      this.leavesTraces = date.traces;
      this.mayPropose = known.proposals;
      this.rival = { name: known.clubs[rivalId]?.name ?? null, known: hasSquad };
      this.rivalSquad = new Squad(hasSquad ? squads[rivalId].map(onDate) : typical, date.home_points && side > 0, data);
      this.rivalOrders = orders;
      this.habits = [...orders.map((order) => order.habit), ...tables.usual_habits].slice(
        0,
        tables.usual_habits.length,
      );
      this.ownHabits = orders.length;
      this.published = orders.map(({ when, habit }) => ({ when, formation: habit.formation, effort: habit.effort }));
      this.ownRecords = squads[data.club];
      this.booked = new Set(
        this.ownRecords.filter((player) => date.traces && player.booked).map(({ number }) => number),
      );
      this.profiles = new Map(); // of the opponents met so far
    }

    // The opponent

    // The teams that stand for an opponent, all equally likely.
    rivalTeams(opponent) {
      const squad = this.rivalSquad;
      const published = opponent?.kind === "published" && this.rivalOrders[opponent.index];
      if (published) {
        const atGround = sharedOut(squad.homePoints, published.habit.home_shares);
        return [squad.field({ ...published.order, home_points: atGround })];
      }
      if (opponent?.kind === "custom") return [squad.bySettings(opponent)];
      return this.habits.map((habit) => squad.byHabit(habit));
    }

    rivalProfiles(opponent) {
      const key = JSON.stringify(opponent ?? null);
      if (!this.profiles.has(key)) {
        const profiles = this.rivalTeams(opponent).map((team) => this.profileOf(team));
        this.profiles.set(key, profiles);
      }
      return this.profiles.get(key);
    }

    custom(opponent) {
      const [{ eleven, effort, points }] = this.rivalTeams(opponent);
      const formation = formationOf(eleven);
      const team = this.rivalSquad.bySettings({ formation, effort, points });
      return { kind: "custom", formation, effort, points: team.points, ...this.rivalSquad.limits(team) };
    }

    // The order

    // The manager's squad after the order's training, with what the odds need to know of each player.
    ownSquad(trial) {
      const places = this.ownRecords.map((record) => record.number);
      const players = trial.players.map((player) => ({ ...this.ownRecords[places.indexOf(player.number)], ...player }));
      players.sort((a, b) => places.indexOf(a.number) - places.indexOf(b.number));
      return new Squad(players, this.data.at_home, this.data);
    }

    profileOf(team) {
      return profile(team, this.venue.rules, this.venue.tables);
    }

    pointsOf({ win, draw, loss }) {
      const { points } = this.venue.tables;
      return win * points.win + draw * points.draw + loss * points.loss;
    }

    odds(trial, order, opponent) {
      return order.lineup ? this.oddsOf(this.ownSquad(trial).field(order), opponent) : null;
    }

    oddsOf(team, opponent) {
      const [own, rivals] = [this.profileOf(team), this.rivalProfiles(opponent)];
      const meetings = rivals.map((rival) => weigh(own, rival, this.venue));
      const [win, draw, loss] = ["win", "draw", "loss"].map((outcome) => mean(meetings, (odds) => odds[outcome]));
      const through = this.knockout ? mean(meetings, (odds) => odds.through) : null;
      const points = this.pointsOf({ win, draw, loss });
      const ofAttack = (club, value) => mean(meetings, (odds) => value(odds.attacks[club]));
      const ofBoth = (value) => [ofAttack(0, value), ofAttack(1, value)];
      const lines = DUELS.map(({ line, facing }, place) => ({
        line: LINES[line],
        against: LINES[facing],
        own: own.strengths[line],
        other: mean(rivals, (rival) => rival.strengths[facing]),
        chances: [ofAttack(0, ({ byDuel }) => byDuel[place]), ofAttack(1, ({ byDuel }) => byDuel.at(-1 - place))],
      }));
      return {
        win,
        draw,
        loss,
        through,
        points,
        worth: through ?? points,
        goals: ofBoth((attack) => attack.goals),
        chances: ofBoth((attack) => attack.chances),
        lines,
        extra: ofBoth((attack) => attack.chances - total(attack.byDuel)),
        keepers: [own.strengths[0], mean(rivals, (rival) => rival.strengths[0])],
        price: { ...this.priceOf(team, rivals), penaltyGoals: ofAttack(1, (attack) => attack.penaltyGoals) },
      };
    }

    // IV.6, IV.7, IV.10: what the effort costs. A card or an injury hits each starter about as often.
    priceOf(team, rivals) {
      const { side, tables } = this.venue;
      const { yellows, reds, any_red: anyRed } = tables.cards[side][team.effort];
      const hurt = rivals.map((rival) => tables.injuries[team.effort + rival.effort]);
      const injuries = mean(hurt, (row) => row.expected);
      const missed = { bans: 0, injuries: 0 };
      // A youth player plays one match only.
      for (const player of starters(team.eleven).filter((player) => this.leavesTraces && !player.youth)) {
        missed.bans += (reds * tables.red_ban + (player.booked ? yellows * tables.yellow_ban : 0)) / SLOTS;
        missed.injuries += (injuries * (player.injury_length ?? tables.injury_length)) / SLOTS;
      }
      const penalties = team.effort / tables.award_die;
      return { yellows, reds, anyRed, injuries, anyInjury: mean(hurt, (row) => row.any), penalties, missed };
    }

    improve(order, opponent) {
      return United.improve(this, order, opponent);
    }
  }

  return Matchup;
})();

// Null where there is nothing to weigh, or where the browser has kept the shared data of an older build.
United.matchupFor = (data, known = United.oddsData) => {
  const date = data.has_match && known?.dates[data.for];
  return date && known.settings[date.settings].squads[data.club] ? new United.Matchup(data, known) : null;
};
