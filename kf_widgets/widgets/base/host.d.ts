// All that a page knows of the program that shows it. jupyter_host.js is the host for JupyterLab and live pages.

/** What to draw, by name, as base_widget.py describes it. */
export interface Parts {
  /** Counts the patches that these parts include. */
  serial: number;
  failure_words: { notice: string; details: string };
  sheet?: Sheet;
  /** What a live page's address must hold to come back to this state. Null takes a name out of it. */
  address?: Record<string, string | null>;
  [name: string]: unknown;
}

/** A visit to another widget, or the `trouble` that has prevented it. */
export interface Sheet {
  id: string;
  widget: string | null;
  /** The destination, if it was visited by name. */
  name: string | null;
  trouble: string | null;
  back: string;
}

/** A click, or anything else that a page asks of Python. */
export interface Order {
  do: string;
  [field: string]: unknown;
}

/** A patch, the answer to an order, or a page's own news. It is empty when the parts have arrived whole. */
export interface News {
  serial?: number;
  changed?: Record<string, unknown>;
  gone?: string[];
  /** Python's traceback. */
  failure?: string | null;
  /** What `order` would change in the parts numbered `after`. It answers no order (previews.js). */
  preview?: { order: Order; after: number; changed: Record<string, unknown>; gone: string[] };
  [field: string]: unknown;
}

/** Python is "working" while it runs a cell, "offline" while it can't be reached, and "gone" once it has ended. */
export type PythonState = "ready" | "working" | "offline" | "gone";

export type Stop = () => void;

/** One widget's line to Python. Its functions use no `this`, so a page may copy them to a host of its own. */
export interface Host {
  /** The same object for every view of the widget: patches change it in place. */
  parts(): Parts;
  /** Listeners hear all news in order, and are called in the order in which they began to listen. */
  listen(listener: (news: News) => void): Stop;
  /** False if the order could not leave. */
  send(order: Order): boolean;
  state(): PythonState;
  /** Calls `listener` whenever `state` may have changed. */
  watchState(listener: () => void): Stop;
  /** Draws another widget, given by its id, in `el`. */
  show(widget: string, el: HTMLElement): Stop;
}

/** Draws a widget in `el`, and keeps it drawn until it is stopped. A page that only listens needs no stopping. */
export type Page = ((host: Host, el: HTMLElement) => Stop) | ((host: Host, el: HTMLElement) => void);
