// Python sends only the parts that changed, in numbered patches (base_widget.py).
/** @import { Host, Stop } from "./host.js" */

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
      for (const name of gone) delete parts[name];
      Object.assign(parts, changed, { serial });
    } else {
      // A patch was missed, as while the network was down.
      host.send({ do: "resend" });
    }
  });
}
