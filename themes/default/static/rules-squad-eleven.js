// needs: rules-match.js
// The strongest eleven that a squad can field in any legal formation (III.1.3, IV.2).
"use strict";

(() => {
  const { LINES, strengthIn } = United.match;
  const { isKeeper } = United.squad;

  // VI: with what his abilities add in each line.
  function withLineBonus(player, rules) {
    const bonus = { T: 0, V: 0, M: 0, S: 0 };
    for (const key of player.abilities) {
      for (const [line, points] of Object.entries(rules.abilities[key]?.strength ?? {})) bonus[line] += points;
    }
    return { ...player, line_bonus: bonus };
  }

  // For each number of players in V, M and S, such as "4,2,0", the best way to pick them: { counts, lines, total }.
  function bestPicks(outfielders, most, rules) {
    const best = new Map([["0,0,0", { counts: [0, 0, 0], lines: [0, 0, 0], total: 0 }]]);
    for (const player of outfielders) {
      const strengths = LINES.slice(1).map((line) => strengthIn(player, line, rules));
      for (const pick of [...best.values()]) {
        for (const [index, strength] of strengths.entries()) {
          if (pick.counts[index] === most[index]) continue;
          const add = (values, amount) => values.map((value, place) => (place === index ? value + amount : value));
          const counts = add(pick.counts, 1);
          const total = pick.total + strength;
          if (best.get(String(counts))?.total >= total) continue;
          best.set(String(counts), { counts, lines: add(pick.lines, strength), total });
        }
      }
    }
    return [...best.values()];
  }

  // Gives { formation, lines, total }. Youth players fill only what the squad cannot (III.3).
  United.strongestEleven = (squad, rules) => {
    const players = squad.map((player) => withLineBonus(player, rules));
    const youth = rules.players.youth_strength;
    const keepers = players.filter(isKeeper).map((player) => strengthIn(player, "T", rules));
    const keeper = keepers.length ? Math.max(...keepers) : youth;
    const outfielders = players.filter((player) => !isKeeper(player));
    const formations = rules.formations.map((name) => name.split("-").map(Number));
    const most = [0, 1, 2].map((index) => Math.max(...formations.map((sizes) => sizes[index])));
    const picks = bestPicks(outfielders, most, rules);
    let best;
    for (const sizes of formations) {
      const fielded = Math.min(outfielders.length, sizes[0] + sizes[1] + sizes[2]);
      for (const { counts, lines } of picks) {
        if (counts[0] + counts[1] + counts[2] !== fielded || counts.some((count, index) => count > sizes[index]))
          continue;
        const [V, M, S] = lines.map((strength, index) => strength + youth * (sizes[index] - counts[index]));
        const total = keeper + V + M + S;
        if (!best || total > best.total) best = { formation: sizes.join("-"), lines: { T: keeper, V, M, S }, total };
      }
    }
    return best;
  };
})();
