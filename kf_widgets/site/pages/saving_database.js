// The user's files in IndexedDB. Each save raises the database's revision, and only a tab that is up to date may save.
/** @import { Mirror, News, Writes } from "./saving_shapes.js" */

/** In version 1, "files" has `{ text, written, revision }` under each name, and "head" has one `Head`. */
const VERSION = 1;
const PATIENCE = 5_000;

/**
 * @typedef {object} Head
 * @property {number} id It tells this database from one that was deleted.
 * @property {number} revision
 */

/** @type {Head} */
const UNUSED = { id: 0, revision: 0 };

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {string} name */
async function open(name) {
  const request = indexedDB.open(name, VERSION);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("head");
    request.result.createObjectStore("files").createIndex("revision", "revision");
  };
  return result(request);
}

/**
 * @param {IDBObjectStore} files
 * @param {boolean} anew
 * @param {number} revision
 * @returns {Promise<News>}
 */
async function newsSince(files, anew, revision) {
  const [index, later] = [files.index("revision"), IDBKeyRange.lowerBound(anew ? 0 : revision, true)];
  const [names, changedNames, records] = await Promise.all([
    result(files.getAllKeys()),
    result(index.getAllKeys(later)),
    result(index.getAll(later)),
  ]);
  const changed = records.map(({ text, written }, at) => [changedNames[at], { text, written }]);
  return { anew, names: names.map(String), changed: Object.fromEntries(changed) };
}

/**
 * @param {IDBDatabase} database
 * @param {Head} known
 * @param {Writes} [writes]
 * @returns {Promise<{ head: Head, news?: News }>}
 */
async function transact(database, known, writes) {
  const transaction = database.transaction(["head", "files"], writes ? "readwrite" : "readonly");
  const [heads, files] = [transaction.objectStore("head"), transaction.objectStore("files")];
  /** @type {Head} */
  const found = (await result(heads.get("head"))) ?? UNUSED;
  if (found.id !== known.id || found.revision !== known.revision)
    return { head: found, news: await newsSince(files, found.id !== known.id, known.revision) };
  if (!writes) return { head: found };

  const head = { id: found.id || 1 + Math.random(), revision: found.revision + 1 };
  try {
    heads.put(head, "head");
    for (const [name, file] of Object.entries(writes)) {
      if (file) files.put({ ...file, revision: head.revision }, name);
      else files.delete(name);
    }
  } catch (error) {
    transaction.abort();
    throw error;
  }
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve({ head });
    transaction.onabort = () => reject(transaction.error);
  });
}

/**
 * It begins to open at once.
 * @param {string} name
 */
export function filesDatabase(name) {
  /** @type {Promise<IDBDatabase> | undefined} */
  let connection;
  let known = UNUSED;
  let overdue = false;

  function disconnect() {
    connection?.then((database) => database.close()).catch(() => {});
    connection = undefined;
  }

  function connect() {
    // Whoever deletes or upgrades the database waits until every tab has let go of it.
    connection ??= open(name).then((database) => Object.assign(database, { onversionchange: disconnect }));
    return connection;
  }

  /** @param {Writes} [writes] */
  async function onAnyConnection(writes) {
    const attempt = async () => transact(await connect(), known, writes);
    // A browser may close a connection without a word, as when a phone has slept.
    return attempt().catch(() => {
      disconnect();
      return attempt();
    });
  }

  /**
   * Only the first to find the database silent waits for it.
   * @type {<T>(work: () => Promise<T>) => Promise<T>}
   */
  const inTime = (work) =>
    new Promise((resolve, reject) => {
      function giveUp() {
        overdue = true;
        reject(new DOMException("The database doesn't answer.", "TimeoutError"));
      }
      if (overdue) return giveUp();
      const timer = setTimeout(giveUp, PATIENCE);
      work()
        .finally(() => {
          clearTimeout(timer);
          overdue = false;
        })
        .then(resolve, reject);
    });

  /**
   * Saves all the writes. If other tabs have news, it gives the mirror those instead, and answers false.
   * @param {Mirror} mirror
   * @param {Writes} [writes]
   */
  async function exchange(mirror, writes) {
    const { head, news } = await inTime(() => onAnyConnection(writes));
    if (news) mirror.take_in(JSON.stringify(news));
    known = head;
    return !news;
  }

  connect().catch(() => {});
  return { exchange };
}
