// What the page (python.js) and its worker (worker.js) say to each other.
import type { Output, WidgetMessage } from "../../shell/python.js";
import type { Trouble } from "./saving_shapes.js";

/** A method of kernel/requests.py, with its arguments. They are answered in order. */
export type Request = [method: string, arguments: object];

export type Report =
  | WidgetMessage
  | ({ type: "output" } & Output)
  | { type: "answer"; value?: unknown; error?: string }
  /** The share of the download that has arrived. At 1, Python is starting. */
  | { type: "progress"; share: number }
  /** Something was saved, or can't be. `unsaved` says that a reload would lose something. */
  | { type: "saving"; trouble?: Trouble; unsaved: boolean }
  /** Python can't start, or has crashed. The cause names one of the page's words. */
  | { type: "ended"; cause: string; details: string };

/** contents.json, as building/assembling.py writes it. */
export interface Contents {
  runtime: string;
  lock: object;
  bytes_to_start: number;
  /** The files of each pack. */
  packs: Record<string, string[]>;
}
