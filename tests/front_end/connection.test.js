import assert from "node:assert/strict";
import { test } from "node:test";
import { connect } from "../../kf_widgets/widgets/base/connection.js";
import { fakeClock, fakeWidget } from "./fakes.js";

function connected(t) {
  const pass = fakeClock(t);
  const widget = fakeWidget();
  const states = [];
  const connection = connect(widget.host, () => states.push(connection.state));
  const orders = () => widget.python.received.map((order) => order.do);
  return { ...widget, pass, states, connection, orders };
}

test("a healthy page sends nothing by itself", (t) => {
  const { connection, python, pass, states, orders } = connected(t);
  connection.send({ do: "move" });
  pass(1000);
  python.answer();
  python.become({ status: "busy" });
  pass(60_000);
  assert.deepEqual(orders(), ["move"]);
  assert.deepEqual(states, []);
});

test("a click is dropped while another is unanswered, and typing is not", (t) => {
  const { connection, python, orders } = connected(t);
  connection.send({ do: "first" });
  connection.send({ do: "dropped" });
  connection.queue({ do: "typed" });
  python.answer();
  connection.send({ do: "next" });
  assert.deepEqual(orders(), ["first", "typed", "next"]);
});

test("silence is busy, then lost, and an answer to a ping mends it", (t) => {
  const { connection, python, pass, states, orders } = connected(t);
  connection.queue({ do: "move" });
  pass(6000);
  assert.deepEqual(states, ["busy"]);
  pass(500);
  assert.deepEqual(orders(), ["move", "ping", "ping", "ping"]);
  python.answer();
  assert.deepEqual(states, ["busy", "lost", "ok"]);
});

test("a long cell is never taken for a lost kernel, nor pestered", (t) => {
  const { connection, python, pass, states, orders } = connected(t);
  python.become({ status: "busy" });
  connection.send({ do: "move" });
  pass(60_000);
  assert.deepEqual(states, ["busy"]);
  assert.deepEqual(orders(), ["move"]);
});

test("a kernel that takes pings and answers none is lost", (t) => {
  const { connection, model, python, pass, states } = connected(t);
  model.send = () => {
    python.become({ status: "busy" });
    python.become({ status: "idle" });
  };
  connection.send({ do: "move" });
  pass(20_000);
  assert.deepEqual(states, ["busy", "lost"]);
});

for (const change of [{ status: "dead" }, { status: "restarting" }, { isDisposed: true }]) {
  test(`a kernel with ${JSON.stringify(change)} is lost at once, and its successor is no cure`, (t) => {
    const { python, pass, states } = connected(t);
    python.become(change);
    assert.deepEqual(states, ["lost"]);
    python.become({ status: "busy", isDisposed: false });
    pass(10_000);
    assert.deepEqual(states, ["lost"]);
  });
}

test("an order that Jupyter refuses to send is a lost kernel", (t) => {
  const { connection, model, pass, states } = connected(t);
  model.send = () => assert.fail("Kernel is dead");
  connection.send({ do: "move" });
  pass(500);
  assert.deepEqual(states, ["lost"]);
});

test("a broken network is noticed without a click, and Python is asked once it is back", (t) => {
  const { python, pass, states, orders } = connected(t);
  python.become({ connectionStatus: "connecting" });
  pass(7000);
  assert.deepEqual(orders(), []);
  python.become({ connectionStatus: "connected" });
  pass(500);
  assert.deepEqual(orders(), ["ping"]);
  python.answer();
  assert.deepEqual(states, ["busy", "lost", "ok"]);
});

test("closing leaves no timer and no listener", (t) => {
  const { connection, pass, states, orders, listenerCount } = connected(t);
  connection.send({ do: "move" });
  connection.close();
  pass(10_000);
  assert.deepEqual([states, orders(), listenerCount()], [[], ["move"], 0]);
});
