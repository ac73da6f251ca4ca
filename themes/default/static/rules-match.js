// What a player and an eleven are worth in a match (III.1.3, IV), for the order's check and for the coach.
// A player is { number, positions, strength, keeper, ceiling, line_bonus }; an eleven has players by line.
"use strict";
window.United ??= {};

United.match = (() => {
  const LINES = ["T", "V", "M", "S"];
  const byLine = (make) => Object.fromEntries(LINES.map((line) => [line, make(line)]));
  const starters = (eleven) => [...eleven.T, ...eleven.V, ...eleven.M, ...eleven.S];
  const formationOf = (eleven) => `${eleven.V.length}-${eleven.M.length}-${eleven.S.length}`;
  const mayPlay = (player, line) => player.keeper === (line === "T");

  // III.1.3, VI
  function strengthIn(player, line, rules) {
    const loss = player.positions.includes(line) ? 0 : rules.players.foreign_line_loss;
    return Math.max(0, Math.max(0, player.strength - loss) + (player.line_bonus?.[line] ?? 0));
  }

  function lineStrength(eleven, line, rules) {
    let total = 0;
    for (const player of eleven[line]) total += strengthIn(player, line, rules);
    return total;
  }

  // IV.3, IV.5, VI: his points take no keeper above the usual limit, and nothing takes him above his ceiling.
  function keeperStrength(keeper, points, rules) {
    const own = strengthIn(keeper, "T", rules);
    const usual = rules.players.max_strength;
    return Math.min(Math.max(own, Math.min(own + points, usual)), Math.max(keeper.ceiling ?? 0, usual));
  }

  // IV.5: the effort points that the starting keeper may have.
  function keeperAllowance(keeper, rules) {
    const room = rules.players.max_strength - strengthIn(keeper, "T", rules);
    return Math.max(0, Math.min(rules.effort.keeper_points, room));
  }

  // IV.2, IV.6: the strongest in that line; a lower shirt number breaks a tie.
  function bestIn(line, players, rules) {
    const strength = (player) => strengthIn(player, line, rules);
    return [...players].sort((a, b) => strength(b) - strength(a) || a.number - b.number)[0];
  }

  // III.3
  function youth(number, line, rules) {
    return { number, positions: [line], strength: rules.players.youth_strength, keeper: line === "T", youth: true };
  }

  function freeYouthNumber(eleven, rules) {
    const used = starters(eleven).map((player) => player.number);
    let number = rules.players.first_youth_number;
    while (used.includes(number)) number += 1;
    return number;
  }

  // IV.6: the first on the bench with that position, else the best in the line, else a youth player.
  function substitute(team, line, rules) {
    const free = team.reserves.filter((player) => mayPlay(player, line));
    for (const number of team.bench) {
      const listed = free.find((player) => player.number === number);
      if (listed?.positions.includes(line)) return listed;
    }
    return bestIn(line, free, rules) ?? youth(freeYouthNumber(team.eleven, rules), line, rules);
  }

  return {
    LINES,
    FIELD_LINES: LINES.slice(1),
    byLine,
    starters,
    formationOf,
    mayPlay,
    strengthIn,
    lineStrength,
    keeperStrength,
    keeperAllowance,
    bestIn,
    youth,
    freeYouthNumber,
    substitute,
  };
})();
