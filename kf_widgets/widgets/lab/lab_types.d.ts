import type { Order } from "../base/host.js";

/** What lab.js gives to each of the lab's panels. */
export interface LabContext {
  /** One of the lab's own parts, by its name after "lab/". */
  // biome-ignore lint/suspicious/noExplicitAny: Python gives each part its own shape.
  lab(name: string): any;
  /** What the board shows. */
  view: { language: string; words: Record<string, string> };
  words: Record<string, string>;
  /** Sends an order. With an `event`, a double click counts once. */
  tell(order: Order, event?: Event): void;
}
