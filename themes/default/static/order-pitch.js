// The eleven on a pitch. One tap picks a player or a gap, and the next swaps, moves or fills.
// The list's radio buttons hold the lineup, so the pitch keeps nothing but what is picked.
"use strict";

document.addEventListener("starting", ({ detail: form }) => {
  const { view } = form;
  const [pitch] = view.all("[data-pitch]");
  if (!pitch) return;
  const { LINES } = United;
  const OUT = ""; // the line of those who do not start
  const rows = new Map([...pitch.querySelectorAll("[data-line]")].map((row) => [row.dataset.line, row]));
  const radios = new Map(view.all("[data-place]").map((radio) => [radio.dataset.place + radio.value, radio]));
  const isCalm = matchMedia("(prefers-reduced-motion: reduce)");
  const buttons = new Map(); // by a place's key; they are kept, so that a tap redraws little
  let places = []; // each { key, line, player }; a gap has no player
  let picked;

  function element(tag, className, ...children) {
    const made = Object.assign(document.createElement(tag), { className });
    made.append(...children);
    return made;
  }

  const mayStand = ({ key }, line) => radios.get(key + line)?.disabled === false;

  function maySwap(one, other) {
    if (!one.player) return mayMove(other, one.line);
    if (!other.player) return mayMove(one, other.line);
    return one.line !== other.line && mayStand(one, other.line) && mayStand(other, one.line);
  }

  // A reserve joins only an eleven that is short of a player, and there is one goal.
  function mayMove(place, line) {
    if (!place.player || place.line === line || !mayStand(place, line)) return false;
    const starters = places.filter((other) => other.player && other.line !== OUT);
    const inGoal = starters.filter((other) => other.line === "T").length;
    if (line === "T") return inGoal === 0;
    return place.line !== OUT || starters.length - inGoal < form.page.outfielders;
  }

  // III.3
  function youthOf({ data, order }) {
    return Object.entries(data.youth).map(([number, lines]) => ({
      number: Number(number),
      name: order.names?.[number] ?? "",
      positions: lines.filter(Boolean),
      strength: data.rules.players.youth_strength,
      youth: true,
    }));
  }

  // The gaps are those that the repair (IV.2) would fill.
  function placesOf(current) {
    const { data, order, trial } = current;
    const players = [...trial.players.filter((player) => !player.absence), ...youthOf(current)];
    const lineOf = (player) => LINES.find((line) => order.lineup?.[line]?.includes(player.number)) ?? OUT;
    const found = players.map((player) => ({ key: String(player.number), line: lineOf(player), player }));
    for (const line of LINES) {
      const size = trial.eleven?.[line].length ?? data.formations[0].sizes[line];
      for (let index = order.lineup?.[line]?.length ?? 0; index < size; index++) {
        found.push({ key: `${line}${index}`, line });
      }
    }
    return found;
  }

  // A reserve shows what he would bring to the picked line. A star marks a line that is not his own.
  function strengthOf(place) {
    const { player } = place;
    const line = place.line || (picked && maySwap(picked, place) && picked.line);
    if (!line) return `${player.youth ? "" : player.positions.join("/")} ${player.strength}`;
    const strength = United.strengthIn(player, line, form.current().data.rules);
    return `${line} ${strength}${player.positions.includes(line) ? "" : "*"}`;
  }

  // His surname, unless a team-mate has the same.
  function shortName(player) {
    if (!player.name) return view.say("youth-short");
    const surname = (name) => name.split(" ").at(-1);
    const namesakes = places.filter((place) => surname(place.player?.name ?? "") === surname(player.name));
    const needsInitial = namesakes.length > 1 && player.name.includes(" ");
    return needsInitial ? `${[...player.name][0]}. ${surname(player.name)}` : surname(player.name);
  }

  function newButton({ key, player }) {
    const shirt = element("b", player ? "shirt" : "gap", player?.number ?? "+");
    const foreign = element("span", "unseen", view.say("out-of-position"));
    const booked = element("span", "booked", element("span", "unseen", view.say("booked")));
    const button = element("button", "player", shirt, element("span", "name"), element("small", ""), foreign, booked);
    button.type = "button";
    button.dataset.key = key;
    booked.dataset.booked = key;
    booked.hidden = true;
    return button;
  }

  // An unchanged text is left alone, which spares the browser its layout.
  function write(part, text) {
    if (part.textContent !== text) part.textContent = text;
  }

  function buttonFor(place) {
    const { key, player } = place;
    if (!buttons.has(key)) buttons.set(key, newButton(place));
    const button = buttons.get(key);
    const [, name, strength, foreign] = button.children;
    write(name, player ? shortName(player) : view.say("gap"));
    write(strength, player ? strengthOf(place) : "");
    foreign.hidden = !strength.textContent.endsWith("*");
    strength.classList.toggle("foreign", !foreign.hidden);
    button.title = player?.name ?? "";
    button.setAttribute("aria-pressed", place === picked);
    button.classList.toggle("offered", Boolean(picked) && maySwap(picked, place));
    return button;
  }

  const nameOf = (player) => player.name || view.say("youth", { n: player.number });

  function offerMove(button, line) {
    button.hidden = !picked || !mayMove(picked, line);
    if (button.hidden) return;
    const { player } = picked;
    const strength = line && United.strengthIn(player, line, form.current().data.rules);
    button.textContent = view.say(line ? "move-here" : "move-out", { player: shortName(player), line, strength });
  }

  function draw() {
    for (const [line, row] of rows) {
      const shirts = row.querySelector(".shirts");
      const wanted = places.filter((place) => place.line === line).map(buttonFor);
      for (const shirt of [...shirts.children]) if (!wanted.includes(shirt)) shirt.remove();
      for (const [at, shirt] of wanted.entries()) {
        if (shirts.children[at] !== shirt) shirts.insertBefore(shirt, shirts.children[at] ?? null);
      }
      offerMove(row.querySelector("[data-move]"), line);
    }
  }

  function pick(place) {
    picked = place;
    draw();
    view.show("pitch-status", place?.player ? view.say("picked", { player: nameOf(place.player) }) : "");
  }

  // Lets each shirt run from where it stood, so that the eye can follow.
  function animated(change) {
    if (isCalm.matches) return change();
    const shirts = [...pitch.querySelectorAll(".player")];
    const corner = (shirt) => [shirt.offsetLeft, shirt.offsetTop];
    const before = shirts.map(corner);
    change();
    const after = shirts.map(corner);
    shirts.forEach((shirt, index) => {
      const [across, down] = before[index].map((was, axis) => was - after[index][axis]);
      if (!shirt.isConnected || !(across || down)) return;
      shirt.animate(
        { transform: [`translate(${across}px, ${down}px)`, "none"] },
        { duration: 200, easing: "ease-out" },
      );
    });
  }

  // A named substitute who now starts leaves his place on the bench to the one who goes out.
  function benchAfter(newLines) {
    const moved = [...newLines.keys()];
    const comes = moved.find((place) => place.line === OUT)?.player.number;
    const goes = moved.find((place) => newLines.get(place) === OUT)?.player;
    const { bench = [] } = form.current().order;
    if (!bench.includes(comes)) return {};
    const successor = goes && !goes.youth && !bench.includes(goes.number) ? [goes.number] : [];
    return { bench: bench.flatMap((number) => (number === comes ? successor : number)) };
  }

  // Each move is a place and its player's new line.
  function apply(...moves) {
    const newLines = new Map(moves.filter(([place]) => place.player));
    const lineup = Object.fromEntries(LINES.map((line) => [line, []]));
    for (const place of places) {
      if (place.player) lineup[newLines.get(place) ?? place.line]?.push(place.player.number);
    }
    const said = [...newLines].map(([{ player }, line]) =>
      view.say(line ? "now-plays" : "now-out", { player: nameOf(player), line }),
    );
    animated(() => {
      form.fill({ lineup, ...benchAfter(newLines) });
      view.show("pitch-status", said.join(" "));
    });
    // What was tapped has moved or is gone, and with it the keyboard's place.
    const last = [...newLines.keys()].at(-1);
    buttons.get(last.key).focus({ preventScroll: true });
  }

  pitch.addEventListener("click", ({ target }) => {
    const place = places.find(({ key }) => key === target.closest(".player")?.dataset.key);
    const line = target.closest("[data-line]")?.dataset.line;
    if (picked && place && maySwap(picked, place)) apply([picked, place.line], [place, picked.line]);
    else if (picked && !place && line !== undefined && mayMove(picked, line)) apply([picked, line]);
    else pick(place === picked ? undefined : place);
  });
  pitch.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !picked) return;
    buttons.get(picked.key).focus();
    pick(undefined);
  });

  form.onChange((current) => {
    picked = undefined;
    places = current.data.has_match ? placesOf(current) : [];
    draw();
    view.show("star", pitch.querySelector(".foreign") ? `* ${view.say("out-of-position")}.` : "");
    const absent = current.trial.players.filter((player) => player.absence);
    const list = absent.map((player) => view.say(`dropped-${player.absence}`, { player: player.name })).join(", ");
    view.show("absent", list && view.say("absent", { list }));
  });

  // Last week's order is there to be changed, so the pitch comes into view with it.
  for (const button of view.all("[data-action=replay], [data-action=repeat]")) {
    const behavior = isCalm.matches ? "auto" : "smooth";
    const reveal = () => pitch.parentElement.scrollIntoView({ block: "nearest", behavior });
    button.addEventListener("click", () => requestAnimationFrame(reveal));
  }

  const [list] = view.all("[data-list]");
  const listKey = form.store.keyOf("list");
  list.open = Boolean(form.store.read(listKey));
  list.querySelector("summary").addEventListener("click", () => form.store.write(listKey, list.open ? null : true));
  pitch.hidden = false;
});
