// Python sends only the parts that changed, in numbered patches (base_widget.py).
/** @import { Host, Parts, Stop } from "./host.js" */

/** @type {(parts: Parts, changed: Record<string, unknown>, gone: string[]) => Parts} It changes `parts` in place. */
export function patched(parts, changed, gone) {
  for (const name of gone) delete parts[name];
  return Object.assign(parts, changed);
}

/**
 * Keeps the host's parts up to date. Call it once for a widget, before any of its views listens.
 * @param {Host} host
 * @returns {Stop}
 */
export function followPatches(host) {
  return host.listen(({ serial, changed, gone = [] }) => {
    const parts = host.parts();
    if (serial === undefined || serial <= parts.serial) return;
    if (changed && serial === parts.serial + 1) {
      patched(parts, { ...changed, serial }, gone);
    } else {
      // A patch was missed, as while the network was down.
      host.send({ do: "resend" });
    }
  });
}
