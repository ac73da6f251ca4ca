"""Seeded orders for a form's data: careful ones, and ones with slips of every kind."""

LINES = "TVMS"


class Writer:
    def __init__(self, data, chance):
        self.data, self.chance, self.rules = data, chance, data["rules"]
        self.care = chance.choice([1, 1, 0.9, 0.6])

    def slips(self):
        return self.chance.random() > self.care

    def anyone(self):
        youth = self.rules["players"]["first_youth_number"]
        return self.chance.choice([*self.numbers(), 55, youth, youth + 1])

    def numbers(self, fits=lambda player: True):
        return [player["number"] for player in self.data["players"] if fits(player)]

    def some(self, numbers, most):
        picked = self.chance.sample(numbers, self.chance.randint(0, min(most, len(numbers))))
        return picked + [self.anyone() for _ in range(3) if self.slips()]

    def spread(self, budget, lines):
        points = dict.fromkeys(lines, 0)
        for _ in range(budget):
            points[self.chance.choice(lines)] += 1
        for line in LINES:
            if self.slips():
                points[line] = self.chance.randint(-1, 6)
        return {line: count for line, count in points.items() if count}

    def order(self):
        kind, order = self.data["kind"], {}
        if self.data["has_match"]:
            order |= self.match()
        if self.data["allows_training"]:
            learners = self.numbers(lambda player: player["learnable"])
            order["training"] = self.some(self.data["trainable"], 2)
            order["learn"] = {
                n: self.chance.choice("VSS" + "M" * self.slips()) for n in self.some(learners, 1)
            }
        if self.chance.random() < 0.3:
            order["training_plan"] = self.some(self.numbers(), 5)
        if kind in ("winter", "preseason"):
            order |= self.market()
        if kind == "preseason":
            order |= self.preseason()
        if kind == "summer":
            expiring = self.numbers(lambda player: player["runs_out"])
            order["contracts"] = {
                n: self.chance.randint(1, 3) + 3 * self.slips() for n in self.some(expiring, 2)
            }
            order["release"] = self.some(expiring, 1)
        order["offer"] = self.some(self.numbers() if self.data["takes_offers"] else [], 1)
        nameable = self.numbers(lambda player: player["generated_name"])
        order["names"] = {number: f"Neu {number}" for number in self.some(nameable, 1)}
        return {key: value for key, value in order.items() if value not in ([], {})}

    def match(self):
        field = [number for line in "VMS" for number in self.data["suggestion"][line]]
        self.chance.shuffle(field)
        sizes = self.chance.choice(self.data["formations"])["sizes"]
        lineup = {"T": list(self.data["suggestion"]["T"])}
        lineup |= {line: [field.pop() for _ in range(sizes[line])] for line in "VMS"}
        for line in LINES:
            lineup[line] = [self.anyone() if self.slips() else n for n in lineup[line] if not self.slips()]
            lineup[line] += [self.anyone()] * self.slips()
        effort = self.chance.randrange(len(self.data["effort_budgets"]))
        home = self.rules["effort"]["home_points"] * self.data["at_home"]
        return {
            "lineup": {line: numbers for line, numbers in lineup.items() if numbers},
            "effort": self.chance.choice([-1, 11]) if self.slips() else effort,
            "effort_points": self.spread(self.data["effort_budgets"][effort], "VVMMSSSST"[: 8 + effort % 2]),
            "home_points": self.spread(home, "VMS"),
            "penalties": self.some(self.numbers(), 2),
            "bench": self.some(self.numbers(), 2),
        }

    def money(self):
        return self.chance.randint(0, 90) * 50_000 if self.slips() else self.chance.choice([0, 500_000])

    def market(self):
        order = {"deals": [], "bids": []}
        for partner in self.chance.choices(self.data["partners"], k=self.chance.randint(0, 1) + self.slips()):
            take = self.some([player["number"] for player in partner["players"]], 2)
            terms = {"give": self.some(self.numbers(), 2), "take": take, "numbers": dict.fromkeys(take, 30)}
            order["deals"].append(
                {"with": partner["id"], "pay": self.money(), "receive": self.money(), **terms}
            )
        for lot in self.chance.choices(self.data["lots"], k=self.chance.randint(0, 1) + 2 * self.slips()):
            amount = max(0, lot["floor"] + self.money() - 600_000 * self.slips())
            contract = 1 + 4 * self.slips()
            order["bids"].append(
                {"lot": lot["number"] + 9 * self.slips(), "amount": amount, "contract": contract}
            )
        caps = {"max_spend": self.money(), "max_players": self.chance.randint(0, 1)}
        return order | {key: cap for key, cap in caps.items() if self.slips()}

    def preseason(self):
        talents = [
            {"bribe": self.money(), "wishes": self.chance.sample(LINES, self.chance.randint(1, 2))}
            | ({"number": self.anyone()} if self.slips() else {})
            for _ in range(self.chance.randint(0, 1) + 3 * self.slips())
        ]
        numbers = {n: self.anyone() if self.slips() else 40 + n % 20 for n in self.some(self.numbers(), 3)}
        if self.chance.random() < 0.3:
            one, other = self.chance.sample(self.numbers(), 2)
            numbers |= {one: other, other: one}
        return {"talents": talents, "numbers": numbers}
