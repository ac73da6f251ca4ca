// needs: rules-match.js
// The lineup (IV.2) and the points (IV.1, IV.4, IV.5) of an order.
"use strict";

(() => {
  const { sum, label } = United;
  const { LINES, FIELD_LINES, byLine, mayPlay, lineStrength, bestIn } = United.match;
  const NEED_LINEUP = ["effort", "effort_points", "home_points", "penalties", "bench", "standing"];

  United.strengthIn = United.match.strengthIn;

  // III.3
  const youth = (trial, order, number, line) => ({ ...United.match.youth(number, line, trial.rules), name: order.names?.[number] ?? "" });

  function isShort(trial, line, kept) {
    const [lines, needed] = line === "T" ? [["T"], 1] : [FIELD_LINES, trial.data.outfielders];
    const fit = trial.players.filter((player) => !player.absence && mayPlay(player, line));
    return fit.length + lines.flatMap((each) => kept[each]).filter((player) => player.youth).length < needed;
  }

  function fault(trial, player, line, kept) {
    if (!player) return "unknown-in-lineup";
    if (Object.values(kept).flat().some((other) => other.number === player.number)) return "named-twice";
    if (player.youth) return isShort(trial, line, kept) ? "" : "youth-not-needed";
    if (player.absence) return player.absence;
    if (mayPlay(player, line)) return "";
    return player.keeper ? "keeper-in-field" : "outfielder-in-goal";
  }

  // Step 1.
  function strike(trial, order, written) {
    const kept = byLine(() => []);
    for (const line of LINES) {
      for (const number of written[line]) {
        const player = trial.isYouth(number) ? youth(trial, order, number, line) : trial.player(number);
        const code = fault(trial, player, line, kept);
        if (code) trial.notice("lineup", code, "IV.2", { player: trial.label(number), line });
        else kept[line].push(player);
      }
    }
    return kept;
  }

  // Step 2. The sort is stable, so the settings' order breaks the last tie.
  function chooseFormation(trial, kept, written) {
    const room = ({ sizes }) => sum(FIELD_LINES.map((line) => Math.min(kept[line].length, sizes[line])));
    const change = ({ sizes }) => sum(FIELD_LINES.map((line) => Math.abs(written[line].length - sizes[line])));
    return [...trial.data.formations].sort((a, b) => room(b) - room(a) || change(a) - change(b))[0];
  }

  // Step 3.
  function fill(trial, order, eleven, formation) {
    const isPlaying = (number) => Object.values(eleven).flat().some((player) => player.number === number);
    const best = (line, fits) => {
      const free = trial.players.filter((player) => !player.absence && !isPlaying(player.number) && fits(player));
      return bestIn(line, free, trial.rules);
    };
    const passes = [
      (line) => best(line, (player) => player.positions.includes(line)),
      (line) => best(line, (player) => mayPlay(player, line)),
      (line) => youth(trial, order, United.match.freeYouthNumber(eleven, trial.rules), line),
    ];
    for (const pick of passes) {
      for (const line of LINES) {
        for (let player; eleven[line].length < formation.sizes[line] && (player = pick(line)); ) {
          eleven[line].push(player);
          const args = { player: label(player), line, formation: formation.name };
          trial.notice("lineup", player.youth ? "youth-added" : "added", "IV.2", args);
        }
      }
    }
  }

  function repairLineup(trial, order) {
    const written = byLine((line) => order.lineup[line] ?? []);
    const eleven = strike(trial, order, written);
    const formation = chooseFormation(trial, eleven, written);
    for (const line of LINES) {
      for (const player of eleven[line].splice(formation.sizes[line])) {
        trial.notice("lineup", "no-room", "IV.2", { player: label(player), line, formation: formation.name });
      }
    }
    fill(trial, order, eleven, formation);
    return eleven;
  }

  function notNegative(trial, written = {}) {
    for (const line of LINES) if (written[line] < 0) trial.notice("points", "negative-points", "IV.1", { line });
    return byLine((line) => Math.max(0, written[line] ?? 0));
  }

  // From the strongest line first, from the keeper last.
  function holdBudget(trial, spread, budget, eleven, name, section) {
    let excess = sum(Object.values(spread)) - budget;
    if (excess < 0) trial.hint("points", `${name}-left`, section, { left: -excess });
    const ranked = [...FIELD_LINES].sort((a, b) => lineStrength(eleven, b, trial.rules) - lineStrength(eleven, a, trial.rules));
    for (const line of [...ranked, "T"]) {
      const struck = Math.min(excess, spread[line]);
      if (struck <= 0) continue;
      trial.notice("points", `${name}-excess`, section, { line, struck, budget });
      spread[line] -= struck;
      excess -= struck;
    }
    return spread;
  }

  function effortPoints(trial, order, eleven) {
    const written = order.effort ?? 0;
    const effort = Math.max(0, Math.min(written, trial.rules.effort.max));
    if (effort !== written) trial.notice("points", "effort-range", "IV.5", { written, effort });
    const spread = notNegative(trial, order.effort_points);
    const allowed = United.match.keeperAllowance(eleven.T[0], trial.rules);
    if (spread.T > allowed) {
      trial.notice("points", "keeper-points", "IV.5", { allowed });
      spread.T = allowed;
    }
    trial.keeperAllowance = allowed;
    return holdBudget(trial, spread, trial.data.effort_budgets[effort], eleven, "effort-points", "IV.5");
  }

  function homePoints(trial, order, eleven) {
    if (!trial.data.at_home) {
      if (Object.values(order.home_points ?? {}).some(Boolean)) trial.notice("points", "home-points-away", "IV.4");
      return byLine(() => 0);
    }
    const spread = notNegative(trial, order.home_points);
    if (spread.T) trial.notice("points", "home-points-keeper", "IV.4");
    return holdBudget(trial, { ...spread, T: 0 }, trial.rules.effort.home_points, eleven, "home-points", "IV.4");
  }

  function checkReserves(trial, order, eleven) {
    const starts = (number) => Object.values(eleven).flat().some((player) => player.number === number);
    for (const [key, section] of [["bench", "IV.6"], ["penalties", "IV.10"]]) {
      for (const [place, number] of (order[key] ?? []).entries()) {
        const player = trial.player(number);
        const args = { player: trial.label(number) };
        if (!player && !trial.isYouth(number)) trial.notice("reserves", "unknown-player", section, args);
        else if (player?.absence) trial.hint("reserves", "cannot-play", section, args);
        else if (order[key].indexOf(number) < place) trial.hint("reserves", "reserve-twice", section, args);
        else if (key === "bench" && starts(number)) trial.hint("reserves", "starter-on-bench", section, args);
        else if (key === "penalties" && !starts(number)) trial.hint("reserves", "taker-not-playing", section, args);
      }
    }
  }

  United.fieldTeam = (trial, order) => {
    if (!order.lineup) {
      trial.hint("lineup", order.end_standing ? "no-lineup-or-standing" : "no-lineup", "IV.1");
      for (const key of NEED_LINEUP.filter((each) => order[each])) trial.notice("lineup", "key-without-lineup", "IV.1", { key });
      return;
    }
    const eleven = repairLineup(trial, order);
    const points = [effortPoints(trial, order, eleven), homePoints(trial, order, eleven)];
    checkReserves(trial, order, eleven);
    trial.eleven = eleven;
    trial.strengths = byLine((line) => lineStrength(eleven, line, trial.rules) + sum(points.map((spread) => spread[line])));
    trial.strengths.T = United.match.keeperStrength(eleven.T[0], points[0].T, trial.rules);
  };
})();
