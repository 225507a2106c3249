import { get, post, Refusal } from "../api.js";
import { backend } from "../backend.js";
import { witnessEvent, witnessView } from "../fair/witness.js";
import { moving, sleep } from "../lib/motion.js";
import { clearNotice, notify, wordsOf } from "../lib/notices.js";
import { sentence } from "../lib/say.js";
import { text } from "../text/index.js";
import { beatOf, replay } from "./replay.js";
import { Stream } from "./stream.js";

/** @import { Command, Reaction, Rules, Scoreboard, TableEvent, View } from "../types.js" */
/**
 * @typedef {object} Audience
 * @property {() => void} changed
 * @property {(event: TableEvent, staged: boolean) => void} heard
 * @property {(reaction: Reaction) => void} reacted
 * @property {import("./stream.js").Listener["lost"]} lost
 */

const OF_PROOFS = ["commit", "reveal"];
const CALLS_KEPT = 150;
/** How many events from before the page opened go into the list of calls: a coup of a full table. */
const CALLS_RECALLED = 100;

/** The server names a bot in English, after its seat. @param {TableEvent} event */
const ownName = ({ seat, name }) => (name === `Bot ${seat}` ? text.table.bot(seat) : name);

/** A table as this browser follows it. The server may be ahead of what is shown, while a coup is dealt out. */
export class LiveTable {
  /** Past events, oldest first, with names in place of seat numbers. @type {TableEvent[]} */
  calls = [];
  /** The event on stage while a coup is dealt out. @type {TableEvent | undefined} */
  onStage;
  connected = true;

  /** @type {{events: TableEvent[], view: View}[]} */
  #backlog = [];
  #skipping = false;
  /** The event that must be on the screen before the player can answer again. */
  #answered = 0;
  /** The last shoe to end. @type {{number: number, scoreboards: Scoreboard[]} | undefined} */
  #finished;
  /** @type {Promise<unknown>} */
  #outbox = Promise.resolve();
  #stream;

  /** @param {string} id @param {Audience} audience */
  static async open(id, audience) {
    const [view, rules] = await Promise.all([get(`/tables/${id}`), get(`/tables/${id}/rules`)]);
    return new LiveTable(view, rules, audience);
  }

