// Runs a notebook as it opens in JupyterLab if its code is the course's own, and offers to run any other.
// The notebook's panel shows how far this has got, in data-kf-state: offered, running or live.

import { showLabBar } from "{{ base_url }}kf/static/hosts.js";

const course = JSON.parse(document.getElementById("kf-course").textContent);
const pause = () => new Promise((resolve) => setTimeout(resolve, 100));
const textAsOpened = new WeakMap();

const cellsOf = (panel) => panel.context.model.sharedModel.cells.filter((cell) => cell.getSource().trim());
const codeOf = (panel) => cellsOf(panel).filter((cell) => cell.cell_type === "code").map((cell) => cell.getSource());
const textOf = (panel) => JSON.stringify(cellsOf(panel).map((cell) => cell.getSource()));

// The folder counts too: elsewhere, our imports could find a stranger's modules.
function isOurs(panel) {
  const folder = panel.context.path.split("/").slice(0, -1).join("/");
  const code = JSON.stringify(codeOf(panel));
  return Object.hasOwn(course.code, folder) && course.code[folder].some((cells) => JSON.stringify(cells) === code);
}

// Run All acts on the notebook in front, and asks which kernel to use if it comes too early.
function canRun(app, panel) {
  const kernel = panel.sessionContext.session?.kernel;
  return app.shell.currentWidget === panel && kernel?.connectionStatus === "connected" && kernel.status === "idle";
}

async function untilRunnable(app, panel) {
  while (!panel.isDisposed && !canRun(app, panel)) await pause();
  return !panel.isDisposed;
}

async function run(app, panel) {
  panel.node.dataset.kfState = "running";
  const finished = app.commands.execute("notebook:run-all-cells");
  await showTop(panel);
  await finished.catch(console.error);
  if (panel.isDisposed) return;
  // Fresh outputs are not worth a "Save your work?" on closing.
  if (textOf(panel) === textAsOpened.get(panel)) panel.context.model.dirty = false;
  panel.node.dataset.kfState = "live";
}

// Run All jumps to the last cell.
async function showTop(panel) {
  await pause();
  if (panel.isDisposed) return;
  panel.content.activeCellIndex = 0;
  panel.content.deselectAll();
  await panel.content.scrollToItem(0, "start");
}

async function offerToRun(app, panel) {
  const commandId = `kf-widgets:run-${panel.id}`;
  const command = app.commands.addCommand(commandId, {
    execute: async () => {
      app.shell.activateById(panel.id);
      if (await untilRunnable(app, panel)) await run(app, panel);
    },
  });
  const id = await app.commands.execute("apputils:notify", {
    message: course.words.offer.split("{name}").join(panel.title.label),
    options: { autoClose: false, actions: [{ label: course.words.run, displayType: "accent", commandId }] },
  });
  panel.node.dataset.kfState = "offered";
  const dismiss = () => app.commands.execute("apputils:dismiss-notification", { id });
  // Whichever way the user runs it, the offer has been taken.
  panel.sessionContext.iopubMessage.connect((_, message) => codeOf(panel).includes(message.content.code) && dismiss());
  panel.disposed.connect(() => {
    command.dispose();
    dismiss();
  });
}

async function welcome(app, panel) {
  await panel.context.ready;
  textAsOpened.set(panel, textOf(panel));
  if (!(await untilRunnable(app, panel))) return;
  if (isOurs(panel)) await run(app, panel);
  else if (codeOf(panel).length) await offerToRun(app, panel);
}

while (!window.jupyterapp) await pause();
const app = window.jupyterapp;
await app.restored;
app.shell.collapseLeft();

showLabBar(document.getElementById("jp-top-panel").appendChild(Object.assign(document.createElement("div"), { id: "kf-bar" })), course.bar, {
  current: () => app.shell.currentWidget?.context?.path ?? "",
  open: (path) => app.commands.execute("docmanager:open", { path }),
});

// Keyed by document, since two views of one notebook share a kernel.
const welcomed = new WeakSet();
function welcomeCurrent() {
  const panel = app.shell.currentWidget;
  if (!panel?.hasClass("jp-NotebookPanel") || welcomed.has(panel.context)) return;
  welcomed.add(panel.context);
  welcome(app, panel);
}
app.shell.currentChanged.connect(welcomeCurrent);
welcomeCurrent();
