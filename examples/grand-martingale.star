# The grand martingale: after a loss, double the stake and add a unit.
#
#   baccarat sim --system martingale,examples/grand-martingale.star --unit 10
#
# It wins more in a good session than the martingale, and is ruined more often.

def bet(table):
    stake = table.memory.get("stake", table.unit)
    if table.outcome == "lose":
        stake = 2 * stake + table.unit
    elif table.outcome == "win":
        stake = table.unit
    table.memory["stake"] = stake
    return stake
