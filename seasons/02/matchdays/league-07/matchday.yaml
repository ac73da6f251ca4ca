corrections:
- {club: dachsgruen, manager: Strafraumpflegerin, reason: Doppelpassant hört auf; die Warteliste rückt nach.}
- {club: hummelfurt, money: -50000, reason: Strafe für wiederholt verspätete Zugabgaben.}
seed: 3732266b23c763e6
