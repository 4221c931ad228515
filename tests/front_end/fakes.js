// A document, a clock and a widget's model, for tests that need neither a browser nor Python.
import { Window } from "happy-dom";
import { jupyterHost } from "../../kf_widgets/widgets/base/jupyter_host.js";

const window = new Window();
const { document, HTMLElement, Event, CustomEvent, KeyboardEvent } = window;
Object.assign(globalThis, { document, HTMLElement, Event, CustomEvent, KeyboardEvent });

export function emptyElement() {
  document.body.replaceChildren(document.createElement("div"));
  return document.body.firstChild;
}

export function type(field, text) {
  field.focus();
  field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Stops the clock for this test, and returns a function that moves it on by so many milliseconds. */
export function fakeClock(test) {
  const STEP = 100;
  let now = 0;
  test.mock.timers.enable({ apis: ["setInterval"] });
  test.mock.method(performance, "now", () => now);
  return (milliseconds) => {
    for (const end = now + milliseconds; now < end; ) {
      now += STEP;
      test.mock.timers.tick(STEP);
    }
  };
}

function signal() {
  const listeners = new Set();
  return {
    listeners,
    connect: (listener) => listeners.add(listener),
    disconnect: (listener) => listeners.delete(listener),
    emit(...values) {
      for (const listener of [...listeners]) listener(...values);
    },
  };
}

/** A widget as anywidget presents it, with the real host on it, and `python` to play the other end. */
export function fakeWidget(parts = {}) {
  const failureWords = { notice: "It could not be drawn.", details: "Details" };
  const traits = { _parts: { serial: 0, failure_words: failureWords, ...parts } };
  const events = { "change:_parts": signal(), "msg:custom": signal() };
  const signals = { statusChanged: signal(), connectionStatusChanged: signal(), disposed: signal() };
  const kernel = { status: "idle", connectionStatus: "connected", isDisposed: false, ...signals };
  const python = {
    received: [],
    say: (news) => events["msg:custom"].emit(news),
    answer: () => python.say({ serial: traits._parts.serial, failure: null }),
    sendWhole(whole) {
      traits._parts = { failure_words: failureWords, ...whole };
      events["change:_parts"].emit(model, traits._parts);
    },
    become(change) {
      Object.assign(kernel, change);
      if ("status" in change) kernel.statusChanged.emit();
      if ("connectionStatus" in change) kernel.connectionStatusChanged.emit();
      if ("isDisposed" in change) kernel.disposed.emit();
    },
  };
  const model = {
    get: (name) => traits[name],
    on: (name, listener) => events[name].connect(listener),
    off: (name, listener) => events[name].disconnect(listener),
    send: (order) => python.received.push(order),
    widget_manager: { kernel },
  };
  const listenerCount = () => Object.values({ ...events, ...signals }).reduce((sum, s) => sum + s.listeners.size, 0);
  return { model, traits, python, host: jupyterHost(model), listenerCount };
}
