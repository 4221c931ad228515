// Keeps Python's mirror of the user's files in step with the database, in the worker. No transaction is open while
// Python runs, so a long task stalls no other tab.
/** @import { Report } from "./messages.js" */
/** @import { Kernel, Mirror, Trouble, Writes } from "./saving_shapes.js" */
import { ROOT } from "./addresses.js";
import { filesDatabase } from "./saving_database.js";

/** So that a long task can still show its progress. */
const LONGEST_HOLD = 500;
const RETRY_AFTER = 3_000;
/** @type {Record<string, Trouble>} */
const TROUBLES = { QuotaExceededError: "full", VersionError: "newer", TimeoutError: "silent" };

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
  let [heldSince, writesTold, isClick] = [0, 0, false];

  function release() {
    for (const report of held.splice(0)) toPage(report);
  }

  /**
   * What the user has seen must survive a reload, so it waits until it is saved. A click's result is drawn before it
   * is written, so all that a click brings waits.
   * @param {string} report
   */
  function post(report) {
    if (!held.length) heldSince = performance.now();
    held.push(report);
    const waits = isClick || (mirror && mirror.writes !== writesTold);
    if (!waits || performance.now() - heldSince > LONGEST_HOLD) release();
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
      if (await database.exchange(files, writes)) break;
    }
    files.mark_saved();
    return true;
  }

  /**
   * @param {Kernel} kernel
   * @param {Mirror} files
   * @param {Trouble | undefined} known It was found in this same turn, so there is no use in trying.
   */
  async function settle(kernel, files, known) {
    const [before, outcome] = [trouble, known ?? (await save(files).catch(troubleOf))];
    trouble = typeof outcome === "string" ? outcome : undefined;
    if (!trouble !== !before) kernel.note_saving(!trouble);
    if (outcome === true || trouble !== before || files.writes !== writesTold) {
      /** @type {Report} */
      const report = { type: "saving", trouble, unsaved: files.unsaved() !== "{}" };
      toPage(JSON.stringify(report));
    }
    writesTold = files.writes;
    release();
    clearTimeout(retrying);
    if (trouble) retrying = setTimeout(retry, RETRY_AFTER);
  }

  /**
   * Every run of Python goes through here, one at a time.
   * @template T
   * @param {Kernel} kernel
   * @param {() => T} work
   */
  async function around(kernel, work, { click = false } = {}) {
    mirror ??= kernel.store;
    const files = mirror;
    const found = await database.exchange(files).then(() => undefined, troubleOf);
    isClick = click;
    try {
      return work();
    } finally {
      isClick = false;
      do await settle(kernel, files, found);
      while (files.go_on());
    }
  }

  return { post, around };
}

/** @param {unknown} error */
function troubleOf(error) {
  return TROUBLES[Object(error).name] ?? "refused";
}
