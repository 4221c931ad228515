// Files between the user's device and Python. upload.py puts the pieces together.
/** @import { News, Order } from "./host.js" */

export const PIECE = 1_000_000;

/** @type {(blob: Blob) => Promise<string>} */
export const base64Of = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(new Blob([blob]));
  });

/**
 * One byte past the limit is enough for Python to refuse the file.
 * @param {File} file
 * @param {number} most
 * @param {(order: Order) => void} tell
 */
export async function upload(file, most, tell) {
  const size = Math.min(file.size, most + 1);
  for (let offset = 0; offset === 0 || offset < size; offset += PIECE) {
    const data = await base64Of(file.slice(offset, Math.min(offset + PIECE, size)));
    tell({ do: "upload", name: file.name, offset, data, last: offset + PIECE >= size });
  }
}

/** @param {News} news It has the file's text as `download`, and its `name`. */
export function download({ download: text, name }) {
  const href = URL.createObjectURL(new Blob([String(text)], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
