import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { h, patch } from "../../kf_widgets/widgets/base/dom.js";
import loader, { jupyterHost } from "../../kf_widgets/widgets/base/jupyter_host.js";
import { mount } from "../../kf_widgets/widgets/base/mount.js";
import { emptyElement, fakeWidget } from "./fakes.js";

beforeEach(() => mock.method(console, "error", () => {}));

const failures = (el) => [...el.querySelectorAll("[role=alert]")].map((notice) => notice.textContent);

function shouting(host, el) {
  const draw = () => patch(el, [h("h1", {}, host.parts().word.toUpperCase())]);
  host.listen(draw);
  draw();
}

function mounted(page = shouting) {
  const [widget, el] = [fakeWidget({ word: "one" }), emptyElement()];
  return { ...widget, el, stop: mount(page, widget.host, el) };
}

test("a failed redraw is announced once above the old picture, until a later one succeeds", () => {
  const { el, python } = mounted();
  python.sendWhole({ serial: 1, word: null });
  python.answer();
  assert.equal(failures(el).length, 1);
  assert.match(el.textContent, /^It could not be drawn\.DetailsTypeError.*ONE$/);
  python.sendWhole({ serial: 2, word: "two" });
  assert.equal(el.innerHTML, "<h1>TWO</h1>");
});

test("Python's failure is shown as text, and outlasts an answer that brings nothing new", () => {
  const { el, python } = mounted();
  python.say({ serial: 0, failure: "in <module>" });
  python.answer();
  assert.deepEqual(failures(el), ["It could not be drawn.Detailsin <module>"]);
});

test("one listener's failure doesn't keep the news from the others", () => {
  const { el, python } = mounted((host, el) => {
    host.listen(() => assert.fail("Broken"));
    shouting(host, el);
  });
  python.sendWhole({ serial: 1, word: "two" });
  assert.match(el.textContent, /Broken.*TWO$/);
});

test("stopping a view stops its page, and leaves no listener", () => {
  const stopPage = mock.fn();
  const { stop, listenerCount } = mounted((host) => {
    host.listen(() => {});
    return stopPage;
  });
  stop();
  assert.deepEqual([stopPage.mock.callCount(), listenerCount()], [1, 0]);
});

// Not at the top, since the pages need a document as they load.
const installed = async () => ({ installed: import("../../kf_widgets/widgets/pages.js") });

for (const [name, page, getModel, cause] of [
  ["the shared scripts are missing", "card.js", () => Promise.reject(new Error("No model")), /No model/],
  ["the page is unknown", "nothing.js", installed, /no page called nothing\.js/],
  ["the first drawing fails", "card.js", installed, /TypeError/],
]) {
  test(`a widget says so when ${name}`, async () => {
    const [{ model, traits }, el] = [fakeWidget(), emptyElement()];
    Object.assign(traits, { _assets: "IPY_MODEL_1", _module: page });
    model.widget_manager.get_model = getModel;
    await loader.render({ model, el });
    assert.match(failures(el)[0], /^It could not be drawn/);
    assert.match(failures(el)[0], cause);
  });
}

test("a front end that shows no kernel is taken to be ready", () => {
  const host = jupyterHost({ ...fakeWidget().model, widget_manager: {} });
  host.watchState(assert.fail)();
  assert.equal(host.state(), "ready");
});
