// Describes elements, and brings the page in line with a description. Elements that stay keep their focus and
// scroll position, and every text goes in as a text node.

const SVG = "http://www.w3.org/2000/svg";

/** An element's description. `key` identifies it among its siblings; null and false are left out. */
export function h(name, attributes, ...children) {
  const [tag, ...classes] = name.split(".");
  const all = { ...attributes };
  classes.push(...Object.keys(all.is ?? {}).filter((state) => all.is[state]).map((state) => `is-${state}`));
  delete all.is;
  if (classes.length) all.class = classes.join(" ");
  const kept = children.flat(Infinity).filter((child) => child || child === 0);
  return { tag, id: `${name}/${all.key ?? ""}`, attributes: all, children: kept };
}

function setAttributes(element, attributes) {
  const before = element.kfAttributes ?? {};
  for (const name of Object.keys({ ...before, ...attributes })) {
    const value = attributes[name];
    if (value === before[name]) continue;
    const attribute = name === "key" ? "data-key" : name;
    if (name.startsWith("on")) element[name] = value ?? null;
    else if (value == null || (value === false && !name.startsWith("aria-"))) element.removeAttribute(attribute);
    else element.setAttribute(attribute, value);
  }
  element.kfAttributes = attributes;
}

function create(parent, child) {
  if (!child.tag) return document.createTextNode("");
  const inSvg = child.tag === "svg" || parent.namespaceURI === SVG;
  const element = inSvg ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
  element.kfId = child.id;
  return element;
}

export function patch(parent, children) {
  const spare = new Map();
  for (const node of parent.childNodes) spare.set(node.kfId, [...(spare.get(node.kfId) ?? []), node]);
  const wanted = children.filter((child) => child || child === 0);
  const nodes = wanted.map((child) => spare.get(child.id)?.shift() ?? create(parent, child));
  for (const unused of spare.values()) unused.forEach((node) => node.remove());
  nodes.forEach((node, index) => {
    const child = wanted[index];
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
    if (child.tag) {
      setAttributes(node, child.attributes);
      patch(node, child.children);
    } else if (node.data !== String(child)) {
      node.data = child;
    }
  });
}

/** Plain text in which **this** is bold. */
export function rich(text) {
  return text.split(/\*\*(.+?)\*\*/s).map((piece, index) => (index % 2 ? h("strong", {}, piece) : piece));
}

export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** An element's box, measured from the corner of `root`. */
export function boxIn(root, element) {
  const outer = root.getBoundingClientRect();
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left - outer.left, y: top - outer.top, width, height };
}
