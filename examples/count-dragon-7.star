# Stake on Dragon 7 only when the cards that are left favour it, and leave when 100 units ahead.
#   baccarat sim --rules ez --wager dragon-7 --system examples/count-dragon-7.star --sessions 200

def bet(table):
    if table.chips >= table.bankroll + 100 * table.unit:
        return table.leave()
    ev = table.ev("dragon-7")
    if ev != None and ev > 0:
        return {"dragon-7": table.unit}
    return None
