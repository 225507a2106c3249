// The memory.Shelf of the Go code, in IndexedDB. A transaction is whole or nothing, and none overlaps another tab's.

const RECORDS = "records";
/** The store has no record of this name. */
const REVISION = "revision";

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Shelf {
  /** @type {Promise<IDBDatabase> | undefined} */
  #database;
  /** @type {BroadcastChannel | undefined} */
  #otherTabs;

  /** @param {string} name @param {() => void} changedElsewhere */
  constructor(name, changedElsewhere) {
    this.name = name;
    this.changedElsewhere = changedElsewhere;
  }

  async #open() {
    const request = indexedDB.open(this.name, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(RECORDS);
    const database = await resultOf(request);
    // The reader has cleared the site's data, or a later version needs the database to itself.
    database.onclose = database.onversionchange = () => {
      database.close();
      this.#database = undefined;
    };
    this.#otherTabs ??= Object.assign(new BroadcastChannel(this.name), { onmessage: this.changedElsewhere });
    return database;
  }

  /** @param {IDBTransactionMode} mode */
  async #records(mode) {
    this.#database ??= this.#open();
    try {
      return (await this.#database).transaction(RECORDS, mode).objectStore(RECORDS);
    } catch (error) {
      this.#database = undefined;
      throw error;
    }
  }

  async revision() {
    return (await resultOf((await this.#records("readonly")).get(REVISION))) ?? "";
  }

  async read() {
    const records = await this.#records("readonly");
    const [keys, values] = await Promise.all([resultOf(records.getAllKeys()), resultOf(records.getAll())]);
    const place = keys.indexOf(REVISION);
    if (place >= 0) keys.splice(place, 1);
    const [revision = ""] = place >= 0 ? values.splice(place, 1) : [];
    return { revision, keys, values };
  }

  /** Reports whether the shelf was still at `from`. @param {string} from @param {string} to @param {Record<string, string>} changes */
  async write(from, to, changes) {
    const records = await this.#records("readwrite");
    const { transaction } = records;
    if (((await resultOf(records.get(REVISION))) ?? "") !== from) return false;
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      try {
        for (const [key, value] of Object.entries({ ...changes, [REVISION]: to })) {
          if (value) records.put(value, key);
          else records.delete(key);
        }
      } catch {
        transaction.abort();
      }
    });
    this.#otherTabs?.postMessage(to);
    return true;
  }
}
