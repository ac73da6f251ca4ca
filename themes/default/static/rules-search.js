// Improve: looks for the formation, eleven and spread that do best at the order's own effort.
// It takes the steps of generator/odds/proposal.py, and counts this match alone.
"use strict";

United.improve = (() => {
  const { LINES, FIELD_LINES, byLine, starters, formationOf, mayPlay } = United.match;
  const { weigh, withSpread } = United.quick;
  const LEAST_GAIN = 0.005; // of a win; less is within the error of the odds
  const NOISE = 1e-9;
  const LEAPS = [1, 3]; // points moved at once. Chances are rounded, so single points can get stuck.
  const FINALISTS = 3;
  const MOST_EXCHANGES = 6;
  const RESERVE_KEYS = { penalties: "takers", bench: "bench" };

  const breathe = () => new Promise((resolve) => setTimeout(resolve));

  // Spreads, as lists in the order of LINES

  function* coarseSpreads({ budget, keeperMost }) {
    for (const keeper of new Set([0, keeperMost])) {
      for (let defence = 0; defence <= 3; defence++) {
        for (let midfield = 0; defence + midfield <= 3; midfield++) {
          const field = United.Matchup.sharedOut(budget - keeper, [defence, midfield, 3 - defence - midfield]);
          yield [keeper, ...Object.values(field)];
        }
      }
    }
  }

  function* nearSpreads(spread, { keeperMost }) {
    for (const leap of LEAPS) {
      for (const to of spread.keys()) {
        for (const off of spread.keys()) {
          const moved = [...spread];
          moved[to] += leap;
          moved[off] -= leap;
          if (to !== off && moved[off] >= 0 && moved[0] <= keeperMost) yield moved;
        }
      }
    }
  }

  // Elevens

  // Each eleven in which two starters have changed places, or a reserve plays for a starter.
  function* exchanges({ eleven, reserves }) {
    const inLine = (player, line) => (player.youth ? { ...player, positions: [line] } : player);
    const replaced = (line, out, player) => eleven[line].map((own) => (own === out ? inLine(player, line) : own));
    for (const [place, line] of FIELD_LINES.entries()) {
      for (const player of eleven[line]) {
        for (const reserve of reserves.filter((reserve) => mayPlay(reserve, line))) {
          yield { ...eleven, [line]: replaced(line, player, reserve) };
        }
        for (const later of FIELD_LINES.slice(place + 1)) {
          for (const other of eleven[later]) {
            yield { ...eleven, [line]: replaced(line, player, other), [later]: replaced(later, other, player) };
          }
        }
      }
    }
  }

  // A plan is { team, worth }.
  class Search {
    constructor(matchup, squad, opponent) {
      this.matchup = matchup;
      this.squad = squad;
      this.rivals = matchup.rivalProfiles(opponent);
      const { win, loss } = matchup.venue.tables.points;
      this.leastGain = LEAST_GAIN * (matchup.knockout ? 1 : Math.abs(win - loss));
      this.trifle = this.leastGain / 3; // no player changes his place for so little
    }

    // A shoot-out counts as a toss of a coin.
    worthOf(own) {
      const { matchup, rivals } = this;
      const venue = { ...matchup.venue, knockout: false };
      let worth = 0;
      for (const rival of rivals) {
        const odds = weigh(own, rival, venue);
        worth += matchup.knockout ? odds.win + odds.draw / 2 : matchup.pointsOf(odds);
      }
      return worth / rivals.length;
    }

    // Takes the best of `starts`, and then moves points while that helps.
    withBestSpread(team, starts) {
      const [own, limits] = [this.matchup.profileOf(team), this.squad.limits(team)];
      const tried = new Set();
      let best = { worth: Number.NEGATIVE_INFINITY };
      for (let spreads = starts; spreads; ) {
        const before = best;
        for (const spread of spreads) {
          if (tried.has(String(spread))) continue;
          tried.add(String(spread));
          const worth = this.worthOf(withSpread(own, spread));
          if (worth > best.worth + NOISE) best = { spread, worth };
        }
        spreads = best !== before && nearSpreads(best.spread, limits);
      }
      return { team: { ...team, points: byLine((line) => best.spread[LINES.indexOf(line)]) }, worth: best.worth };
    }

    async withBestExchanges(start) {
      let plan = start;
      for (let count = 0; count < MOST_EXCHANGES; count++) {
        let best = plan;
        for (const eleven of exchanges(plan.team)) {
          const team = this.squad.withEleven(eleven, plan.team);
          const worth = this.worthOf(this.matchup.profileOf(team));
          if (worth > best.worth + NOISE) best = { team, worth };
        }
        await breathe();
        if (best.worth <= plan.worth + this.trifle) break;
        plan = this.withBestSpread(best.team, [Object.values(best.team.points)]);
      }
      return plan;
    }

    // Without lists of takers and substitutes the rules pick the strongest.
    async best(own) {
      const teams = [own, ...this.squad.data.formations.map((formation) => this.squad.strongest(formation))];
      const plans = [];
      for (const start of teams) {
        const team = { ...start, effort: own.effort, bench: [], takers: [] };
        plans.push(this.withBestSpread(team, coarseSpreads(this.squad.limits(team))));
        await breathe();
      }
      let best;
      for (const finalist of plans.sort((a, b) => b.worth - a.worth).slice(0, FINALISTS)) {
        const plan = await this.withBestExchanges(finalist);
        if (!best || plan.worth > best.worth + NOISE) best = plan;
      }
      return best.team;
    }
  }

  // The order

  // Gives a team the manager's own takers and bench again, where they cost next to nothing.
  function withOwnLists(found, own, worthOf, trifle) {
    const playing = starters(found.eleven).map((player) => player.number);
    const wasPlaying = starters(own.eleven).map((player) => player.number);
    const lists = {
      takers: own.takers.filter((number) => playing.includes(number) || !wasPlaying.includes(number)),
      bench: own.bench.filter((number) => !playing.includes(number)),
    };
    const cleared = [];
    let team = found;
    for (const [key, name] of Object.entries(RESERVE_KEYS)) {
      const kept = { ...team, [name]: lists[name] };
      if (worthOf(kept) > worthOf(found) - trifle) team = kept;
      else cleared.push(key);
    }
    return { team, cleared };
  }

  // IV.4, IV.5: both kinds of point count alike, so home points go first.
  function orderOf(team, order, squad) {
    const [spent, atGround] = [{ ...team.points }, {}];
    let left = squad.homePoints;
    for (const line of FIELD_LINES) {
      atGround[line] = Math.min(spent[line], left);
      spent[line] -= atGround[line];
      left -= atGround[line];
    }
    const used = (points) => Object.fromEntries(Object.entries(points).filter(([, count]) => count));
    return {
      ...order,
      lineup: byLine((line) => team.eleven[line].map((player) => player.number)),
      effort: team.effort,
      effort_points: used(spent),
      home_points: used(atGround),
      penalties: team.takers,
      bench: team.bench,
    };
  }

  function changesOf(before, after) {
    const places = ({ eleven }) => LINES.flatMap((line) => eleven[line].map((player) => ({ player, line })));
    const lineIn = (team, { number }) => places(team).find(({ player }) => player.number === number)?.line;
    const formations = [formationOf(before.eleven), formationOf(after.eleven)];
    const stayers = places(after).map(({ player, line }) => ({ player, from: lineIn(before, player), to: line }));
    const points = LINES.map((line) => ({ line, from: before.points[line], to: after.points[line] }));
    return {
      formation: formations[0] === formations[1] ? null : formations,
      comes: places(after).filter(({ player }) => !lineIn(before, player)),
      goes: places(before).filter(({ player }) => !lineIn(after, player)),
      moves: stayers.filter(({ from, to }) => from && from !== to),
      points: points.filter(({ from, to }) => from !== to),
    };
  }

  return async (matchup, written, opponent) => {
    const { data } = matchup;
    const order = { ...written, lineup: written.lineup ?? data.suggestion };
    const trial = United.review(data, order);
    const squad = matchup.ownSquad(trial);
    const [search, own] = [new Search(matchup, squad, opponent), squad.field(order)];
    const worthOf = (team) => matchup.oddsOf(team, opponent).worth;
    const { team, cleared } = withOwnLists(await search.best(own), own, worthOf, search.trifle);
    const better = orderOf(team, order, squad);
    const [before, after] = [matchup.odds(trial, order, opponent), matchup.odds(trial, better, opponent)];
    const gain = after.worth - before.worth;
    if (gain <= search.leastGain) return null;
    return { order: better, before, after, gain, changes: { ...changesOf(own, team), cleared } };
  };
})();
