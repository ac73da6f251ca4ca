// The planner's controls: each player's row with what can be tried with him, the talents, and the plan in words.
"use strict";

(() => {
  const { element, squad } = United;
  const MARKETS = ["preseason", "winter"];
  const range = (first, last) => Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);

  // Reads whole euros, with or without marks between the thousands. Anything else is undefined.
  function sumIn(text, most) {
    const digits = text.replace("€", "").trim();
    const amount = Number(digits.replace(/\D/g, ""));
    return /^(?:\d*|[1-9]\d{0,2}([.,'’\s])\d{3}(?:\1\d{3})*)$/.test(digits) && amount <= most ? amount : undefined;
  }

  // A control that is drawn the same again stays in place, so its listener looks up its wish anew.
  United.PlanControls = class {
    constructor(view, plan, changed) {
      this.view = view;
      this.plan = plan;
      this.changed = changed;
      this.rows = new Map(); // by player
    }

    say(code, args) {
      return this.view.say(code, args);
    }

    show(forecast, players) {
      this.forecast = forecast;
      this.players = players;
      const heads = forecast.seasons.map((season) => element("span", {}, this.view.shortTitle(season)));
      this.view.draw("seasons", element("span", {}, this.say("season")), heads);
      this.showRows();
      this.showTalents();
      this.showTrainingPlan();
      this.showWishes();
    }

    // Building blocks

    // `choices` are pairs of a value and its words. A chosen value that is not among them is added.
    select(name, choices, chosen, set, label) {
      const all = choices.some(([value]) => value === chosen) ? choices : [...choices, [chosen, String(chosen)]];
      const options = all.map(([value, words]) => element("option", { value, selected: value === chosen }, words));
      const onchange = ({ target }) => this.changed(() => set(all[target.selectedIndex][0]));
      return element("select", { name, onchange, "aria-label": label }, options);
    }

    amount(name, value, set) {
      const input = element("input", { name, inputmode: "numeric", autocomplete: "off" });
      input.defaultValue = this.view.number(value);
      this.readsMoney(input, set);
      return input;
    }

    // What is no sum is marked and explained, and changes nothing.
    readsMoney(input, set) {
      const complaint = element("small", { class: "minus", role: "status" });
      input.addEventListener("input", () => {
        const amount = sumIn(input.value, this.view.market.most_money);
        input.setAttribute("aria-invalid", amount === undefined);
        complaint.textContent = amount === undefined ? this.say("not-money", { value: input.value }) : "";
        input.after(complaint);
        if (amount !== undefined) this.changed(() => set(amount));
      });
    }

    field(label, control) {
      return element("label", {}, element("span", {}, label), control);
    }

    tick(name, label, checked, set) {
      const onchange = ({ target }) => this.changed(() => set(target.checked));
      return element(
        "label",
        { class: "plan-tick" },
        element("input", { type: "checkbox", name, checked, onchange }),
        label,
      );
    }

    button(name, words, label, change) {
      const onclick = () => this.changed(change);
      return element("button", { type: "button", class: "plain", name, "aria-label": label, onclick }, words);
    }

    length(seasons) {
      return seasons === 1 ? this.say("one-season") : this.say("seasons", { count: seasons });
    }

    lengths({ contracts }) {
      return range(contracts.shortest, contracts.longest).map((seasons) => [seasons, this.length(seasons)]);
    }

    // Why a wish does not come true, if it does not.
    failure(wish) {
      const fault = this.forecast.faults.get(wish);
      return fault && element("small", { class: "minus" }, this.say("fails", { cause: this.say(`fault-${fault}`) }));
    }

    // The preseasons and winters to come.
    markets() {
      return this.forecast.seasons.flatMap((season) =>
        season.entries.filter(({ date }) => MARKETS.includes(date.id)).map((entry) => ({ season, entry })),
      );
    }

    // A player's row

    showRows() {
      const list = document.getElementById("players");
      const rows = this.players.map((player) => this.row(player));
      if (rows.length !== list.children.length || rows.some((row, index) => row !== list.children[index])) {
        const focused = document.activeElement;
        for (const row of [...list.children]) if (!rows.includes(row)) row.remove();
        for (const [index, row] of rows.entries()) {
          if (list.children[index] !== row) list.insertBefore(row, list.children[index] ?? null);
        }
        if (focused !== document.activeElement) focused.focus();
      }
    }

    showRow(id) {
      const player = this.players.find((other) => other.id === id);
      if (player) this.row(player);
    }

    // His row is made once and then kept up to date, so that it stays open. Its controls are drawn while it is.
    row(player) {
      if (!this.rows.has(player.id)) {
        const parts = [
          element("summary"),
          element("div", { class: "editor" }, element("div"), element("div"), element("div")),
        ];
        const ontoggle = () => this.showRow(player.id);
        this.rows.set(player.id, element("details", { "data-player": player.id, ontoggle }, parts));
      }
      const row = this.rows.get(player.id);
      const [summary, editor] = row.children;
      const isOwn = this.view.data.players.some(({ id }) => id === player.id);
      const about = `${player.positions.join("/")} · ${this.say("age")} ${player.age}`;
      const name = element("span", { class: "who" }, player.name, " ", element("small", {}, about), " ");
      row.classList.toggle("new", !isOwn);
      row.dataset.line = player.positions[0];
      this.view.fill(summary, name, this.view.boxes(this.forecast.seasons, player.id));
      if (row.open) {
        const [arrival, seasons, departure] = editor.children;
        this.view.fill(arrival, isOwn ? "" : (this.purchase(player) ?? this.talent(player)));
        this.view.fill(seasons, this.failures(player), this.seasons(player), this.ticks(player));
        this.view.fill(departure, this.sale(player));
      }
      return row;
    }

    // Opens a player's row and takes the reader there.
    open(id) {
      const row = this.rows.get(id);
      row.open = true;
      this.showRow(id);
      row.firstChild.focus({ preventScroll: true });
      row.scrollIntoView();
    }

    failures({ id }) {
      const failing = this.plan.wishes.filter((wish) => wish.player === id && this.forecast.faults.has(wish));
      const current = failing.filter((wish) => this.forecast.faults.get(wish) !== "past");
      return current.map((wish) => element("p", {}, this.wishWords(wish), this.failure(wish)));
    }

    seasons(player) {
      const seasons = this.forecast.seasons.filter(({ spells }) => spells.has(player.id));
      const titles = [this.say("season"), this.say("train-to"), this.view.hasContracts && this.say("afterwards")];
      const head = element(
        "tr",
        {},
        titles.map((title) => title && element("th", { scope: "col" }, title)),
      );
      const rows = seasons.map((season) => {
        const spell = season.spells.get(player.id);
        const wage = this.view.market.has_money && element("small", {}, this.view.money(spell.player.wage));
        const cells = [this.training(player, season, spell)];
        if (this.view.hasContracts) cells.push(this.contract(player, season, spell));
        return this.view.row([season.title, wage], cells, (cell) => cell);
      });
      return rows.length > 0 && element("table", {}, element("thead", {}, head), element("tbody", {}, rows));
    }

    training({ id, name, received }, season, { player, start }) {
      const key = { kind: "train", season: season.id, player: id };
      const { rules } = season;
      const left = rules.training.season_limit - (season === this.forecast.seasons[0] ? received : 0);
      const cost = squad.stepCost(player, "", rules);
      const highest = Math.min(squad.ceilingOf(player, rules), cost ? start + Math.floor(left / cost) : Infinity);
      const strengths = player.frozen ? [] : range(start + 1, highest);
      const chosen = this.plan.find(key)?.strength ?? "";
      if (!strengths.length && !chosen) return "–";
      const choices = [["", "–"], ...strengths.map((strength) => [strength, strength])];
      const set = (strength) => this.plan.set(key, strength && { strength, name });
      return this.select(`train.${season.id}`, choices, chosen, set, `${this.say("train-to")}, ${season.title}`);
    }

    contract({ id, name }, season, { mayExtend }) {
      const key = { kind: "contract", season: season.id, player: id };
      const chosen = this.plan.find(key)?.length ?? "";
      if (!mayExtend && !chosen) return "–";
      const usual = season.rules.contracts.automatic ? this.say("automatically") : "–";
      const choices = [["", usual], ...this.lengths(season.rules), ["release", this.say("release")]];
      const set = (length) => this.plan.set(key, length && { length, name });
      return this.select(`contract.${season.id}`, choices, chosen, set, `${this.say("afterwards")}, ${season.title}`);
    }

    ticks(player) {
      const { id, name } = player;
      const { plan } = this;
      const season = this.forecast.seasons.find(({ spells }) => spells.has(id));
      if (!season || player.frozen) return [];
      const learning = squad.learnableLines(player, season.rules).map((line) => {
        const key = { kind: "learn", season: season.id, player: id, line };
        const set = (isOn) => plan.set(key, isOn && { name });
        return this.tick(`learn.${line}`, this.say("learn", { line }), Boolean(plan.find(key)), set);
      });
      const setTrainee = (isOn) => {
        const others = plan.trainees.filter((other) => other !== id);
        plan.setTrainingPlan(isOn ? [...others, id] : others);
      };
      return [this.tick("trainee", this.say("on-plan"), plan.trainees.includes(id), setTrainee), learning];
    }

    // Transfers

    marketChoices() {
      return this.markets().map(({ season, entry }) => [entry.id, `${entry.date.title}, ${season.title}`]);
    }

    // The terms with which a transfer starts: at his value.
    terms({ season, entry }, player) {
      const price = Math.max(squad.value(player, entry.rules), squad.lowestBid(player, entry.rules));
      return { season: season.id, entry: entry.date.id, price, name: player.name };
    }

    // Adds the purchase of one of the market's players at the next chance, if there is any.
    tryPlayer(player) {
      const key = { kind: "buy", player: player.id };
      const old = this.plan.find(key);
      if (old && this.forecast.faults.get(old) !== "past") return;
      const next = this.markets().find(({ entry }) => entry.rules.auction.enabled || entry.rules.deals.enabled);
      if (!next) return;
      const { rules } = next.entry;
      const way = player.lot || !player.club || !rules.deals.enabled ? "auction" : "deal";
      this.plan.set(key, { ...this.terms(next, player), way, length: rules.contracts.shortest });
    }

    purchase(player) {
      const key = { kind: "buy", player: player.id };
      const wish = this.plan.find(key);
      if (!wish) return undefined;
      const set = (values) => this.plan.set(key, values);
      const { entry } = this.markets().find((market) => market.entry.id === `${wish.season}/${wish.entry}`);
      const listed = this.view.market.players.find(({ id }) => id === player.id);
      const ways = [entry.rules.auction.enabled && "auction", entry.rules.deals.enabled && listed.club && "deal"];
      const wayChoices = ways.filter(Boolean).map((way) => [way, this.say(way)]);
      const setDate = (id) => set({ season: id.split("/")[0], entry: id.split("/")[1] });
      const lengths = this.lengths(entry.rules);
      return [
        this.about(listed, wish, entry),
        element(
          "div",
          { class: "plan-fields" },
          this.field(this.say("buy"), this.select("buy.when", this.marketChoices(), entry.id, setDate)),
          this.field(
            this.say("way"),
            this.select("buy.way", wayChoices, wish.way, (way) => set({ way })),
          ),
          this.field(
            this.say("price"),
            this.amount("buy.price", wish.price, (price) => set({ price })),
          ),
          wish.way === "auction" &&
            this.field(
              this.say("contract"),
              this.select("buy.length", lengths, wish.length, (length) => set({ length })),
            ),
          this.button("buy.remove", this.say("remove"), undefined, () => this.plan.forget(player.id)),
        ),
      ];
    }

    about(player, wish, { rules, floors }) {
      const floor = wish.way === "auction" && floors.get(player.id);
      const facts = [
        wish.kind === "buy" && (this.view.market.clubs[player.club] ?? this.say("no-club")),
        `${this.say("value")} ${this.view.money(squad.value(player, rules))}`,
        floor && `${this.say("floor")} ${this.view.money(floor)}`,
      ];
      return element("p", { class: "aside" }, facts.filter(Boolean).join(" · "));
    }

    sale(player) {
      const { market, data } = this.view;
      const key = { kind: "sell", player: player.id };
      const markets = this.markets().filter(({ entry }) => entry.rules.auction.enabled || entry.rules.deals.enabled);
      const wish = this.plan.find(key);
      const chosen = wish && markets.find(({ entry }) => entry.id === `${wish.season}/${wish.entry}`);
      const open = markets.filter((other) => other.season.spells.has(player.id) || chosen);
      if (!open.length) return "";
      const set = (values) => this.plan.set(key, values);
      const partners = Object.keys(market.clubs).filter((club) => club !== data.club.id);
      const then = ({ season }) => {
        const spell = this.forecast.seasons.find(({ id }) => id === season.id).spells.get(player.id);
        return spell ? { ...spell.player, strength: spell.start } : player;
      };
      const setDate = (id) => {
        const next = markets.find(({ entry }) => entry.id === id);
        if (!next) return set(undefined);
        const isLot = market.players.some((other) => other.id === player.id && other.lot);
        const isTooLate = market.knows_lots && id === this.forecast.seasons[0].entries[0].id && !isLot;
        const isDeal = next.entry.rules.deals.enabled && (isTooLate || !next.entry.rules.auction.enabled);
        const way = isDeal ? { way: "deal", partner: partners[0] } : { way: "auction", partner: undefined };
        return set({ ...this.terms(next, then(next)), ...way });
      };
      const dates = this.marketChoices().filter(([id]) => open.some(({ entry }) => entry.id === id));
      const date = this.field(
        this.say("sell"),
        this.select("sell.when", [["", "–"], ...dates], chosen?.entry.id ?? "", setDate),
      );
      if (!chosen) return element("div", { class: "plan-fields" }, date);
      const { rules } = chosen.entry;
      const ways = rules.auction.enabled ? [["", this.say("auction")]] : [];
      for (const club of rules.deals.enabled ? partners : []) {
        ways.push([club, this.say("deal-with", { club: market.clubs[club] })]);
      }
      const setWay = (partner) => set({ way: partner ? "deal" : "auction", partner: partner || undefined });
      const way = this.field(this.say("way"), this.select("sell.way", ways, wish.partner ?? "", setWay));
      const price = this.field(
        this.say("price"),
        this.amount("sell.price", wish.price, (price) => set({ price })),
      );
      return [element("div", { class: "plan-fields" }, date, way, price), this.about(then(chosen), wish, chosen.entry)];
    }

    // Talents

    talentsOf(season) {
      const { least } = season.entries[0].rules.talents;
      const wished = this.plan.find({ kind: "talents", season: season.id })?.talents ?? [];
      return range(1, Math.max(least, wished.length)).map((number) => ({ ...wished[number - 1] }));
    }

    setTalents(season, talents) {
      const isUsual = talents.length <= season.entries[0].rules.talents.least;
      const isBlank = talents.every(({ position, bribe }) => !position && !bribe);
      this.plan.set({ kind: "talents", season: season.id }, !(isUsual && isBlank) && { talents });
    }

    showTalents() {
      const fields = [];
      for (const { season, entry } of this.markets().filter((market) => market.entry.date.id === "preseason")) {
        const choices = range(entry.rules.talents.least, entry.rules.talents.most).map((count) => [count, count]);
        const set = (count) => {
          const talents = this.talentsOf(season);
          this.setTalents(
            season,
            range(1, count).map((number) => talents[number - 1] ?? {}),
          );
        };
        const select = this.select(`talents.${season.id}`, choices, this.talentsOf(season).length, set);
        fields.push(this.field(season.title, select));
      }
      this.view.draw("talents", fields);
    }

    talent(player) {
      const season = this.forecast.seasons.find(({ spells }) => spells.get(player.id)?.way === "talent");
      if (!season) return "";
      const index = Number(player.id.match(/\d+$/)) - 1;
      const set = (values) => {
        const talents = this.talentsOf(season);
        Object.assign(talents[index], values);
        this.setTalents(season, talents);
      };
      const lines = squad.LINES.map((line) => [line, this.view.market.line_titles[line]]);
      const position = this.select("position", lines, player.positions[0], (line) => set({ position: line }));
      const bribe = this.amount("bribe", this.talentsOf(season)[index].bribe ?? 0, (sum) => set({ bribe: sum }));
      const fields = [this.field(this.say("position"), position)];
      if (this.view.market.has_money) fields.push(this.field(this.say("bribe"), bribe));
      return element("div", { class: "plan-fields" }, fields);
    }

    // The training plan, and the plan in words

    nameOf(id, otherwise) {
      return this.players.find((player) => player.id === id)?.name ?? otherwise;
    }

    // The dates of those steps in a season that `fits`.
    stepDates(season, fits) {
      const entries = season?.entries.filter(({ steps }) => steps.some(fits)) ?? [];
      return entries.map(({ date }) => date.title).join(", ");
    }

    showTrainingPlan() {
      const { plan } = this;
      const listed = () => plan.trainees.filter((id) => this.nameOf(id));
      const items = listed().map((id, index) => {
        const player = this.nameOf(id);
        const moveUp = () => {
          const order = listed();
          order.splice(index - 1, 0, ...order.splice(index, 1));
          plan.setTrainingPlan(order);
        };
        const remove = () => plan.setTrainingPlan(listed().filter((_, place) => place !== index));
        const dates = this.stepDates(this.forecast.seasons[0], (step) => step.byPlan && step.player === id);
        return element(
          "li",
          {},
          element("span", {}, player, dates && element("small", {}, dates)),
          index > 0 && this.button(`up.${id}`, "↑", this.say("up", { player }), moveUp),
          this.button(`remove.${index}`, "×", `${this.say("remove")}: ${player}`, remove),
        );
      });
      this.view.draw("training-plan", element("ol", { class: "plan-list" }, items));
    }

    wishWords(wish) {
      const code = wish.length === "release" ? "wish-release" : `wish-${wish.kind}`;
      const player = this.nameOf(wish.player, wish.name);
      return this.say(code, { ...wish, player, length: this.length(wish.length), count: wish.talents?.length });
    }

    showWishes() {
      const { plan, forecast } = this;
      const item = (index, words, about, remove) => {
        const button = this.button(`remove.${index}`, "×", `${this.say("remove")}: ${words}`, remove);
        return element("li", {}, element("span", {}, words, about), button);
      };
      const items = plan.wishes.map((wish, index) => {
        const season = forecast.seasons.find(({ id }) => id === wish.season);
        const isItsStep = (step) => !step.byPlan && step.player === wish.player && step.line === (wish.line ?? "");
        const steps = ["train", "learn"].includes(wish.kind) && this.stepDates(season, isItsStep);
        const when = [season?.title, wish.entry ? this.say(`break-${wish.entry}`) : steps].filter(Boolean).join(" · ");
        const about = [element("small", {}, when), this.failure(wish)];
        return item(index, this.wishWords(wish), about, () => this.remove(plan.wishes[index]));
      });
      if (plan.trainingPlan) items.push(item("plan", this.say("wish-plan"), "", () => plan.setTrainingPlan(undefined)));
      this.view.draw("wishes", element("ul", { class: "plan-list" }, items));
    }

    // What was planned for a player goes with his purchase, unless he has really come.
    remove(wish) {
      const isOwn = this.view.data.players.some(({ id }) => id === wish.player);
      if (wish.kind === "buy" && !isOwn) this.plan.forget(wish.player);
      else this.plan.remove(wish);
    }
  };
})();
