// Links to other notebooks. A plain relative link is right on a live page; JupyterLab has a quicker way.
import { h } from "../base/dom.js";
import { pageOf } from "../base/surroundings.js";

function openInLab(event, href) {
  const app = window.jupyterapp;
  const panel = app && [...app.shell.widgets?.("main") ?? []].find((widget) => widget.node.contains(event.currentTarget));
  if (!panel?.context || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const here = `file:///${panel.context.path.split("/").map(encodeURIComponent).join("/")}`;
  app.commands.execute("docmanager:open", { path: decodeURIComponent(new URL(href, here).pathname.slice(1)) });
}

/** `href` is the notebook's path from the running one, or null if it is nowhere to be found. */
export function notebookLink(classes, href, { query, ...attributes }, ...children) {
  const address = href && pageOf(href).split("/").map(encodeURIComponent).join("/");
  return h(`a${classes}`, { ...attributes, href: address && (Object.keys(query ?? {}).length ? `${address}?${new URLSearchParams(query)}` : address), onclick: (event) => address && openInLab(event, address) }, children);
}
