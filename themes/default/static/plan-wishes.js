// A manager's plan as this browser keeps it. rules-squad-seasons.js describes its parts.
"use strict";

United.Plan = class {
  constructor(data, league) {
    this.inForce = data.club.training_plan;
    this.store = new United.Store({ league, club: data.club.id });
    this.key = this.store.keyOf("plan");
    this.isKept = true;
    this.load();
  }

  load() {
    const { wishes = [], assumed = {}, trainingPlan } = this.store.read(this.key) ?? {};
    Object.assign(this, { wishes, assumed });
    this.setTrainingPlan(trainingPlan);
  }

  save() {
    const { wishes, assumed, trainingPlan } = this;
    this.isKept = this.store.write(this.key, { wishes, assumed, trainingPlan });
  }

  clear() {
    Object.assign(this, { wishes: [], assumed: {}, trainingPlan: undefined });
  }

  get isEmpty() {
    return !this.wishes.length && !this.trainingPlan;
  }

  // The wish that has all of these values, such as { kind, player }.
  find(key) {
    return this.wishes.find((wish) => Object.entries(key).every(([name, value]) => wish[name] === value));
  }

  // Changes that wish or adds it. Without values it is removed.
  set(key, values) {
    const wish = this.find(key);
    if (!values) this.remove(wish);
    else if (wish) Object.assign(wish, values);
    else this.wishes.push({ ...key, ...values });
  }

  remove(...wishes) {
    this.wishes = this.wishes.filter((wish) => !wishes.includes(wish));
  }

  // Removes all that is planned for a player.
  forget(id) {
    this.wishes = this.wishes.filter((wish) => wish.player !== id);
    this.setTrainingPlan(this.trainees.filter((other) => other !== id));
  }

  // The training plan that would hold.
  get trainees() {
    return this.trainingPlan ?? this.inForce;
  }

  // One that is in force already is no change.
  setTrainingPlan(players) {
    this.trainingPlan = String(players) === String(this.inForce) ? undefined : players;
  }

  // What has to be ordered for an entry of the forecast, with players by id. `squad` has today's ids.
  orderFor(entry, squad) {
    const trainees = this.trainees.filter((id) => squad.includes(id));
    if (String(trainees) === String(this.inForce)) return entry.order;
    return { ...entry.order, ...(trainees.length ? { training_plan: trainees } : { end_training_plan: true }) };
  }

  // Leaves an order for the form to pick up. Gives whether the browser has kept it.
  handOver(entryId, order) {
    return this.store.write(this.store.keyOf("planned"), { for: entryId, order });
  }
};
