// Shares or saves a picture of a report, a table or a player.
// It reads the values off the page, and paints the parts that generator/site/pictures/parts.py lays out.
"use strict";
(() => {
  const box = document.querySelector("[data-share]");
  const one = (selector, within = document) => within.querySelector(selector);
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const textOf = (element) => element?.textContent.replace(/[ \t\r\n]+/g, " ").trim() ?? "";
  // Without what is nested in it, such as small print.
  const ownText = (element) =>
    [...element.childNodes]
      .filter((node) => node.nodeType === Node.TEXT_NODE)
      .map(textOf)
      .join("");
  const styleOf = (element, name) => getComputedStyle(element).getPropertyValue(name).trim();
  // A canvas cannot be saved once it holds a picture from a file.
  const crestIn = (element) => (location.protocol === "file:" ? null : one("img.crest", element));

  // What each kind of page shows. A scene is its height and a list of [part, x, y, values].

  const season = () => textOf(one(".season-bar b"));
  const head = (title) => [
    "head",
    0,
    0,
    { title, league: one("[property='og:site_name']")?.content, season: season() },
  ];

  function match(layout) {
    const result = one(".scoreboard .result");
    const values = { score: ownText(result), shootout: textOf(one("small", result)), headline: textOf(one("h1")) };
    for (const [index, side] of all(".scoreboard .side").entries()) {
      const name = index ? "away" : "home";
      const goals = all(`.scoreboard .goals.${name} li`).map((goal) => textOf(goal).replaceAll(" ", "\u00a0"));
      values[name] = crestIn(side);
      values[`${name}_name`] = textOf(one(".club", side));
      values[`${name}_colour`] = styleOf(side, "--c");
      values[`${name}_trim`] = styleOf(side, "--d");
      values[`${name}_scorers`] = goals.join(", ");
    }
    const title = textOf(one(".page-head .kicker")).split(` · ${season()}`)[0];
    return { height: layout.height, placed: [head(title), ["match", 0, 0, values]] };
  }

  function table(layout) {
    const STEP = 68;
    const COLUMNS = ["played", "won", "drawn", "lost", "goals", "difference", "points"];
    const entry = textOf(one(".page-head .kicker")).slice(season().length);
    const placed = [head(textOf(one("h1")) + entry)];
    const rows = all(".main-table tr");
    for (const [index, row] of rows.entries()) {
      const [rank, club, ...figures] = row.cells;
      const values = Object.fromEntries(COLUMNS.map((column, place) => [column, textOf(figures[place])]));
      if (index) {
        const zone = Object.keys(layout.zones).find((name) => rank.classList.contains(name));
        Object.assign(values, {
          rank: ownText(rank),
          club: crestIn(club),
          name: textOf(club),
          zone: layout.zones[zone],
        });
      }
      placed.push(["table row", 0, layout.head + STEP * (index + 0.6), values]);
    }
    return { height: layout.head + STEP * (rows.length + 0.5), placed };
  }

  function player(layout) {
    const MOST_FACTS = 6;
    const hero = one(".hero");
    const club = crestIn(hero);
    const values = {
      club,
      plate: club && layout.paper,
      name: textOf(one("h1", hero)),
      club_name: textOf(one("h1 + p", hero)),
      number: textOf(one(".shirt", hero)),
      colour: styleOf(hero, "--c"),
      trim: styleOf(hero, "--d"),
      ink: styleOf(hero, "--on"),
    };
    const placed = [head(textOf(one(".kicker", hero))), ["player", 0, 0, values]];
    const facts = all(".facts > div").slice(0, MOST_FACTS);
    for (const [index, fact] of facts.entries()) {
      const figure = one("dd", fact);
      const shown = {
        label: textOf(one("dt", fact)).toUpperCase(),
        figure: ownText(figure),
        detail: textOf(one("small", figure)),
      };
      placed.push(["fact", (layout.width * (index + 0.5)) / facts.length, 0, shown]);
    }
    return { height: layout.height, placed };
  }

  // Painting.

  function wrapped(pen, words, width) {
    const lines = [];
    for (const word of words) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length && pen.measureText(longer).width <= width) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    return lines;
  }

  function cut(pen, line, width) {
    const kept = [...line];
    let shown = line;
    while (kept.length && pen.measureText(shown).width > width) {
      kept.pop();
      shown = `${kept.join("").trimEnd()}…`;
    }
    return shown;
  }

  function write(pen, layout, shape, text, x, y) {
    let lines;
    let size;
    for (const percent of layout.shrinking) {
      size = (shape.size * percent) / 100;
      pen.font = `${shape.bold ? 700 : 400} ${size}px ${styleOf(box, "--narrow") || "sans-serif"}`;
      lines = wrapped(pen, text.split(" "), shape.width);
      if (lines.length <= shape.lines && lines.every((line) => pen.measureText(line).width <= shape.width)) break;
    }
    if (lines.length > shape.lines) lines.push(lines.splice(shape.lines - 1).join(" "));
    pen.textAlign = shape.align;
    for (const [number, line] of lines.entries()) {
      const down = layout.baseline + layout.lineHeight * (number - (lines.length - 1) / 2);
      pen.fillText(cut(pen, line, shape.width), x, y + size * down);
    }
  }

  function paint(layout, { height, placed }) {
    const canvas = Object.assign(document.createElement("canvas"), { width: layout.width, height });
    const pen = canvas.getContext("2d");
    pen.fillStyle = layout.paper;
    pen.fillRect(0, 0, canvas.width, canvas.height);
    for (const [part, left, top, values] of placed) {
      for (const shape of layout.parts[part]) {
        const [x, y] = [left + shape.x, top + shape.y];
        const colour = shape.colour?.startsWith("#") ? shape.colour : values[shape.colour];
        pen.fillStyle = colour;
        pen.globalAlpha = shape.opacity ?? 1;
        if (shape.type === "box" && colour) {
          pen.fillRect(x, Math.round(y - shape.height / 2), shape.width, shape.height);
        } else if (shape.type === "crest" && values[shape.club]?.naturalWidth) {
          pen.drawImage(values[shape.club], x - shape.size / 2, y - shape.size / 2, shape.size, shape.size);
        } else if (shape.type === "text" && values[shape.text]) {
          write(pen, layout, shape, values[shape.text], x, y);
        }
      }
    }
    return new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
  }

  // Handing it over.

  function save(file) {
    Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name }).click();
  }

  async function share() {
    const layout = window.PICTURE_LAYOUT;
    const picture = await paint(layout, { match, table, player }[box.dataset.share](layout));
    const name =
      document.title
        .match(/[\p{L}\p{N}]+/gu)
        ?.join("-")
        .slice(0, 80) ?? box.dataset.share;
    const files = [new File([picture], `${name}.png`, { type: "image/png" })];
    if (!navigator.canShare?.({ files })) return save(files[0]);
    try {
      await navigator.share({ files, title: document.title });
    } catch (error) {
      if (error.name !== "AbortError") save(files[0]);
    }
  }

  window.sharePicture = share;
})();
