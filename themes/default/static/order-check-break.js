// An order for a break (III.1, III.2, V). Other clubs' orders are secret: a deal is taken to be agreed,
// and each bid is judged alone.
"use strict";

(() => {
  const MOST_OUTCOMES = 1024; // all ways to win or lose ten bids
  const { squad } = United;
  const wearer = (players, number) => players.find((player) => player.number === number);

  // V: a player who moves keeps his own number if it is free, whatever his new club wishes.
  function checkWish(trial, key, player, number) {
    if (number === undefined) return;
    const gets = squad.freeNumber(trial.players, [player.number, number], trial.rules);
    const args = { player: player.name, number, gets, other: wearer(trial.players, number)?.name };
    if (gets === number) return;
    if (args.other) trial.hint(key, "wish-taken", "V", args);
    else trial.hint(key, squad.isSquadNumber(number, trial.rules) ? "wish-not-needed" : "wish-no-number", "V", args);
  }

  // Warns if, as the bids are won or lost, one of those bought could come to wear this number.
  function checkAgainstPurchases(trial, key, player, number, purchases = trial.purchases) {
    const rival = purchases?.get(number);
    if (rival) trial.hint(key, "wish-may-be-bought", "V", { player, number, other: rival.name });
  }

  // Each number that one of these could get, with the first who could. Lots are sold in order.
  function numbersOfPurchases(trial, bids, most) {
    const found = new Map();
    let squads = [trial.players];
    for (const { player, number: wish } of bids) {
      const open = squads.filter((players) => players.length - trial.players.length < most);
      const grown = open.map((players) => [...players, { number: squad.freeNumber(players, [player.number, wish], trial.rules) }]);
      for (const players of grown) if (!found.has(players.at(-1).number)) found.set(players.at(-1).number, player);
      squads = [...squads, ...grown].slice(0, MOST_OUTCOMES);
    }
    return found;
  }

  function dealFault(trial, partner, given, taken, pays) {
    if (!partner) return "deal-partner";
    if (partner.vetoed) return "deal-vetoed";
    const players = [...given, ...taken];
    if (players.some((player) => trial.gone.has(player?.id))) return "deal-lapsed";
    if (players.includes(undefined)) return "deal-player-unknown";
    if (squad.dealFault(players)) return squad.dealFault(players);
    const growth = taken.length - given.length;
    for (const [balance, size, sign] of [[trial.balance, trial.players.length, 1], [partner.balance, partner.size, -1]]) {
      if (!squad.canAfford(balance, sign * pays, trial.rules)) return "deal-unaffordable";
      if (sign * growth > 0 && size + sign * growth > trial.rules.players.max_squad) return "deal-squad-full";
    }
    return "";
  }

  // In order of the clubs' ids.
  function makeDeals(trial, order) {
    const partners = trial.data.partners.map((club) => ({ ...club, size: club.players.length }));
    for (const deal of [...(order.deals ?? [])].sort((a, b) => (a.with > b.with) - (a.with < b.with))) {
      const partner = partners.find((club) => club.id === deal.with);
      const given = [...new Set(deal.give)].map((number) => trial.find(number));
      const numbers = [...new Set(deal.take)].sort((a, b) => a - b);
      const taken = numbers.map((number) => partner?.players.find((player) => player.number === number));
      const pays = (deal.pay ?? 0) - (deal.receive ?? 0);
      const fault = dealFault(trial, partner, given, taken, pays);
      if (fault) {
        trial.notice("deals", fault, "V", { partner: partner?.name ?? deal.with });
        continue;
      }
      trial.balance -= pays;
      partner.balance += pays;
      partner.size += given.length - taken.length;
      given.forEach((player) => trial.leave(player));
      for (const player of taken) {
        trial.gone.add(player.id);
        checkWish(trial, "deals", player, deal.numbers?.[player.number]);
        squad.join(trial, player, [player.number, deal.numbers?.[player.number]], trial.rules);
      }
    }
  }

  function bidFault(trial, order, lot, bid, counting) {
    const faults = {
      "bid-lapsed": trial.gone.has(lot.player.id),
      "bid-own-lot": lot.seller === trial.data.club,
      "bid-twice": counting.has(lot),
      "bid-below-floor": bid.amount < lot.floor,
      "bid-contract": bid.contract !== undefined && !squad.isLegalLength(bid.contract, trial.rules),
      "bid-unaffordable": !squad.canAfford(trial.balance, bid.amount, trial.rules),
      "bid-over-spending-cap": bid.amount > (order.max_spend ?? Infinity),
      "bid-over-player-cap": order.max_players === 0,
      "squad-full": squad.isFull(trial, trial.rules),
    };
    return Object.keys(faults).find((code) => faults[code]);
  }

  // Gives the most that the bids can cost.
  function checkBids(trial, order) {
    const counting = new Map();
    for (const bid of order.bids ?? []) {
      const lot = trial.data.lots.find((each) => each.number === bid.lot);
      const fault = lot ? bidFault(trial, order, lot, bid, counting) : "bid-unknown-lot";
      if (fault) trial.notice("bids", fault, "V", { player: lot?.player.name ?? bid.lot, floor: lot?.floor });
      else counting.set(lot, { ...bid, player: lot.player });
    }
    const bids = [...counting.values()].sort((a, b) => a.lot - b.lot);
    const most = order.max_players ?? Infinity;
    bids.forEach(({ player, number }, index) => {
      checkWish(trial, "bids", player, number);
      checkAgainstPurchases(trial, "bids", player.name, number, numbersOfPurchases(trial, bids.slice(0, index), most - 1));
    });
    trial.purchases = numbersOfPurchases(trial, bids, most);
    const total = United.sum(bids.map((bid) => bid.amount).sort((a, b) => b - a).slice(0, most));
    if (total > order.max_spend) trial.hint("bids", "bids-over-spending-cap", "V", { total, cap: order.max_spend });
    if (bids.length > most) trial.hint("bids", "bids-over-player-cap", "V", { count: bids.length, cap: most });
    return Math.min(total, order.max_spend ?? Infinity);
  }

  function takeOnTalents(trial, order) {
    const { least, most, bribe_step: step } = trial.rules.talents;
    const wishes = order.talents ?? [];
    for (let index = 0; index < Math.max(least, wishes.length); index += 1) {
      const { bribe: written = 0, number, name } = wishes[index] ?? {};
      const bribe = written - (written % step);
      if (index >= most) trial.notice("talents", "too-many-talents", "III.2", { most });
      else if (index >= least && squad.isFull(trial, trial.rules)) trial.notice("talents", "squad-full", "V");
      else {
        if (bribe !== written) trial.notice("talents", "bribe-rounded", "III.2", { bribe, step });
        if (squad.canAfford(trial.balance, bribe, trial.rules)) trial.balance -= bribe;
        else trial.notice("talents", "bribe-unaffordable", "V");
        const talent = squad.join(trial, { name: name ?? trial.data.wording.talent.replace("{number}", index + 1) }, [number], trial.rules);
        if (number === talent.number) checkAgainstPurchases(trial, "talents", talent.name, number);
        else if (number !== undefined) {
          trial.notice("talents", "number-not-free", "III.1", { player: United.label(talent), number });
          const other = trial.player(number);
          if (other && (order.numbers?.[number] ?? number) !== number) {
            trial.hint("talents", "number-freed-later", "V", { number, other: other.name });
          }
        }
      }
    }
  }

  // All at once, so that two players can swap.
  function renumber(trial, order) {
    const entries = Object.entries(order.numbers ?? {});
    const wanted = new Map();
    const refuse = (code, player, number) => trial.notice("numbers", code, "III.1", { player, number });
    for (const [old, number] of entries) {
      const isRepeated = entries.filter(([, other]) => other === number).length > 1;
      if (!trial.player(old)) refuse("unknown-player", trial.label(old), number);
      else if (isRepeated || !squad.isSquadNumber(number, trial.rules)) refuse("number-not-free", trial.label(old), number);
      else wanted.set(trial.player(old), number);
    }
    const isBlocked = ([, number]) => trial.players.some((other) => other.number === number && !wanted.has(other));
    for (let blocked; (blocked = [...wanted].find(isBlocked)); wanted.delete(blocked[0])) {
      refuse("number-not-free", United.label(blocked[0]), blocked[1]);
    }
    for (const [player, number] of wanted) {
      checkAgainstPurchases(trial, "numbers", player.name, number);
      player.number = number;
    }
  }

  function warnOfBids(trial) {
    if (!squad.canAfford(trial.balance, trial.atStake, trial.rules)) trial.hint("bids", "bids-beyond-means", "V");
  }

  // Without `seasons`, of a release.
  function contractFault(trial, order, number, seasons) {
    const player = trial.player(number);
    if (!player) return "unknown-player";
    if (!squad.runsOut(player)) return "contract-running";
    if (seasons === undefined) return "";
    if (order.release?.includes(player.number)) return "extended-and-released";
    return squad.extensionFault(player, seasons, trial.balance, trial.rules);
  }

  United.trade = (trial, order) => {
    makeDeals(trial, order);
    trial.atStake = checkBids(trial, order);
    if (trial.data.kind === "winter") warnOfBids(trial);
  };

  United.openSeason = (trial, order) => {
    takeOnTalents(trial, order);
    renumber(trial, order);
    warnOfBids(trial);
  };

  United.closeSeason = (trial, order) => {
    for (const player of trial.players) squad.age(player, trial.rules);
    const released = order.release ?? [];
    for (const [number, seasons] of [...Object.entries(order.contracts ?? {}), ...released.map((each) => [each])]) {
      const fault = contractFault(trial, order, number, seasons);
      const section = fault === "cannot-extend" && !trial.player(number).frozen ? "III.2" : "V";
      if (fault) trial.notice("contracts", fault, section, { player: trial.label(number) });
    }
    for (const player of trial.players.filter(squad.runsOut)) {
      if (released.includes(player.number) || !squad.canExtend(player)) trial.leave(player);
    }
  };
})();
