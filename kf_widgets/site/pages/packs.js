// Python's files. All of them exist from the start, and each gets its contents from its pack when it is first opened.
import { unzipSync } from "fflate";
import { fetched } from "./fetching.js";

const INPUT_OUTPUT_ERROR = 29;

/** @param {string} pack */
const addressOf = (pack) => new URL(pack, import.meta.url);

/**
 * Python is waiting for this file, and a worker may block.
 * @param {string} pack
 */
function fetchNow(pack) {
  const request = new XMLHttpRequest();
  request.open("GET", addressOf(pack), false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${pack}: ${request.status}`);
  return request.response;
}

/**
 * @param {Record<string, string[]>} packs
 * @param {(error: unknown) => void} onLack Python needs a pack that can't be had.
 */
export function packedFiles(packs, onLack) {
  /** @type {Map<string, ArrayBuffer>} */
  const archives = new Map();
  /** @type {Map<string, Record<string, Uint8Array>>} */
  const unpacked = new Map();

  /** @param {string} pack */
  function filesIn(pack) {
    const files = unpacked.get(pack) ?? unzipSync(new Uint8Array(archives.get(pack) ?? fetchNow(pack)));
    unpacked.set(pack, files);
    return files;
  }

  /**
   * @param {any} system Emscripten's file system.
   * @param {string} pack
   * @param {string} name
   */
  function create(system, pack, name) {
    system.mkdirTree(`/${name.slice(0, name.lastIndexOf("/"))}`);
    const file = system.create(`/${name}`, 0o444);
    const plain = file.stream_ops;
    function open() {
      try {
        file.contents = filesIn(pack)[name];
      } catch (error) {
        onLack(error);
        throw new system.ErrnoError(INPUT_OUTPUT_ERROR);
      }
      Object.assign(file, { usedBytes: file.contents.length, stream_ops: plain });
    }
    file.stream_ops = { ...plain, open };
  }

  /** @param {string} pack */
  async function fetchAhead(pack) {
    if (archives.has(pack) || unpacked.has(pack)) return;
    archives.set(pack, await (await fetched(addressOf(pack))).arrayBuffer());
  }

  return {
    /** @param {any} system */
    createIn(system) {
      for (const [pack, names] of Object.entries(packs)) for (const name of names) create(system, pack, name);
    },
    fetchAhead,
    /** @param {string} pack */
    unpackAhead: (pack) => fetchAhead(pack).then(() => filesIn(pack)),
  };
}
