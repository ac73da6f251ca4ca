// The orders that are about to be sent, in words and names, and the phone's share sheet.
"use strict";

document.addEventListener("starting", ({ detail: form }) => {
  const { view, page } = form;
  const lineName = (line) => page.lines.line[line];
  const money = (amount) => view.euros.format(amount);
  const entries = (group, word) => Object.entries(group).map(([key, value]) => word(key, value));

  // The terms that are given, each as its code words it.
  function terms(values) {
    const given = Object.entries(values).filter(([, value]) => value !== undefined && value !== "");
    return given.map(([code, value]) => view.say(`said-${code}`, { value }));
  }

  const withTerms = (head, values) => [head, terms(values).join("; ")].filter(Boolean).join(": ");

  // For each key, the function that gives its value as a text, or as several that get a line each.
  function wordingFor({ data, order }) {
    const people = United.people(data);
    function player(number, owner = "") {
      const name = people[owner + number]?.[1] ?? order.names?.[number];
      return name ? `${name}\u00a0(${number})` : view.say("youth", { n: number });
    }
    const players = (numbers = [], owner = "") => numbers.map((number) => player(number, owner)).join(", ");
    const spread = (points) => entries(points, (line, count) => `${lineName(line)}\u00a0${count}`).join(", ");
    const byPlayer = (word) => (group) => entries(group, (number, value) => `${player(number)}: ${word(value)}`);

    function deal({ with: partner, give, take = [], pay, receive, numbers = {} }) {
      const taken = take.map((number) =>
        [player(number, `${partner}/`), ...terms({ number: numbers[number] })].join(" → "),
      );
      return withTerms(data.partners.find((club) => club.id === partner).name, {
        give: players(give),
        take: taken.join(", "),
        pay: pay && money(pay),
        receive: receive && money(receive),
      });
    }

    function talent({ name, bribe, wishes, number }, index) {
      const head = view.say("talent", { number: index + 1 });
      return withTerms(head, { name, bribe: bribe && money(bribe), wishes: wishes?.map(lineName).join(", "), number });
    }

    const bid = ({ lot, amount, contract, number }) =>
      withTerms(people[`lot/${lot}`][1], { bid: money(amount), seasons: contract, number });

    return {
      players,
      effort_points: spread,
      home_points: spread,
      learn: byPlayer(lineName),
      names: byPlayer(String),
      contracts: byPlayer((seasons) => terms({ seasons })),
      numbers: byPlayer((number) => terms({ number })),
      deals: (deals) => deals.map(deal),
      bids: (bids) => bids.map(bid),
      max_spend: money,
      talents: (talents) => talents.map(talent),
      squad: (squad) => squad.map(({ name, position, strength }) => `${name}, ${position}\u00a0${strength}`),
    };
  }

  // Each as a label and its texts. A key without a wording of its own is still shown.
  function rowsOf(written) {
    const wording = wordingFor(written);
    const { lineup, ...others } = written.order;
    const rows = [];
    if (lineup) {
      rows.push([page.key_labels.lineup, United.FIELD_LINES.map((line) => lineup[line]?.length ?? 0).join("-")]);
      for (const line of United.LINES) rows.push([lineName(line), wording.players(lineup[line]) || "–"]);
    }
    // An effort of 0 is not written, and is worth a look all the same.
    for (const [key, value] of Object.entries(lineup ? { effort: 0, ...others } : others)) {
      const word = wording[key] ?? (page.player_keys[key] === "list" ? wording.players : String);
      rows.push([page.key_labels[key], value === true ? view.say("said-yes") : word(value)]);
    }
    return rows;
  }

  const element = (tag, textContent = "") => Object.assign(document.createElement(tag), { textContent });

  function inWords(written) {
    const list = element("dl");
    for (const [label, texts] of rowsOf(written)) {
      list.append(element("dt", label), ...[texts].flat().map((text) => element("dd", text)));
    }
    return [element("h3", written.data.title), list.children.length ? list : element("p", view.say("said-nothing"))];
  }

  form.onChange((_current, sent) => {
    for (const summary of view.all("[data-summary]")) summary.replaceChildren(...sent.flatMap(inWords));
  });

  async function share({ share: field, reports }) {
    try {
      await navigator.share({ text: document.getElementById(field).value });
      form.remember();
      view.show(reports, view.say("shared"));
    } catch (error) {
      if (error.name !== "AbortError") view.show(reports, view.say("not-shared"), true);
    }
  }

  for (const button of view.all("[data-share]")) {
    button.hidden = !navigator.share;
    button.addEventListener("click", () => share(button.dataset));
  }

  // The buttons that send stay just above the bar, whose height depends on the date and the screen.
  const [bar] = view.all(".order-bar");
  const noteHeight = () => document.documentElement.style.setProperty("--order-bar", `${bar.offsetHeight}px`);
  new ResizeObserver(noteHeight).observe(bar);
});
