// Builds elements. Text goes in only as text, so nothing from a student's file can become markup.

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} tag @param {string} className @param {string} text */
export function html(tag, className, text) {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

/** @param {string} tag @param {Record<string, string | number>} attributes */
export function svg(tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return element;
}

/** @param {Element} kept @param {Element} wanted */
function copyAttributes(kept, wanted) {
  for (const name of kept.getAttributeNames())
    if (!wanted.hasAttribute(name)) kept.removeAttribute(name);
  for (const { name, value } of wanted.attributes)
    if (kept.getAttribute(name) !== value) kept.setAttribute(name, value);
}

/**
 * As replaceChildren, but it keeps what is there already, so the browser has less to lay out.
 * @param {Element} parent @param {Node[]} children
 */
export function redraw(parent, children) {
  const old = [...parent.childNodes];

  for (const extra of old.slice(children.length)) extra.remove();
  children.forEach((wanted, at) => {
    const kept = old[at];
    if (!kept) return parent.append(wanted);
    if (kept.isEqualNode(wanted)) return;
    if (!(kept instanceof Element && wanted instanceof Element && kept.tagName === wanted.tagName))
      return kept.replaceWith(wanted);
    copyAttributes(kept, wanted);
    redraw(kept, [...wanted.childNodes]);
  });
}

/**
 * To measure the page while it is being changed would lay it out several times over.
 * @param {() => void} scroll
 */
export const whenDrawn = (scroll) => queueMicrotask(scroll);
