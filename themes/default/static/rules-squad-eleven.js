// needs: rules-match.js
// The strongest eleven that a squad can field in any legal formation (III.1.3, IV.2).
"use strict";

(() => {
  const { FIELD_LINES, strengthIn } = United.match;
  const { isKeeper } = United.squad;

  // VI: with what his abilities add in each line.
  function withLineBonus(player, rules) {
    const bonus = { T: 0, V: 0, M: 0, S: 0 };
    for (const key of player.abilities) {
      for (const [line, points] of Object.entries(rules.abilities[key]?.strength ?? {})) bonus[line] += points;
    }
    return { ...player, line_bonus: bonus };
  }

  // For each number of players in V, M and S, the best way to pick them: { counts, lines, total }.
  function bestPicks(outfielders, most, rules) {
    const digits = [1, 16, 256]; // a pick's key has one for each of its counts
    const best = new Map([[0, { key: 0, counts: [0, 0, 0], lines: [0, 0, 0], total: 0 }]]);
    const added = (values, index, amount) => values.map((value, place) => (place === index ? value + amount : value));
    for (const player of outfielders) {
      const strengths = FIELD_LINES.map((line) => strengthIn(player, line, rules));
      for (const pick of [...best.values()]) {
        for (let index = 0; index < strengths.length; index += 1) {
          const key = pick.key + digits[index];
          const total = pick.total + strengths[index];
          if (pick.counts[index] === most[index] || best.get(key)?.total >= total) continue;
          const counts = added(pick.counts, index, 1);
          best.set(key, { key, counts, lines: added(pick.lines, index, strengths[index]), total });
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
    const outfielders = players.filter((player) => !isKeeper(player)).sort((a, b) => b.strength - a.strength);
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
