// Draws a forecast: warnings, the squad's picture and table, the eleven and the money. Text only ever becomes a text node.
"use strict";

// An element with these attributes and children. An attribute such as `onclick` is a listener.
United.element = (tag, attributes = {}, ...children) => {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
};

United.PlanView = class {
  constructor(data, market) {
    this.data = data;
    this.market = market;
    const whole = { minimumFractionDigits: 0, maximumFractionDigits: 0 };
    this.euros = new Intl.NumberFormat(market.language, { style: "currency", currency: "EUR", ...whole });
    this.hasContracts = data.rules.some((rules) => rules.contracts.enabled);
  }

  money(amount) {
    return this.euros.format(amount).replace("-", "−");
  }

  number(value, digits = {}) {
    return value.toLocaleString(this.market.language, digits).replace("-", "−");
  }

  say(code, args = {}) {
    const formats = {
      money: (amount) => this.money(amount),
      tp: (hundredths) => this.number(hundredths / this.market.one_tp),
      line: (line) => this.market.lines[line],
    };
    return this.market.wording[code].replace(/\{(\w+)(?::(\w+))?\}/g, (_, name, format) =>
      format ? formats[format](args[name]) : args[name],
    );
  }

  // Replaces what is in a place, unless it is the same or somebody is typing in it. A control keeps the focus.
  fill(place, ...children) {
    if (!place) return;
    const fresh = United.element("div", {}, children);
    const focused = place.contains(document.activeElement) ? document.activeElement : null;
    if (fresh.innerHTML === place.innerHTML || focused?.type === "text") return;
    place.replaceChildren(...fresh.childNodes);
    if (focused?.name) place.querySelector(`[name="${CSS.escape(focused.name)}"]`)?.focus();
  }

  draw(name, ...children) {
    this.fill(document.querySelector(`[data-draw="${name}"]`), children);
  }

  shortTitle(season) {
    return season.id.replace(/^0+(?=\d)/, "");
  }

  when(season, date) {
    return season.id === this.data.seasons[0].id && this.market.next ? date.title : `${date.title}, ${season.title}`;
  }

  strength(player) {
    return `${player.strength}${player.frozen ? "x" : ""}`;
  }

  rule(section) {
    const links = document.getElementById("plan-rules").content;
    return links.querySelector(`[data-section="${section}"] a`).cloneNode(true);
  }

  // `unplanned` is the forecast without the manager's plan.
  show(forecast, unplanned, players, hasTrainingPlan) {
    const { seasons } = forecast;
    this.showWarnings(seasons, hasTrainingPlan);
    this.showTable(seasons, players);
    this.showEleven(seasons, unplanned.seasons);
    const earned = seasons.map((season) => this.say("tp-season", { ...season, season: season.title }));
    this.list("earned", earned);
    if (this.market.has_money) this.showMoney(seasons);
  }

  showWarnings(seasons, hasTrainingPlan) {
    const { element } = United;
    const item = (kind, text, section) => element("li", { class: kind }, text, " ", this.rule(section));
    const items = [];
    for (const season of seasons.filter(({ isDeepInDebt }) => isDeepInDebt)) {
      const shed = [...season.spells.values()].filter(({ fate }) => fate === "shed").map(({ player }) => player.name);
      const args = { season: season.title, balance: season.closing, players: shed.join(", ") };
      items.push(item("warning", this.say(shed.length ? "debt-sheds" : "debt-bites", args), "V"));
    }
    const inHand = this.data.club.training_points;
    for (const { code, section, player, line, tp } of United.reminders(
      this.data,
      seasons[0],
      inHand,
      hasTrainingPlan,
    )) {
      items.push(item("hint", this.say(code, { player: player?.name, line, tp }), section));
    }
    this.draw("warnings", items);
  }

  // A player's row of the picture: a box for each season, and after the last why he has gone.
  boxes(seasons, id) {
    const { element } = United;
    const boxes = [];
    for (const [index, season] of seasons.entries()) {
      const spell = season.spells.get(id);
      const fate = seasons[index - 1]?.spells.get(id)?.fate;
      if (!spell && fate) {
        boxes.push(element("i", { class: `fate ${fate}` }, this.say(`fate-${fate}`)));
        break;
      }
      boxes.push(spell ? this.box(spell, season.rules) : element("span"));
    }
    return boxes;
  }

  box({ player, start, fate }, rules) {
    const { element } = United;
    const share = Math.min(100, (100 * player.strength) / rules.players.max_strength);
    const hasGone = fate && fate !== "frozen";
    const contract = this.hasContracts && (hasGone || United.squad.runsOut(player) ? "ends" : "runs");
    const gain = player.strength > start && element("sup", {}, `↑${player.strength - start}`);
    const kinds = ["box", contract, player.frozen && "frozen"].filter(Boolean).join(" ");
    return element("span", { class: kinds, style: `--share:${share}%` }, this.strength(player), gain, " ");
  }

  showTable(seasons, players) {
    const small = (text) => United.element("small", {}, text);
    const about = ({ player, start, fate }) => [
      United.element("b", {}, start !== player.strength && `${start} → `, this.strength(player)),
      small(`${this.say("age")} ${player.age}`),
      this.hasContracts && small(`${this.say("contract")} ${player.contract}`),
      this.market.has_money && small(this.money(player.wage)),
      fate && United.element("i", {}, this.say(`fate-${fate}`)),
    ];
    const rows = players.map(({ id, name, positions }) =>
      this.row([name, small(positions.join("/"))], seasons, ({ spells }) =>
        spells.has(id) ? about(spells.get(id)) : "–",
      ),
    );
    this.draw("table", rows);
  }

  // A row with a cell for each item. `contentOf` gives what is in it.
  row(label, items, contentOf, kind) {
    const { element } = United;
    const cells = items.map((item, index) => element("td", {}, contentOf(item, index)));
    return element("tr", { class: kind }, element("th", { scope: "row" }, label), cells);
  }

  // The head and the body of a table with a column for each season.
  bySeason(seasons, ...rows) {
    const { element } = United;
    const titles = [this.say("season"), ...seasons.map(this.shortTitle)];
    const heads = titles.map((title) => element("th", { scope: "col" }, title));
    return [element("thead", {}, element("tr", {}, heads)), element("tbody", {}, rows)];
  }

  list(name, texts) {
    const items = texts.map((text) => United.element("li", {}, text));
    this.draw(name, United.element("ul", { class: "notes" }, items));
  }

  marked(amount, text) {
    return United.element("span", { class: amount < 0 && "minus" }, text);
  }

  showEleven(seasons, unplanned) {
    const { element } = United;
    const strongest = (season) => United.strongestEleven(season.squad, season.rules);
    const elevens = seasons.map(strongest);
    const gains = unplanned.map((season, index) => elevens[index].total - strongest(season).total);
    const withGain = ({ total }, index) => {
      const gain = this.number(gains[index], { signDisplay: "always" });
      return [total, gains[index] !== 0 && element("sup", {}, this.marked(gains[index], gain))];
    };
    const totals = () => this.row(this.say("eleven"), elevens, withGain, "key");
    const lineRows = [...United.squad.LINES].reverse().map((line) => {
      const label = [element("i", { class: `swatch line-${line}` }), this.market.line_titles[line]];
      return this.row(label, elevens, ({ lines }) => lines[line]);
    });
    const formations = this.row(this.say("formation"), elevens, ({ formation }) => formation);
    this.draw("eleven", this.bySeason(seasons, lineRows, totals(), formations));
    this.showStacks(elevens);

    const oneDecimal = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
    const inMillions = ({ closing }) => this.marked(closing, this.number(closing / 1e6, oneDecimal));
    const balances = this.market.has_money && this.row(this.say("millions"), seasons, inMillions, "key");
    this.draw("bar", this.bySeason(seasons, totals(), balances));
  }

  showStacks(elevens) {
    const { element } = United;
    const highest = Math.max(1, ...elevens.map(({ total }) => total));
    const part = ([line, strength]) =>
      element("i", { class: `line-${line}`, style: `height:${(100 * strength) / highest}%` });
    const stacks = elevens.map(({ lines }) => element("div", {}, Object.entries(lines).map(part)));
    this.draw("stacks", stacks);
  }

  showMoney(seasons) {
    const asMoney = (sum) => (sum ? this.money(sum) : "–");
    const rows = [this.row(this.say("reason-opening"), seasons, ({ opening }) => this.money(opening))];
    for (const [inBreak, reason] of this.market.ledger) {
      const sums = seasons.map(({ payments }) => {
        const own = payments.filter((payment) => payment.inBreak === inBreak && payment.reason === reason);
        return own.reduce((sum, { amount }) => sum + amount, 0);
      });
      const when = inBreak && United.element("small", {}, this.say(`break-${inBreak}`));
      if (sums.some(Boolean)) rows.push(this.row([this.say(`reason-${reason}`), when], sums, asMoney));
    }
    rows.push(
      this.row(this.say("closing"), seasons, ({ closing }) => this.marked(closing, this.money(closing)), "key"),
    );
    this.draw("money", rows);
    this.showDue(seasons);
    this.showSpendable(seasons);
  }

  showDue(seasons) {
    const texts = [];
    for (const { date, reason, amount } of seasons[0].payments) {
      if (!["wages", "interest"].includes(reason)) continue;
      const when = this.when(seasons[0], date) + (date.day ? ` (${date.day})` : "");
      texts.push(this.say("due", { when, amount: -amount, reason: this.say(`reason-${reason}`) }));
    }
    const hasRule = seasons.some(({ rules }) => rules.account.debt_rule);
    if (hasRule && !seasons.some(({ isDeepInDebt }) => isDeepInDebt)) texts.push(this.say("debt-spares"));
    this.list("due", texts);
  }

  showSpendable(seasons) {
    const { element } = United;
    const { season, entry, most, safe } = United.spendable(seasons);
    const caution = this.say(season.rules.account.debt_rule ? "safe" : "safe-without-rule", { amount: safe });
    const limit = most === Infinity ? this.say("no-limit") : this.money(most);
    this.draw(
      "spendable",
      element("dt", {}, this.say("spendable", { when: this.when(season, entry.date) })),
      element("dd", {}, limit, safe < most && element("small", {}, caution)),
    );
    document.querySelector('[data-draw="spendable"]').hidden = false;
  }
};
