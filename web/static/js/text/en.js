import { lab } from "./en-lab.js";
import { learn } from "./en-learn.js";
import { terms } from "./en-terms.js";

export const locale = "en";

/** @typedef {Record<string, string>} Names */

/** @param {number} count @param {string} noun */
const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
/** @param {string[]} items */
const list = (items) => new Intl.ListFormat(locale).format(items);
/** Makes a title of a name from a rules file: "player-pair" becomes "Player Pair". @param {string} name */
const titled = (name) => name.replaceAll(/[-_]/g, " ").replace(/(^| )\S/g, (start) => start.toUpperCase());
/** @param {Names} names @returns {(name: string) => string} */
const namer = (names) => (name) => (Object.hasOwn(names, name) ? names[name] : titled(name));

/** @type {Names} */
const ranks = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
/** @type {Names} */
const suits = { c: "clubs", d: "diamonds", h: "hearts", s: "spades" };

export const text = {
  lab,
  learn,
  terms,
  rulesName: namer({
    mini: "Mini-baccarat",
    "big-table": "The big table",
    ez: "EZ baccarat",
    "no-commission": "No commission",
    "side-bets": "Side bets",
    "every-wager": "Every wager",
    "chemin-de-fer": "Chemin de fer",
    "chemin-de-fer-classic": "Classic chemin de fer",
    banque: "Baccarat banque",
    basic: "Basic baccarat",
  }),
  wagerName: namer({ cheval: "À cheval", bank: "The bank" }),
  /** @type {Names} */
  games: { "punto-banco": "Punto banco", "chemin-de-fer": "Chemin de fer", banque: "Baccarat banque" },

  app: {
    name: "Baccarat",
    title: (screen = "") => `${screen} · Baccarat`,
    lobby: "Baccarat lobby",
    sections: "Sections",
    footer: "Footer",
    links: { learn: "Learn", lab: "Lab", history: "History" },
    wallet: "Wallet",
    playMoney: "Play money only. Chips cannot be bought or cashed, and no pattern or staking system beats the edge.",
    playMoneyShort: "Play money",
    backToTable: "Table",
    toLobby: "Choose a table",
    yourName: "Your name",
    guest: "Guest",
    close: "Close",
    failed: "That did not open",
    retry: "Try again",
    moved: (address = "") => `This server is at ${address}.`,
    noCookie:
      "This browser did not keep the cookie that holds your wallet. Allow cookies for this site, then try again.",
    stranger: "The server no longer knows your wallet. Sit down at any table to start again as a new guest.",
    meaningOf: (term = "") => `Meaning of ${term}`,
    unreachable: "The server does not answer. Check that it is running, then try again.",
  },

  site: {
    lead: "Every form of baccarat, against bots, with nothing to install. The croupier explains each card, and the odds are exact.",
    ownTable: "A table of your own",
    hosting: "To play with friends, host a table: run the program with “baccarat serve --lan”.",
    loading: (part = "") => `Bringing the dealer… ${part}`,
    noEngine: "The dealer did not load. Check your connection, then try again.",
    stopped: "The dealer stopped, perhaps for want of memory. Try again, or ask for less.",
    /** @type {Names} */
    troubles: {
      unwritten: "This browser’s storage is full. Play goes on, but is not saved until there is room.",
      unread: "This browser’s storage is turned off or cannot be read. Play goes on, but ends with the page.",
      newer:
        "A newer version has saved your play. Close this site’s windows and open it again to get that version. Play here is not saved.",
    },
    dismiss: "Dismiss",
    aboutShoes:
      "The dealer runs in your own browser, so there is nobody to prove a shuffle against. Each shoe’s coups can be downloaded.",
    closing: "Closing the table cashes you out and ends this shoe.",
    gone: ["This table is gone", "This browser no longer has it. A table can be opened only where it was begun."],
    restored: "This is the table, and your chips, as this browser last saved them.",
  },

  cards: {
    name: (card = "") =>
      card ? `${ranks[card[0]] ?? card[0]}${card[1] ? ` of ${suits[card[1]]}` : ""}` : "face-down card",
    suits,
  },

  lobby: {
    eyebrow: "A private salon · Play money",
    heading: "Nearest to nine wins.",
    lead: "Every form of baccarat, alone or with friends. The croupier explains each card, the odds are exact, and you can check every shuffle.",
    playNow: "Play now",
    newHere: "Never played?",
    learn: "Learn it in two minutes.",
    yourSeats: "Your seats",
    resume: "Return",
    games: "The tables",
    /** @type {Names} */
    pitches: {
      mini: "Back Player, Banker or a tie, and the dealer does the rest. The place to begin.",
      "big-table": "The shoe goes round fourteen seats, and you squeeze the cards yourself.",
      "chemin-de-fer": "Players bank against each other in turn. Call banco, and choose on five.",
      banque: "The bank goes to the highest bidder, who plays one hand against two.",
    },
    edge: (edge = "") => `Edge from ${edge}`,
    play: "Play",
    playGame: (game = "") => `Play ${game}`,
    variants: "Other house rules",
    tables: "Open tables",
    noTables: "Nobody has listed a table. Open one of your own, and send your friends its link.",
    company: (game = "", people = 0, bots = 0, seats = 0) =>
      `${game} · ${plural(people, "player")}, ${plural(bots, "bot")} · ${plural(seats - people - bots, "free seat")}`,
    join: "Join",
    joinTable: (table = "") => `Join ${table}`,
    open: "Open a table",
    rules: "Game",
    tableName: "Table name (optional)",
    bots: "Bots",
    word: "A word to mix into the first shuffle (optional)",
    listed: "List it in the lobby",
    openAndSit: "Open and sit down",
  },

  table: {
    invite: "Invite",
    leave: "Leave",
    mute: "Mute the sound",
    offline: "Connection lost. Reconnecting…",
    gone: ["This table is gone", "The server no longer has it, and may have been started on other data."],
    restored:
      "The server has gone back to an earlier moment, as from a backup. This is the table, and your chips, as they were then.",
    limits: (range = "") => `Stakes ${range}`,
    range: (least = "", most = "") => (most ? `${least}–${most}` : `from ${least}`),
    pays: (least = "", most = "", commission = "") =>
      (most ? `${least} to ${most}` : least) + (commission && ` less ${commission}`),
    evens: "1:1",
    motto: (game = "") => `${game} · Play money`,
    cardsLeft: (cards = 0) => plural(cards, "card"),
    coup: (shoe = 0, coup = 0) => `Shoe ${shoe}${coup ? `, coup ${coup}` : ""}`,
    punters: "Punters",
    hand: (title = "") => `${title} hand`,
    fortunes: { won: "Wins", tie: "Tie" },
    private: "Only you see these",
    squeeze: "Your cards to turn",
    turnCard: (hand = "", number = 0) => `Turn ${hand} card ${number}`,
    welcome: (name = "") => (name ? `Welcome to the table, ${name}.` : "You are watching this table."),
    outcome: (sign = 0, amount = "") => (sign ? `You ${sign > 0 ? "win" : "lose"} ${amount}.` : "You break even."),

    lost: (wager = "", reason = "") => `Your ${wager} bet loses: ${reason}`,

    layout: "Betting spots",
    betOn: (spot = "") => `Bet on ${spot}`,
    bet: (amount = "") => `Bet ${amount}`,
    stakeOn: (bet = "", spot = "") => `${bet} on ${spot}`,
    push: "Push",
    raised: (least = "") => `The minimum there is ${least}, so your chip was made up to it.`,
    called: (call = "", amount = "") =>
      `Your call stands: ${call}, for ${amount}. Press Clear first if you want a plain bet in its place.`,
    replaced: (amount = "") => `Your earlier ${amount} came back: you have one stake at a time.`,
    returned: (back = "", playing = "") =>
      playing
        ? `Only ${playing} of yours could play, and ${back} came back: the bank covers no more.`
        : `Your ${back} came back: earlier stakes cover the bank.`,
    sideBets: "Side bets",
    moreSideBets: "More side bets",
    yourStake: (amount = "") => `Your stake ${amount}`,
    bankOf: (name = "") => `${name}’s bank`,
    bidOf: (name = "") => `${name} bids`,
    houseBank: "The house is the bank",
    noBank: "The bank is on offer",
    /** @type {Names} */
    calls: { banco: "Banco", suivi: "Banco suivi", avec: "Avec la table" },
    /** @type {Names} */
    callTags: { banco: "Banco", avec: "Avec" },
    /** @type {Names} */
    callHints: { banco: "risk the whole bank, alone", avec: "risk half, and others join" },
    sideCallHint: (risk = "") => (risk ? `risk ${risk}, the whole bank` : "risk as much as the bank"),
    callFor: (call = "", risk = "") => (risk ? `${call} ${risk}` : call),
    glossary: "What these words mean",
    callOn: (call = "", spot = "") => `${call} ${spot}`,

    seats: "Seats",
    seat: (number = 0, side = "") => `Seat ${number}${side && `, ${side}`}`,
    whose: (seat = "", you = false, bot = false) => `${seat}${you ? " (you)" : ""}${bot ? " (bot)" : ""}`,
    stake: (amount = "", spot = "", call = "") => `${call || "Stakes"} ${amount}${spot && ` on ${spot}`}`,
    seatStake: (amount = "", spot = "") => `${amount} ${spot || "staked"}`,
    banker: "Bank",
    shoe: "Shoe",
    ready: "Ready",
    toAct: "To act",
    away: "Away",
    back: "I’m back",
    welcomeBack: "You sat out while you were away. The table waits for you again.",
    /** @type {Names} */
    lapses: {
      timeout: "Your time ran out, so the croupier moved for you.",
      away: "You now sit out, so that the others need not wait. Any move of yours brings you back.",
      idle: "You were away too long, so your chips went back to your wallet.",
    },
    secondsLeft: (seconds = 0) => `${plural(seconds, "second")} left`,

    dock: "Your moves",
    chips: "Chips",
    staked: "Staked",
    owed: "Commission owed",
    rack: "Chips to bet with",
    chip: (value = "", mark = "") => (mark === value ? `${value} chip` : `${value} chip, ${mark}`),
    /** @type {Names} */
    tools: { undo: "Undo", clear: "Clear", repeat: "Repeat", double: "Double" },
    deal: "Deal",
    done: (staked = false) => (staked ? "Ready" : "Sit out"),
    skip: "Skip",
    pass: "Pass",
    turn: "Turn the cards",
    /** @type {Names} */
    moves: { draw: "Draw", stand: "Stand" },
    /** @type {Names} */
    moveHints: { draw: "take a card", stand: "keep your two" },
    drawRisk: (risk = "") => `You have ${risk} at risk. A third card may raise your total or lower it.`,
    bankRisk: (risk = "") => `Your bank plays against every stake. It has ${risk} at risk.`,
    keep: (bank = "") => `end the bank, keep ${bank}`,
    riskNothing: "risk nothing",
    /** @type {Record<string, [label: string, caption: string]>} */
    offers: {
      bank: ["Take the bank", "risk it against all their stakes"],
      bid: ["Bid", "the top bid is the bank, all at risk"],
    },
    bestMove: "Best move",
    amount: (least = "", most = "") => (least === most ? "Amount" : `Amount, ${least}–${most}`),
    sit: "Sit down",
    sitAt: (seat = "") => `${seat}: sit down`,
    whichSeat: "Where",
    anySeat: "Any seat",
    guest: (number = 0) => (number > 1 ? `Guest ${number}` : "Guest"),
    full: "Every seat is taken. You can watch until one is free.",
  },

  funds: {
    more: "Get more chips",
    walletHolds: (amount = "") => `Your wallet holds ${amount} in play money.`,
    elsewhere: "Your chips at other tables come back to it when you cash out.",
    seated: (seat = 0, chips = "", leaving = false) =>
      `Seat ${seat} · ${chips} in chips${leaving ? " · cashed out when the coup ends" : ""}`,
    cashOut: "Cash out",
    cashOutAt: (game = "") => `Cash out at ${game}`,
    amount: "Amount",
    bring: "Bring to the table",
    refill: "Refill my wallet",
    playOn: "Play on",
    tooLittle: (least = "") => `A stake at this table is ${least} or more.`,
    otherTable: "Leave for another table",
    left: (commission = "", wallet = "") =>
      `You cashed out${commission && `, and paid the ${commission} commission that you owed`}. Your wallet holds ${wallet}.`,
    leaving: (owed = "") =>
      `You are cashed out when this coup is over${owed && `, less the commission that you owe: ${owed} so far`}.`,
    cashedOut: (game = "", wallet = "") =>
      `${game}: the coup is over, and you are cashed out. Your wallet holds ${wallet}.`,
  },

  reactions: {
    title: "React",
    /** @type {Names} */
    names: {
      applause: "Applause",
      "one-more": "One more",
      "good-luck": "Good luck",
      "so-close": "So close",
      thanks: "Thanks",
    },
    spoken: (name = "", reaction = "") => `${name}: ${reaction}`,
  },

  prompts: {
    closed: "This table is closed.",
    dealing: "No more bets.",
    away: "You are sitting out.",
    bet: (side = "") => `${side && `You sit on the ${side}. `}Pick a chip, then tap a spot.`,
    short: "You are short of chips.",
    staked: "Add chips, or finish betting.",
    holding: "You hold the shoe. Deal when ready.",
    banking: "You are the banker. Deal when ready.",
    waiting: (/** @type {string[]} */ names) => `Waiting for ${list(names)}.`,
    turn: "Drag a corner or an edge, or tap to turn.",
    choose: (total = 0, draw = false, stand = false) =>
      `Your turn. You have ${total}${draw && stand ? ": draw or stand?" : `, and must ${draw ? "draw" : "stand"}.`}`,
    bank: (least = "", fixed = false) =>
      fixed ? `The bank of ${least} is offered to you.` : `The shoe is yours: bank ${least} or more, or pass.`,
  },

  invite: {
    title: "Invite a friend",
    about: "Anyone with this link can watch or take a seat.",
    local:
      "This link works only on this computer. For friends on your network, start the server with “baccarat serve --lan”.",
    link: "Link to this table",
    qr: "QR code of the link",
    copy: "Copy",
    copied: "Copied.",
    selected: "The link is selected, ready to copy.",
  },

  panel: {
    label: "About this table",
    tabs: { roads: "Roads", odds: "Odds", calls: "Calls", players: "Players", shoe: "Shoe" },
    chips: (amount = "") => `${amount} in chips`,
    owes: (amount = "") => `owes ${amount}`,
    addBot: "Add a bot",
    remove: (name = "") => `Remove ${name}`,
  },

  roads: {
    names: {
      bead_plate: "Bead Plate",
      big_road: "Big Road",
      big_eye_boy: "Big Eye Boy",
      small_road: "Small Road",
      cockroach_pig: "Cockroach Pig",
    },
    letters: { banker: "B", player: "P", tie: "T" },
    /** @type {Names} */
    colors: { red: "red", blue: "blue" },
    bankerPairs: "B pairs",
    playerPairs: "P pairs",
    naturals: "Naturals",
    bankerStreak: "Longest B",
    playerStreak: "Longest P",
    finished: (shoe = 0) => `Shoe ${shoe} is finished. Its roads stay until the next coup.`,
    side: "Side",
    askRoad: "Ask road",
    ask: (hand = "") => `If ${hand}`,
    cell: (winner = "", ties = 0) => (ties ? `${winner} and ${plural(ties, "tie")}` : winner),
    spoken: (road = "", /** @type {string[]} */ marks) => `${road}: ${marks.join(", ") || "no mark"}`,
    warning: "Roads record the past. They say nothing about the next coup.",
  },

  odds: {
    sitting: "Since you sat down",
    staked: "Staked",
    result: "Your result",
    expected: "Expected",
    luck: "Expected is what your stakes cost on average. The difference is luck.",
    owed: (amount = "") => `You owe ${amount} in commission, due when the shoe ends or you leave.`,
    next: "The next coup",
    exact: (unseen = 0) => `Exact, from the ${plural(unseen, "card")} not yet seen.`,
    columns: ["Wager", "Wins", "House edge"],
    unknown: "Not known",
    edgeIs: (edge = "") => `House edge ${edge}`,
    commission: (rate = "") => `${rate} commission`,
    rules: {
      heading: "House rules",
      stakes: (range = "") => `Stakes ${range} are paid 1:1. A tie gives them back.`,
      bank: (least = "") => `A bank is ${least} or more.`,
      houseBank: "The house covers every stake.",
      cagnotte: (rate = "") => `The house takes ${rate} of what the bank wins: the cagnotte.`,
      /** @type {Names} */
      punter: { free: "A punter may draw or stand on 5.", draw: "A punter must draw on 5." },
      /** @type {Names} */
      banker: {
        chart: "The banker follows the drawing chart.",
        "two-choices": "The banker follows the drawing chart, but for two free choices.",
        free: "The banker may draw or stand on any total.",
      },
    },
  },

  fair: {
    about:
      "The server commits to each shoe before it is dealt, and reveals the seed when it ends. This browser keeps the commitment, the words and the cards that it saw, and can then redo the shuffle.",
    current: (shoe = 0) => `Shoe ${shoe}, in play`,
    next: (shoe = 0) => `Shoe ${shoe}, to come`,
    finished: (shoe = 0) => `Shoe ${shoe}, finished`,
    words: (/** @type {string[]} */ words) => `Mixed with ${list(words.map((word) => `“${word}”`))}.`,
    word: "Your word for its shuffle",
    addWord: "Add",
    yourWord: (word = "") => `Your word is “${word}”.`,
    closing: "Closing the table cashes you out and reveals this shoe now.",
    wouldBeUnused: "The next shoe is then never dealt, and your word is not used.",
    unused: (word = "", shoe = 0) => `Your word “${word}” was never used: the table closed before shoe ${shoe}.`,
    close: "Close the table",
    record: "Record",
    proof: "Proof",
    download: (file = "", shoe = 0) => `${file} of shoe ${shoe}, to download`,
    check: "Check",
    checkShoe: (shoe = 0) => `Check shoe ${shoe}`,
    sound: (shoe = 0) => `Shoe ${shoe} checks out`,
    partly: (shoe = 0) => `Shoe ${shoe} is checked in part`,
    unsound: (shoe = 0) => `Shoe ${shoe} fails the check`,
    unknownFormat: "This page cannot read that proof. Download it and run “baccarat verify”.",
    damaged: "The proof is damaged: a field is missing, or is not of its kind.",
    shadowed: (key = "") => `The proof gives “${key}” twice, so that two programs could read it two ways.`,
    rightSeed: "The seed matches the commitment that this browser kept.",
    wrongSeed: "The seed does not match the commitment.",
    noCommitment: "The seed matches the proof’s own commitment, but this browser did not keep one to compare.",
    rightCards: (coups = 0) => `The shuffle, redone here, gives every card of the ${plural(coups, "coup")} dealt.`,
    wrongBurn: "The burn card is not the first card of the shuffle.",
    wrongCards: (coup = 0, dealt = "", due = "") => `Coup ${coup} was dealt ${dealt}, but the shuffle gives ${due}.`,
    missingCoup: (coup = 0) => `Coup ${coup} is missing from the proof.`,
    wrongGame: "The proof is of another game than this browser saw.",
    notDealable: (coup = 0) => `The rules of the game cannot deal coup ${coup} as the proof has it.`,
    rightWords: "The shuffle has just the words that this browser saw at the table.",
    wrongWords: "The shuffle has other words than this browser saw at the table.",
    noWords: "This browser did not keep the shoe’s words, so it cannot tell whether one was added later.",
    rightSeen: (coups = 0) => `The proof agrees with the ${plural(coups, "coup")} that this browser saw.`,
    wrongSeen: (coup = "", seen = "") => `This browser saw ${seen} in coup ${coup}, and the proof says otherwise.`,
    nothingSeen: "This browser saw none of this shoe’s coups.",
    rightWord: (word = "") => `Your word “${word}” went into the shuffle.`,
    wrongWord: (word = "") => `Your word “${word}” is missing from the shuffle.`,
    meaning:
      "A sound proof shows that the order was fixed before the betting. The operator can still see every card, and could sway the order by adding the last word.",
  },

  history: {
    heading: "Your history",
    empty: "Nothing yet. The coups that you play will be kept here, with their shoes.",
    luck: "Over all your play. Expected is what your stakes cost on average, and the difference is luck.",
    shoes: "Shoes",
    coups: "Coups",
    earlier: { shoes: "Earlier shoes", coups: "Earlier coups" },
    shoe: (game = "", shoe = 0) => `${game}, shoe ${shoe}`,
    coup: (game = "", shoe = 0, coup = 0) => `${game}, shoe ${shoe}, coup ${coup}`,
    table: (tag = "") => `Table ${tag}`,
    download: "Download my coups",
    coupCount: (coups = 0) => plural(coups, "coup"),
    inPlay: "Still in play",
    payment: (stake = "", wager = "", reason = "") => `${stake}${wager && ` on ${wager}`}. ${reason}`,
  },
};
