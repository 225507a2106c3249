/**
 * A screen of a lesson. Its picture is groups of cards, each with a caption; "?" is a face-down card.
 * Whole hands are a coup, in the order of the felt, and a test holds it and its captions to the rules.
 * @typedef {{title: string, body: string, picture: [cards: string, caption: string][]}} Step
 */

/** Lessons by the rules that they teach. @type {Record<string, Step[]>} */
const lessons = {
  mini: [
    {
      title: "Two hands, and you back one",
      body: "Each deal, called a coup, is between two hands named Player and Banker. Neither is yours. You bet on which will finish nearer to nine, or on a tie.",
      picture: [
        ["4d 3s", "Player has 7"],
        ["Kc 6h", "Banker has 6"],
      ],
    },
    {
      title: "Only the last digit counts",
      body: "An ace counts 1, and two to nine count their pips. Tens and court cards count nothing. Add the cards and drop the tens: no hand can bust.",
      picture: [
        ["7h 8c", "15 counts as 5"],
        ["Qd 9s", "0 and 9 make 9"],
      ],
    },
    {
      title: "The third card is no choice",
      body: "An 8 or 9 on two cards is a natural, and ends the coup. Otherwise Player draws on 0 to 5, and then Banker follows a fixed chart. The croupier gives the reason each time.",
      picture: [
        ["2c 2d 4h", "Player drew, and has 8"],
        ["Jh 7s", "Banker stands with 7"],
      ],
    },
    {
      title: "What it pays, and what it costs",
      body: "Player pays 1:1, Banker 1:1 less 5%, and both come back on a tie, which pays 8:1. On average a stake of 100 loses 1.06 on Banker, 1.24 on Player and 14.36 on Tie. No pattern or staking system changes that.",
      picture: [
        ["6s Kd", "Player has 6"],
        ["Td 7c", "Banker wins: 100 is paid 95"],
      ],
    },
  ],
  "big-table": [
    {
      title: "The same game, with ceremony",
      body: "The wagers and the chart are those of mini-baccarat, but the players deal. Whoever holds the shoe keeps it until Player wins, may bet on either hand, and may pass it on.",
      picture: [
        ["? ?", "Player"],
        ["? ?", "Banker"],
      ],
    },
    {
      title: "The squeeze",
      body: "The highest stake on Player turns that hand, and the shoe’s holder turns Banker’s. Bend a long edge and count the pips: none is an ace, 2 or 3; two is a 4 or 5; three is a 6, 7 or 8; four is a 9 or 10. A frame is a court card.",
      picture: [
        ["5h", "Two sides"],
        ["8s", "Three sides"],
        ["9d", "Four sides"],
      ],
    },
    {
      title: "Commission comes later",
      body: "A winning Banker bet is paid in full, and the 5% is marked against your seat. You pay it when the shoe ends or you leave.",
      picture: [
        ["Qc 3h 2s", "Player has 5"],
        ["Ad 6c", "Banker wins with 7"],
      ],
    },
  ],
  "chemin-de-fer": [
    {
      title: "One of you is the bank",
      body: "The shoe goes round, and its holder puts up a bank. The others, the punters, stake against it. A winning bank grows and plays on, less the house’s cagnotte. A losing bank pays 1:1, and the shoe moves to the next seat.",
      picture: [
        ["? ?", "The punters"],
        ["? ?", "The banker"],
      ],
    },
    {
      title: "Banco!",
      body: "Call banco to stake the whole bank alone, or avec la table for half of it. These come before plain bets, and whoever has just lost a banco may follow it first. The largest stake holds the punters’ cards.",
      picture: [
        ["Kh 8d", "A natural is shown at once"],
        ["? ?", "The banker"],
      ],
    },
    {
      title: "Here you choose",
      body: "Only you see your two cards. A punter draws on 0 to 4, stands on 6 and 7, and is free on 5. The banker sees the third card, and has two free choices in the chart. Ask for the best move whenever it is your turn.",
      picture: [
        ["Qs 5h", "Five: draw or stand?"],
        ["? ?", "The banker"],
      ],
    },
  ],
  banque: [
    {
      title: "The bank is auctioned",
      body: "The highest bidder puts up the bank. A loss does not end it: it lasts until the shoe ends, the bank runs low, or the banker retires.",
      picture: [["? ?", "The banker"]],
    },
    {
      title: "One hand against two",
      body: "Punters stake on the left hand, on the right, or à cheval: half on each. Even seats hold the left cards and odd seats the right. Each side wins, loses or ties by itself.",
      picture: [
        ["3c 4h", "Left wins"],
        ["Jd 6s", "Banker has 6"],
        ["Ah 4s", "Right loses"],
      ],
    },
    {
      title: "The banker’s dilemma",
      body: "Punters are free on 5. The banker is free on any total, but one decision must answer both sides, and the side with more at stake weighs more.",
      picture: [
        ["? ?", "Left stood"],
        ["Kd 5c", "Draw or stand?"],
        ["? ? 2h", "Right drew"],
      ],
    },
  ],
};

export const learn = {
  heading: "Learn baccarat",
  pages: { games: "The games", chart: "Drawing chart", drill: "Drill" },
  pagesLabel: "Ways to learn",
  game: "Game",
  lessons,
  step: (number = 0, of = 0) => `${number} of ${of}`,
  back: "Back",
  next: "Next",
  toDrill: "Try the drill",

  chart: {
    about: "A natural 8 or 9 in either hand stops all drawing. Otherwise Player acts first, and then Banker.",
    aboutBanque:
      "A natural 8 or 9 in the banker’s hand stops all drawing. A side with a natural wins at once, and the other side plays on. The right acts first, then the left, then the banker.",
    player: "Player, by two-card total",
    banker: "Banker, by two-card total and Player’s third card",
    total: "Total",
    move: "Move",
    stood: "None",
    /** @type {Record<string, [letter: string, word: string]>} */
    moves: { draw: ["D", "Draws"], stand: ["S", "Stands"], free: ["?", "Free choice"] },
    missed: "Missed in the drill",
  },

  drill: {
    topic: "Topic",
    topics: { draw: "Who draws?", winner: "Who wins?", pay: "What does it pay?" },
    progress: (number = 0, of = 0) => `Question ${number} of ${of}`,
    again: "You missed this one before",
    /** @type {Record<string, (stake: string, wager: string) => string>} */
    asks: {
      player: () => "Does Player draw or stand?",
      banker: () => "Does Banker draw or stand?",
      winner: () => "Who wins this coup?",
      pay: (stake, wager) => `You staked ${stake} on ${wager}. What is your result?`,
    },
    push: "Push",
    right: "Right.",
    wrong: (answer = "") => `No: ${answer}.`,
    next: "Next question",
    finish: "See your grade",
    score: (right = 0, of = 0) => `${right} of ${of}`,
    /** From the lowest score that earns each. @type {[number, string][]} */
    grades: [
      [0, "Beginner. The lessons and the chart will help."],
      [5, "Apprentice. You have the outline."],
      [8, "Dealer. Very nearly there."],
      [10, "Croupier. Not a card out of place."],
    ],
    owing: (cases = 0) =>
      cases ? `${cases} missed ${cases === 1 ? "case comes" : "cases come"} back until you get each right twice.` : "",
    restart: "Another round",
  },
};
