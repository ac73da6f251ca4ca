// needs: rules-squad.js
// A club's coming seasons under a plan, date by date in the order of part V. Tests hold it to the engine.
//
// A plan is { assumed, trainingPlan, wishes, orders }, and each of these may be missing.
// - `assumed` overrides the data's { won, drawn, rank, extra }.
// - `trainingPlan` lists players in place of the plan in force.
// - `orders` has { learn, training, trainingPlan } by "season/entry", as they stand in the order form.
// - A wish has a `season`, and is one of these. Players go by their ids.
//     { kind: "train", player, strength }            { kind: "learn", player, line }
//     { kind: "contract", player, length }           { kind: "talents", talents: [{ position, bribe }] }
//     { kind: "buy", player, entry, way, price, length }     `way` is "auction" or "deal"
//     { kind: "sell", player, entry, way, price, partner }   a contract's `length` may be "release"
"use strict";

(() => {
  const { squad } = United;
  const OUT_OF = 10;
  const LAST_DATES = 3; // so near to the summer, any TP that would lapse are worth a word
  const MARKETS = ["preseason", "winter"];
  const BREAKS = [...MARKETS, "summer"];
  const ENDS = ["summer", "end"];

  // Spreads the wins evenly over the matches, and the draws over the rest.
  function* outcomes({ won, drawn }) {
    let wins = OUT_OF / 2;
    let draws = Math.floor((OUT_OF - won) / 2);
    while (true) {
      wins += won;
      if (wins >= OUT_OF) {
        wins -= OUT_OF;
        yield "won";
        continue;
      }
      draws += drawn;
      const isDrawn = draws >= OUT_OF - won;
      if (isDrawn) draws -= OUT_OF - won;
      yield isDrawn ? "drawn" : "lost";
    }
  }

  class Forecast {
    constructor(data, plan, market) {
      const { club } = data;
      this.data = data;
      this.plan = plan;
      this.market = market;
      this.assumed = { ...data.assumed, ...plan.assumed };
      this.club = {
        players: data.players.map((player) => ({ ...player })),
        balance: club.balance,
        trainingPoints: club.training_points,
        hasPlayed: club.has_played,
      };
      this.wagesPaid = club.wages_paid;
      this.trainingPlan = plan.trainingPlan ?? club.training_plan;
      // Those whom it wishes to buy. Until then they age where they are, and nobody trains them.
      const wanted = (plan.wishes ?? []).filter((wish) => wish.kind === "buy").map((wish) => wish.player);
      const isWanted = (player) => wanted.includes(player.id) && player.club !== club.id;
      this.others = market.players.filter(isWanted).map((player) => ({ ...player }));
      this.faults = new Map((plan.wishes ?? []).map((wish) => [wish, "past"])); // until its date is reached
      this.seasons = [];
    }

    player(id) {
      return this.club.players.find((player) => player.id === id);
    }

    wishes(...kinds) {
      return (this.plan.wishes ?? []).filter((wish) => wish.season === this.season.id && kinds.includes(wish.kind));
    }

    judge(wish, fault) {
      if (fault) this.faults.set(wish, fault);
      else this.faults.delete(wish);
    }

    // Adds to a list in the order that would bring this about.
    order(key, item, entry = this.entry) {
      entry.order[key] = [...(entry.order[key] ?? []), item];
    }

    book(amount, reason, inBreak = BREAKS.includes(this.date.id) ? this.date.id : "") {
      if (!amount) return;
      this.club.balance += amount;
      this.season.payments.push({ date: this.date, inBreak, reason, amount });
    }

    join(player, way) {
      const joined = squad.join(this.club, player, [player.number], this.rules);
      this.season.spells.set(joined.id, { player: joined, start: joined.strength, fate: "", way });
    }

    leave(player, fate) {
      this.club.players = this.club.players.filter((other) => other !== player);
      this.season.spells.get(player.id).fate = fate;
    }

    playSeason({ id, title }, dates) {
      const spells = this.club.players.map((player) => [player.id, { player, start: player.strength, fate: "" }]);
      const opening = this.club.balance;
      this.season = { id, title, opening, spells: new Map(spells), entries: [], payments: [], earned: 0, lapsing: 0 };
      this.seasons.push(this.season);
      this.outcomes = outcomes(this.assumed);
      for (const date of dates) this.playDate(date);
      this.season.closing = this.club.balance;
    }

    playDate(date) {
      this.date = date;
      this.rules = this.data.rules[date.rules];
      this.entry = { id: `${this.season.id}/${date.id}`, date, rules: this.rules, order: {}, steps: [] };
      this.season.entries.push(this.entry);
      if (date.change) this.correct(date.change);
      const typed = this.plan.orders?.[this.entry.id] ?? {};
      this.trainingPlan = typed.trainingPlan ?? this.trainingPlan;
      if (MARKETS.includes(date.id)) this.noteFloors();
      if (date.trains) this.train(typed);
      if (date.id === "preseason") this.openSeason();
      else if (date.id === "winter") this.playWinter();
      else if (ENDS.includes(date.id)) this.closeSeason();
      else this.playMatchday();
      if (date.takes_offers) this.offering ??= this.entry;
    }

    // I.3: announced corrections.
    correct(change) {
      this.book(change.money, "correction");
      this.club.trainingPoints += change.training_points;
      if (change.new_manager) this.trainingPlan = this.plan.trainingPlan ?? [];
      for (const player of this.club.players) {
        Object.assign(player, change.fields[player.id]);
        if (change.leaving.includes(player.id)) this.leave(player, "correction");
      }
      for (const player of change.joining) this.join(player, "correction");
    }

    // III.4: positions, then strength, then the training plan.
    train(typed) {
      const training = new squad.Training(this.club, this.rules);
      const present = (ids) => ids.map((id) => this.player(id)).filter(Boolean);
      for (const [id, line] of Object.entries(typed.learn ?? {})) {
        if (this.player(id)) training.step(this.player(id), line);
      }
      for (const player of present(typed.training ?? [])) training.step(player);
      this.trainAsWished(training);
      const ordered = training.steps.length;
      training.follow(present(this.trainingPlan));
      for (const [index, { player, line, strength }] of training.steps.entries()) {
        this.entry.steps.push({ player: player.id, line, strength, byPlan: index >= ordered });
        if (line) this.entry.order.learn = { ...this.entry.order.learn, [player.id]: line };
        else if (index < ordered) this.order("training", player.id);
      }
    }

    // Each step comes as early as it can. Later wishes wait for one that cannot be paid yet.
    trainAsWished(training) {
      let isWaiting = false;
      for (const wish of [...this.wishes("learn"), ...this.wishes("train")]) {
        const player = this.player(wish.player);
        if (!player) continue;
        const isDone = () => (wish.line ? player.positions.includes(wish.line) : player.strength >= wish.strength);
        let fault = isWaiting ? "training-unpaid" : "";
        while (!fault && !isDone()) fault = training.step(player, wish.line);
        isWaiting ||= fault === "training-unpaid";
        this.judge(wish, isDone() ? "" : fault);
      }
    }

    playMatchday() {
      const { club, date, entry } = this;
      const { training, income } = this.rules;
      this.book(date.prize, "prize");
      if (date.in_league || date.earns) entry.outcome = date.outcome ?? this.outcomes.next().value;
      if (date.earns) {
        const earned = training.per_match + { won: training.win, drawn: training.draw, lost: 0 }[entry.outcome];
        club.trainingPoints += earned;
        this.season.earned += earned;
      }
      club.hasPlayed ||= Boolean(date.plays);
      if (date.has_gate) this.book(income.per_home_match, "home-match");
      if (date.in_league && entry.outcome === "won") this.book(income.per_win, "win");
      if (date.in_league && entry.outcome === "drawn") this.book(income.per_draw, "draw");
      if (date.pays_rank) this.book(income.by_rank[this.data.level]?.[this.assumed.rank - 1], "rank");
    }

    payWages(due) {
      if (!this.rules.wages.enabled) return;
      const credit = Math.min(due, this.wagesPaid);
      this.wagesPaid -= credit;
      this.book(credit - due, "wages");
    }

    // The preseason and the winter

    openSeason() {
      if (this.rules.income.enabled) this.book(this.rules.income.per_season, "income");
      this.trade();
      this.takeOnTalents();
      this.entry.balance = this.club.balance;
    }

    playWinter() {
      this.payWages(squad.winterWages(this.club, this.rules));
      this.trade();
      this.entry.balance = this.club.balance;
    }

    // Lots are drawn up before a break's training. One of strength 0 is never a lot, and so has no floor.
    noteFloors() {
      const players = [...this.club.players, ...this.others].filter((player) => player.strength > 0);
      this.entry.floors = new Map(players.map((player) => [player.id, squad.lowestBid(player, this.rules)]));
    }

    // Deals go by the other club's id, and lots by their numbers.
    // Until the dice have numbered the lots, purchases come first: a sale may be too late to pay for one.
    trade() {
      const isFirst = this.seasons.length === 1 && this.season.entries.length === 1;
      this.knowsLots = isFirst && this.market.knows_lots;
      const listed = (wish) => this.market.players.find((player) => player.id === wish.player);
      const partner = (wish) => wish.partner ?? listed(wish)?.club ?? "";
      const lot = (wish) => (this.knowsLots ? listed(wish)?.lot : undefined);
      const due = (kind, way) => this.wishes(kind).filter((wish) => wish.entry === this.date.id && wish.way === way);
      const deals = [...due("sell", "deal"), ...due("buy", "deal")];
      const bids = [...due("buy", "auction"), ...due("sell", "auction")];
      deals.sort((a, b) => (partner(a) > partner(b)) - (partner(a) < partner(b)));
      if (this.market.next) bids.sort((a, b) => (lot(a) ?? 0) - (lot(b) ?? 0));
      const moved = new Set();
      for (const wish of [...deals, ...bids]) {
        const player = (wish.kind === "sell" ? this.club.players : this.others).find(({ id }) => id === wish.player);
        const fault = player && !moved.has(player.id) ? this.transferFault(wish, player, lot(wish)) : "gone";
        this.judge(wish, fault);
        if (fault) continue;
        moved.add(player.id);
        if (wish.kind === "sell") this.sell(wish, player);
        else this.buy(wish, player);
      }
      this.others = this.others.filter((player) => player.club); // one without a club retires unsold
      this.offering = undefined;
    }

    transferFault(wish, player, lot) {
      const fault = wish.way === "deal" ? this.dealFault(wish, player) : this.auctionFault(wish, player, lot);
      if (fault || wish.kind === "sell") return fault;
      if (!squad.canAfford(this.club.balance, wish.price, this.rules)) return "unaffordable";
      return squad.isFull(this.club, this.rules) ? "squad-full" : "";
    }

    dealFault(wish, player) {
      const partner = wish.kind === "sell" ? wish.partner : player.club;
      if (!this.rules.deals.enabled || !this.market.clubs[partner]) return "no-deal";
      return squad.dealFault([player]);
    }

    auctionFault(wish, player, lot) {
      const isOnSale = this.knowsLots ? lot : this.offering;
      if (!this.rules.auction.enabled || !isOnSale) return "no-lot";
      if (!this.entry.floors.has(player.id)) return "offer-strength";
      if (wish.price < this.entry.floors.get(player.id)) return "below-floor";
      return wish.kind === "buy" && !squad.isLegalLength(wish.length, this.rules) ? "contract-length" : "";
    }

    sell({ way, price, partner }, player) {
      this.book(price, way === "deal" ? "deal" : "sale");
      this.leave(player, "sold");
      if (way === "deal") this.order("deals", { with: partner, give: [player.id], receive: price });
      else if (this.offering) this.order("offer", player.id, this.offering);
    }

    buy({ way, price, length }, player) {
      this.others = this.others.filter((other) => other !== player);
      this.book(-price, way === "deal" ? "deal" : "purchase");
      if (way === "deal") {
        this.join(player, way);
        this.order("deals", { with: player.club, take: [player.id], pay: price });
      } else {
        this.join({ ...player, contract: length, wage: squad.newWage(player, this.rules) }, way);
        this.order("bids", { lot: player.id, amount: price, contract: length });
      }
    }

    // III.2. Each is taken to get the position that is wished.
    takeOnTalents() {
      const settings = this.rules.talents;
      const [wish] = this.wishes("talents");
      const count = Math.max(settings.least, Math.min(settings.most, wish?.talents.length ?? 0));
      let fault = "";
      for (let index = 0; index < count; index += 1) {
        if (index >= settings.least && squad.isFull(this.club, this.rules)) {
          fault = "squad-full";
          break;
        }
        const { position, bribe: written = 0 } = wish?.talents[index] ?? {};
        let bribe = written - (written % settings.bribe_step);
        if (!squad.canAfford(this.club.balance, bribe, this.rules)) [bribe, fault] = [0, "unaffordable"];
        this.book(-bribe, "bribe");
        this.join(this.talent(index + 1, position), "talent");
        if (wish) this.order("talents", { ...(bribe && { bribe }), ...(position && { wishes: [position] }) });
      }
      if (wish) this.judge(wish, fault);
    }

    // He has the id that he will really get, so that what is planned for him outlasts his arrival.
    talent(number, position) {
      const { strength, age, wage, contract } = this.rules.talents;
      return {
        ...{ strength, age, wage, contract },
        ...{ number: 0, received: 0, practice: {}, learnable: [], frozen: false, ceiling: 0, abilities: [] },
        id: `${this.season.id}-${this.data.club.id}-t${number}`,
        name: this.data.talent_name.replace("{number}", number),
        positions: [position || this.data.talent_position],
      };
    }

    // The summer

    // A season without a summer break ("end") only ages its players.
    closeSeason() {
      const { club, rules, season } = this;
      season.rules = rules;
      season.squad = club.players.map((player) => ({ ...player }));
      for (const player of season.squad) season.spells.get(player.id).player = player;
      for (const wish of this.wishes("train", "learn")) {
        if (this.faults.get(wish) === "past") this.judge(wish, "gone");
      }
      this.book(this.assumed.extra, "extra", "");
      if (this.date.id === "summer") this.settleAccount();
      for (const player of [...club.players, ...this.others]) squad.age(player, rules);
      for (const player of club.players) {
        const spell = season.spells.get(player.id);
        if (player.frozen && !spell.player.frozen) spell.fate = "frozen";
      }
      if (this.date.id === "summer") this.settleContracts();
      for (const player of [...club.players, ...this.others]) squad.wipe(player, rules);
      season.lapsing = Math.max(0, club.trainingPoints - rules.training.carry_over);
      club.trainingPoints -= season.lapsing;
      club.hasPlayed = false;
      this.wagesPaid = 0;
    }

    settleAccount() {
      const { club, date, rules, season } = this;
      const owesAll = !date.had_winter || (date.moved_in_later && this.wagesPaid > 0);
      this.payWages(squad.wageBill(club) - (owesAll ? 0 : squad.winterWages(club, rules)));
      season.beforeInterest = club.balance;
      this.book(-squad.interest(club.balance, rules), "interest");
      season.isDeepInDebt = squad.isDeepInDebt(club.balance, rules);
    }

    settleContracts() {
      const { club, rules, season } = this;
      const lengths = new Map(this.wishes("contract").map((wish) => [wish.player, this.lengthOf(wish)]));
      for (const player of club.players) {
        const spell = season.spells.get(player.id);
        spell.mayExtend = rules.contracts.enabled && squad.runsOut(player) && squad.canExtend(player);
        const fate = squad.settleContract(player, lengths.get(player.id), rules);
        if (fate === "extended") spell.isExtended = true;
        else if (fate) this.leave(player, fate);
      }
      for (const player of squad.shedPlayers(club, rules)) this.leave(player, "shed");
      this.others = this.others.filter((player) => player.club && squad.settleContract(player, 0, rules) !== "retired");
    }

    // What a wish for a contract comes to: a length, "release" or nothing.
    lengthOf(wish) {
      const { club, entry, rules } = this;
      const player = this.player(wish.player);
      let fault = "";
      if (!player) fault = "gone";
      else if (!rules.contracts.enabled || !squad.runsOut(player)) fault = "contract-running";
      else if (wish.length !== "release") fault = squad.extensionFault(player, wish.length, club.balance, rules);
      this.judge(wish, fault);
      if (fault && fault !== "contract-in-debt") return undefined;
      const length = fault ? rules.contracts.shortest : wish.length;
      if (length === "release") this.order("release", player.id);
      else entry.order.contracts = { ...entry.order.contracts, [player.id]: length };
      return length;
    }
  }

  // Gives { seasons, faults, assumed }. `faults` has a code for each wish that does not come true.
  // A season has a spell for each player, its payments, and its entries with their steps and their orders.
  United.foresee = (data, plan = {}, market = { players: [], clubs: {} }) => {
    const forecast = new Forecast(data, plan, market);
    for (const [index, season] of data.seasons.entries()) forecast.playSeason(season, data.dates.at(index && -1));
    const { seasons, faults, assumed } = forecast;
    return { seasons, faults, assumed };
  };

  // What the club will lose in this season unless it trains, as { code, section, player, line, tp }.
  // `inHand` are the TP that its order leaves. generator/site/plan_course.py has the same.
  United.reminders = (data, season, inHand, hasPlan) => {
    const { rules, lapsing, entries } = season;
    const found = [];
    if (lapsing && (inHand > rules.training.carry_over || hasPlan || entries.length <= LAST_DATES)) {
      found.push({ code: entries.length > 1 ? "tp-lapse" : "tp-lapse-now", section: "III.4", tp: lapsing });
    }
    for (const { id } of data.players) {
      const { player, fate } = season.spells.get(id);
      if (player.frozen) continue;
      if (fate === "retired" && player.strength === 0) found.push({ code: "talent-retires", section: "III.2", player });
      for (const line of ["", "frozen"].includes(fate) ? squad.learnableLines(player, rules) : []) {
        const code = squad.hasPractised(player, line, rules) ? "position-unpaid" : "position-lapses";
        found.push({ code, section: "III.1.3", player, line, tp: rules.training.learn_cost });
      }
    }
    return found;
  };

  // V: what the club can spend at its next market beyond its plan, as { season, entry, most, safe }.
  // More than `safe` brings on that summer's debt rule or, where there is none, debt.
  United.spendable = (seasons) => {
    for (const season of seasons) {
      const entry = season.entries.find(({ date }) => MARKETS.includes(date.id));
      if (!entry) continue;
      const { account } = entry.rules;
      const most = account.debt_rule ? Math.max(0, entry.balance + account.debt_limit) : Infinity;
      const left = season.beforeInterest ?? season.closing;
      return { season, entry, most, safe: Math.min(most, Math.max(0, left + squad.harmlessDebt(season.rules))) };
    }
    return null;
  };
})();
