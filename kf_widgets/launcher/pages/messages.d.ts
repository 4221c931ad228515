// As much of Jupyter's messages as kernel.js reads. Each type of message has only some of the content.
import type { WidgetMessage } from "../../shell/python.js";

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
