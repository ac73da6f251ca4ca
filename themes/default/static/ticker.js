// Replays the commentary that stands in the page: one match, or all at once with the table moving.
(() => {
  const SECONDS = 180;
  const STEP_MS = 250;
  const ticker = document.getElementById("ticker");
  const find = (selector) => ticker.querySelector(selector);
  const numbers = (text) => text.replace("−", "-").split(/[: ]/).map(Number);
  const [select, button] = [find("select"), find(".run")];
  const feed = find(".feed").appendChild(Object.assign(document.createElement("ol"), { className: "lines" }));
  const minutes = Number(ticker.dataset.minutes);
  const [win, draw, loss] = numbers(ticker.dataset.points);

  const matches = [...ticker.querySelectorAll(".pairing")].map((board) => {
    const section = document.getElementById(`match-${board.dataset.home}`);
    const lines = [...section.querySelectorAll("li")].map((item) => {
      const score = item.querySelector("b");
      return { item, at: Number(item.dataset.at), score: score && numbers(score.textContent) };
    });
    return { board, lines, clubs: [board.dataset.home, board.dataset.away], points: numbers(board.dataset.points), result: lines.at(-1).score };
  });
  const tables = [...ticker.querySelectorAll("tbody")].map((body) => ({
    body,
    rows: [...body.rows].map((row) => ({
      row,
      club: row.dataset.club,
      rank: row.cells[0].textContent,
      goals: numbers(row.cells[2].textContent),
      points: numbers(row.cells[3].textContent)[0],
    })),
  }));
  let waiting = [];
  let now = 0;
  let end = 0;
  let timer = 0;

  // The page has the table after the matchday. Each result is taken out, and the running score put in.
  function liveRow(after) {
    const match = matches.find((each) => each.clubs.includes(after.club));
    if (!match || match.isOver) return after;
    const own = match.clubs.indexOf(after.club);
    const [scored, conceded] = [match.score[own], match.score[1 - own]];
    const earned = now === 0 ? 0 : scored > conceded ? win : scored === conceded ? draw : loss;
    const goals = [after.goals[0] - match.result[own] + scored, after.goals[1] - match.result[1 - own] + conceded];
    return { ...after, goals, points: after.points - match.points[own] + earned };
  }

  function showTables() {
    const isOver = matches.every((match) => match.isOver);
    const merit = (a, b) => b.points - a.points || b.goals[0] - b.goals[1] - (a.goals[0] - a.goals[1]) || b.goals[0] - a.goals[0];
    for (const { body, rows } of tables) {
      // Level clubs go by their ids, since the final order would give the results away.
      const live = isOver ? rows : rows.map(liveRow).sort((a, b) => merit(a, b) || (a.club < b.club ? -1 : 1));
      live.forEach((each, place) => {
        each.row.cells[0].textContent = isOver ? each.rank : live.findIndex((other) => !merit(other, each)) + 1;
        each.row.cells[2].textContent = each.goals.join(":");
        each.row.cells[3].textContent = each.points;
        if (body.rows[place] !== each.row) body.insertBefore(each.row, body.rows[place]);
      });
    }
  }

  function showScore({ board, score, shootout }) {
    const kicks = shootout ? [" ", Object.assign(document.createElement("small"), { textContent: shootout })] : [];
    board.querySelector(".score").replaceChildren(score.join(":"), ...kicks);
  }

  function advance(to) {
    now = Math.min(to, end);
    const spoken = [];
    while (waiting.length && waiting[0].at <= now) {
      const { match, item, score } = waiting.shift();
      match.score = score || match.score;
      match.shootout = item.dataset.shootout ?? match.shootout;
      match.isOver = item.className === "is-end";
      // With many matches at once there is no time for every chance, nor to read out more than the scores.
      if (select.value || matches.length === 1 || !/is-(blocked|missed)/.test(item.className)) feed.prepend(item.cloneNode(true));
      if (select.value || score) spoken.push(item.textContent);
    }
    if (spoken.length) find("[role=status]").textContent = spoken.slice(-matches.length).join(" ");
    for (const match of matches) showScore(match);
    find(".clock").textContent = `${Math.min(Math.floor(now), minutes)}′`;
    find("progress").value = now / minutes;
    showTables();
    if (now === end) finish();
  }

  function finish() {
    stop("again");
    find(".more").hidden = false;
    if (window.united && (!select.value || matches.length === 1)) {
      const watched = new Set(united.get("watched")?.split(" ")).add(ticker.dataset.entry);
      united.set("watched", [...watched].join(" "));
    }
  }

  function stop(label) {
    clearInterval(timer);
    timer = 0;
    button.textContent = button.dataset[label];
  }

  function reset() {
    stop("start");
    const shown = matches.filter((match) => !select.value || match.clubs[0] === select.value);
    for (const match of matches) Object.assign(match, { score: [0, 0], shootout: "", isOver: false }).board.hidden = !shown.includes(match);
    for (const { body } of tables) body.parentNode.hidden = shown.length < matches.length;
    waiting = shown.flatMap((match) => match.lines.map((line) => ({ ...line, match }))).sort((a, b) => a.at - b.at);
    end = waiting.at(-1).at;
    feed.replaceChildren();
    find(".more").hidden = true;
    advance(0);
  }

  button.addEventListener("click", () => {
    if (timer) return stop("resume");
    if (now === end) reset();
    button.textContent = button.dataset.pause;
    // A shoot-out adds to the time, so that the pace does not give it away.
    timer = setInterval(() => advance(now + (minutes * STEP_MS) / (SECONDS * 1000)), STEP_MS);
  });
  find(".to-end").addEventListener("click", () => advance(end));
  select.addEventListener("change", reset);
  select.value = matches.find((match) => location.hash === `#match-${match.clubs[0]}`)?.clubs[0] ?? "";
  document.getElementById("commentary").hidden = true;
  ticker.hidden = false;
  reset();
})();
