// The page's requests to the launcher (routes.py).
/** @import { Site } from "../../shell/page.js" */

/** Where the server's addresses begin: "/", or "/user/NAME/" on a JupyterHub. This script is in its kf/static/. */
export const BASE = new URL("../..", import.meta.url).pathname;

/** @param {string} path */
const encoded = (path) => path.split("/").map(encodeURIComponent).join("/");

export const xsrfToken = () => document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "";

/**
 * @param {string} route
 * @param {object} body
 */
export async function post(route, body) {
  const request = { method: "POST", headers: { "X-XSRFToken": xsrfToken() }, body: JSON.stringify(body) };
  const response = await fetch(`${BASE}kf/${route}`, request);
  if (!response.ok) throw new Error(`${response.status} ${await response.text()}`);
  return response.json();
}

/** @type {Site & Required<Pick<Site, "editorAddress">>} */
export const site = {
  address: (path) => `${BASE}voila/render/${encoded(path)}`,
  isPrivate: true,
  editorAddress: (path) => `${BASE}lab/tree/${encoded(path)}`,
  switchLanguage: (language, path) => post("language", { language, path }),
  notePlace: async (chapter, step) => (await post("place", { chapter, step })).trouble,
};
