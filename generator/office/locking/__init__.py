"""Locks: binding the GM to the orders and to a round of the beacon before anyone knows the dice."""
