// As much of Jupyter as these scripts use.
import type { WidgetMessage } from "../../shell/python.js";

/** Each type of message has only some of the content. */
export interface KernelMessage {
  header: { msg_type: string };
  parent_header: { msg_id: string };
  content: {
    comm_id: string;
    data: WidgetMessage["data"] & {
      "text/plain": string;
      "application/vnd.jupyter.widget-view+json"?: { model_id: string };
    };
    text: string;
    traceback: string[];
    execution_state: string;
  };
}

interface LuminoWidget {
  constructor: { attach(widget: LuminoWidget, host: Element): void };
}

export type VoilaWindow = Window & {
  jupyterapp?: {
    widgetManager?: {
      get_model(id: string): Promise<unknown>;
      create_view(model: unknown): Promise<{ luminoWidget: LuminoWidget }>;
    };
  };
};
