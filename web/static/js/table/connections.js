// A browser makes six connections to a host, for all of its windows together, and a stream holds one for good.
// So the windows tell each other when they want one, and only the latest few keep theirs.

/** It leaves two connections for loading and betting. */
const MOST_HELD = 4;

/** One window's wish for a stream. */
export class Claim {
  #id = Math.random();
  #channel = new BroadcastChannel("baccarat-streams");
  /** The windows that have asked since this one did. One that crashes stays here, until this one asks again. */
  #later = new Set();

  /** @param {() => void} changed Called when `granted` has changed by another window's doing. */
  constructor(changed) {
    this.#channel.onmessage = ({ data: { id, wanted } }) => {
      const before = this.granted;
      if (wanted) this.#later.add(id);
      else this.#later.delete(id);
      if (this.granted !== before) changed();
    };
  }

  get granted() {
    return this.#later.size < MOST_HELD;
  }

  /** @param {boolean} wanted */
  tell(wanted) {
    this.#later.clear();
    this.#channel.postMessage({ id: this.#id, wanted });
  }

  close() {
    this.tell(false);
    this.#channel.close();
  }
}
