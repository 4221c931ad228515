// What a page that runs its own cells needs of Python. Messages are those of Jupyter's protocol.
import type { PythonState, Stop } from "../widgets/base/host.js";

export interface Output {
  text: string;
  /** The id of the widget that shows it. */
  widget?: string;
  failed?: boolean;
}

export interface WidgetMessage {
  type: "comm_open" | "comm_msg" | "comm_close";
  id: string;
  data: { method?: string; state?: Record<string, unknown>; content?: Record<string, unknown> };
}

export interface Python {
  /** Resolves when the code has run, however long that takes. */
  run(code: string, onOutput: (output: Output) => void): Promise<void>;
  /** False if it could not leave. */
  tellWidget(id: string, data: object): boolean;
  hearWidgets(listener: (message: WidgetMessage) => void): void;
  state(): PythonState;
  watchState(listener: () => void): Stop;
}
