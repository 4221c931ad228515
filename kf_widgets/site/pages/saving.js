// Keeps Python's mirror of the user's files in step with the database, in the worker. No transaction is open while
// Python runs, so a long task stalls no other tab.
/** @import { Report } from "./messages.js" */
/** @import { Mirror, Trouble, Writes } from "./saving_shapes.js" */
import { ROOT } from "./addresses.js";
import { filesDatabase } from "./saving_database.js";

/** A long task that has written something may still show its progress. */
const LONGEST_HOLD = 250;
const RETRY_AFTER = 3_000;
/** @type {Record<string, Trouble>} */
const TROUBLES = { QuotaExceededError: "full", VersionError: "newer", TimeoutError: "silent" };

/**
 * @typedef {object} Kernel
 * @property {Mirror} store
 * @property {(works: boolean) => void} note_saving
 */

/**
 * @param {(report: string) => void} toPage
 * @param {() => void} retry Asks for a turn in which Python does nothing.
 */
export function startSaving(toPage, retry) {
  const database = filesDatabase(`kf-files ${ROOT}`);
  /** @type {Mirror | undefined} */
  let mirror;
  /** @type {Trouble | undefined} */
  let trouble;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let retrying;
  /** @type {string[]} */
  const held = [];
  let [heldSince, writesShown] = [0, 0];

  function release() {
    for (const report of held.splice(0)) toPage(report);
  }

  /**
   * What follows a write waits until that is saved, so that what the user has seen survives a reload.
   * @param {string} report
   */
  function post(report) {
    if (!held.length) heldSince = performance.now();
    held.push(report);
    if (!mirror || mirror.writes === writesShown || performance.now() - heldSince > LONGEST_HOLD) release();
  }

  /** @param {Mirror} files */
  async function catchUp(files) {
    const news = await database.exchange();
    if (news) files.take_in(JSON.stringify(news));
  }

  /**
   * @param {Mirror} files
   * @returns {Promise<boolean>} Whether there was anything to save.
   */
  async function save(files) {
    for (;;) {
      /** @type {Writes} */
      const writes = JSON.parse(files.unsaved());
      if (!Object.keys(writes).length) return false;
      const news = await database.exchange(writes);
      if (!news) break;
      files.take_in(JSON.stringify(news));
    }
    files.mark_saved();
    return true;
  }

  /**
   * Every run of Python goes through here, one at a time.
   * @template T
   * @param {Kernel} kernel
   * @param {() => T} work
   */
  async function around(kernel, work) {
    mirror ??= kernel.store;
    const files = mirror;
    /** @type {unknown} */
    let failure;

    /** @param {unknown} error */
    function fail(error) {
      failure = error ?? "aborted";
      if (!trouble) kernel.note_saving(false);
      return false;
    }

    await catchUp(files).catch(fail);
    try {
      return work();
    } finally {
      const saved = !failure && (await save(files).catch(fail));
      const before = trouble;
      trouble = failure ? (TROUBLES[Object(failure).name] ?? "refused") : undefined;
      if (before && !trouble) kernel.note_saving(true);
      if (saved || trouble !== before || (trouble && files.writes !== writesShown)) {
        /** @type {Report} */
        const report = { type: "saving", trouble, unsaved: Boolean(trouble) && files.unsaved() !== "{}" };
        toPage(JSON.stringify(report));
      }
      writesShown = files.writes;
      release();
      clearTimeout(retrying);
      if (trouble) retrying = setTimeout(retry, RETRY_AFTER);
    }
  }

  return { post, around };
}
