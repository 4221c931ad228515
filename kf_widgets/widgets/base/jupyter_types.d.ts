// As much of anywidget and Jupyter as jupyter_host.js uses.
import type { News, Order, Parts } from "./host.js";

interface Signal {
  connect(listener: () => void): void;
  disconnect(listener: () => void): void;
}

interface Kernel {
  status: string;
  connectionStatus: string;
  isDisposed: boolean;
  statusChanged: Signal;
  connectionStatusChanged: Signal;
  disposed: Signal;
}

interface View {
  el: HTMLElement;
  trigger(event: string): void;
  remove(): void;
}

/** assets.py's widget. */
export interface AssetsModel {
  get(name: "script" | "styles"): string;
  installed?: Promise<typeof import("../pages.js")>;
}

/** base_widget.py's widget. */
export interface Model {
  get(name: "_parts"): Parts;
  get(name: "_assets" | "_module"): string;
  on(event: string, listener: (news: News) => void): void;
  off(event: string, listener: (news: News) => void): void;
  send(order: Order): void;
  widget_manager: {
    kernel?: Kernel | null;
    get_model(id: string): Promise<AssetsModel>;
    create_view(model: unknown): Promise<View>;
  };
}
