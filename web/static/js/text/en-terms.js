/** @param {string} title @param {string} spellings In small letters, apart by commas. @param {string} meaning */
const term = (title, spellings, meaning) => ({ title, spellings: spellings.split(", "), meaning });

/** @type {Record<string, ReturnType<typeof term>>} */
export const terms = {
  bank: term(
    "The bank",
    "bank",
    "The chips that the banker puts up. Everyone else stakes against them, up to their size, and the banker can lose them all. The banker gets back what is in the bank when it ends, and nothing before.",
  ),
  banco: term(
    "Banco",
    "banco",
    "A stake as large as the whole bank, played alone: the other stakes go back. You win that much or lose it. Of two bancos, the first after the banker plays.",
  ),
  avec: term(
    "Avec la table",
    "avec la table",
    "A stake of half the bank, which the others may fill up. You win that much or lose it. It comes after a banco and before plain bets.",
  ),
  suivi: term(
    "Banco suivi",
    "banco suivi, suivi",
    "Whoever has just lost a banco may call it again before anyone else.",
  ),
  covered: term(
    "Covering the bank",
    "cover, covers, covered",
    "The bank plays for no more than it holds. Calls count first, then plain bets in seat order after the banker. The stake that passes the bank’s size is cut down, and later ones go back.",
  ),
  cheval: term(
    "À cheval",
    "à cheval",
    "Half of a stake on each side. It wins if both sides win, loses if both lose, and breaks even if one wins and one loses.",
  ),
  punter: term("Punter", "punter, punters", "Anyone who stakes against the bank."),
  cagnotte: term("Cagnotte", "cagnotte", "The house’s share of what the bank wins."),
  natural: term("Natural", "natural, naturals", "A total of 8 or 9 on a hand’s first two cards. It draws no third."),
  commission: term(
    "Commission",
    "commission",
    "The house’s share of a winning bet on Banker. At the big table it is marked against your seat, and collected when the shoe ends or you leave.",
  ),
  coup: term("Coup", "coup, coups", "One deal, from the first card to the payments."),
  shoe: term(
    "The shoe",
    "shoe",
    "The shuffled decks, and the box that they are dealt from. Whoever holds the shoe deals.",
  ),
  puntoBanco: term("Punto banco", "punto banco", "The game in which the house banks, and both hands follow the chart."),
};
