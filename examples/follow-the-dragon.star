# Follow the dragon: wait until one hand has won three in a row, then back it.
#
#   baccarat sim --system flat,examples/follow-the-dragon.star --unit 10
#
# It bets less often than flat, so it loses less in a session. Each unit that it
# stakes costs the same.

STREAK = 3

def bet(table):
    latest = table.big_road[-STREAK:]
    if len(latest) < STREAK:
        return None
    winner = latest[-1].winner
    if all([cell.winner == winner for cell in latest]):
        return {winner: table.unit}
    return None