  /** @param {View} view @param {Rules} rules @param {Audience} audience */
  constructor(view, rules, audience) {
    this.rules = rules;
    this.audience = audience;
    /** The newest view that the server has given. */
    this.latest = view;
    /** What is on the screen. */
    this.view = view;
    this.openedAt = view.last_event;
    this.#learn(view);
    this.#stream = new Stream(view.id, Math.max(view.last_event - CALLS_RECALLED, 0), {
      batch: (events, next) => this.#receive(events, next),
      reaction: (made) => this.audience.reacted(made),
      known: () => this.latest.last_event,
      lost: (fate) => this.audience.lost(fate),
      connection: (up) => {
        if (up === this.connected) return;
        this.connected = up;
        audience.changed();
      },
    });
  }

  close() {
    this.#stream.close();
    this.audience = { changed() {}, heard() {}, reacted() {}, lost() {} };
  }

  /** Asks for a fresh view, after a change that is no event at the table: a new guest, or a refill. */
  refresh() {
    this.#stream.reopen();
  }

  /** Finds a legal action in the view on the screen. @param {string} verb @param {string} [wager] */
  may(verb, wager) {
    return this.view.legal.find((action) => action.verb === verb && action.wager === wager);
  }

  /**
   * Reads phrases with names in place of seat numbers.
   * @param {TableEvent} [event] It knows the name of somebody who has left since.
   */
  reader(event) {
    const seats = [...this.view.seats, ...this.latest.seats];
    /** @param {number} number */
    const nameOf = (number) =>
      (event?.seat === number && ownName(event)) || seats.find(({ seat }) => seat === number)?.name;
    return { nameOf };
  }

  /** What the table waits for. */
  get prompt() {
    return sentence(this.view.prompt_say, this.view.prompt, this.reader());
  }

  /** The shoe that has just ended, whose scoreboards stay up until the next one's first coup. */
  get finishedShoe() {
    const { number, coups } = this.view.shoe;
    return coups === 0 && this.#finished?.number === number - 1 ? this.#finished : undefined;
  }

  get scoreboards() {
    return (this.finishedShoe ?? this.view).scoreboards;
  }

  /**
   * Sends commands, all or none, after those sent before. A refusal is shown in words.
   * @param {Command | ((latest: View) => Command[])} order A function is given the view that the commands will meet.
   * @returns {Promise<boolean>} Whether they were carried out.
   */
  send(order) {
    const sent = this.#outbox.then(async () => {
      try {
        clearNotice();
        const commands = typeof order === "function" ? order(this.latest) : [order];
        if (commands.length > 0) this.#learn(await post(`/tables/${this.latest.id}/commands`, { commands }));
        return true;
      } catch (error) {
        const reader = { ...this.reader(), you: this.latest.you?.seat };
        notify(sentence(error instanceof Refusal ? error.say : undefined, wordsOf(error), reader));
        // The server may not be the one that the page knew.
        if (error instanceof Refusal && !error.say) this.refresh();
        return false;
      } finally {
        if (!this.connected) this.refresh();
      }
    });
    this.#outbox = sent;
    return sent;
  }

  /** Whether a move of the player's is on its way, or has yet to show. */
  get answering() {
    return this.view.last_event < this.#answered;
  }

  /** Sends a move that ends the player's turn. Another before it shows does nothing. @param {Command} command */
  async answer(command) {
    if (this.answering) return;
    this.#answered = Number.POSITIVE_INFINITY;
    this.audience.changed();
    this.#answered = (await this.send(command)) ? this.latest.last_event : 0;
    this.audience.changed();
  }

  /** Shows the end of the coup that is being dealt out. */
  skip() {
    this.#skipping = true;
  }

  /** @param {View} view */
  #learn(view) {
    view.scoreboards ??= this.#backlog.at(-1)?.view.scoreboards ?? this.view.scoreboards;
    for (const seat of view.seats) if (seat.bot) seat.name = text.table.bot(seat.seat);
    if (view.timer) view.timer.deadline = Date.now() + view.timer.left_ms;
    if (view.last_event >= this.latest.last_event) this.latest = view;
    witnessView(view);
    const { number, coups } = view.shoe;
    if (coups === 0 && number - 1 > (this.#finished?.number ?? 0)) this.#recallShoe(number - 1);
  }

  /** The next shoe comes in with the last coup, so no view has that coup on its scoreboards. @param {number} number */
  async #recallShoe(number) {
    const finished = { number, scoreboards: this.view.scoreboards };
    this.#finished = finished;
    // Failing that, they stay as they were.
    Object.assign(finished, await get(`/tables/${this.view.id}/shoes/${number}/scoreboards`).catch(() => {}));
    this.audience.changed();
  }

  /** @param {TableEvent[]} all @param {View} view */
  #receive(all, view) {
    const events = all.filter(({ event }) => !backend.alone || !OF_PROOFS.includes(event));
    this.#learn(view);
    const fresh = events.filter(({ id }) => id > this.openedAt);
    for (const event of events.slice(0, events.length - fresh.length)) this.#record(event);
    for (const event of fresh) witnessEvent(view.id, event);
    if (this.#backlog.push({ events: fresh, view }) === 1) this.#perform();
  }

  /** @param {TableEvent} event */
  #record(event) {
    const reader = { ...this.reader(event), wagerName: text.wagerName };
    const call = { ...event, text: sentence(event.say, event.text, reader) };
    this.calls = [...this.calls.slice(1 - CALLS_KEPT), call];
    return call;
  }

  async #perform() {
    for (; this.#backlog.length > 0; this.#backlog.shift()) {
      const { events, view } = this.#backlog[0];
      const scene = { ...structuredClone(this.view), legal: [], waiting: [], timer: undefined };
      for (const event of events) {
        const call = this.#record(event);
        replay(scene, event, view);
        const beat = this.#hurried() ? 0 : beatOf(event, scene);
        if (beat > 0) [this.view, this.onStage] = [scene, call];
        this.audience.heard(call, beat > 0);
        if (beat > 0) await sleep(beat);
      }
      [this.view, this.onStage] = [view, undefined];
      this.audience.changed();
    }
    this.#skipping = false;
  }

  /** A page that has fallen a whole coup behind catches up at once. */
  #hurried() {
    const deals = this.#backlog.flatMap(({ events }) => events).filter(({ event }) => event === "deal");
    return this.#skipping || !moving() || deals.length > 1;
  }
}
