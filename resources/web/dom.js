// Screens are described anew on every change and patched in place, so that a finger on a button, the focus and
// half-typed text all outlast another player's move.

/**
 * @typedef {Record<string, string | number | boolean | undefined | ((event: any) => void)>} Attributes
 * @typedef {{tag: string, attributes: Attributes, children: Child[]}} Tag
 * @typedef {Tag | string | false | null | undefined} Child
 */

/**
 * A child that is false keeps its place, so that its siblings keep theirs.
 * @param {string} selector A tag with classes, such as "p.note".
 * @param {Attributes} attributes Those that start with "on" are handlers. Another "key" makes a new element.
 * @param {...(Child | Child[])} children Strings are always text.
 * @returns {Tag}
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split('.');
  return { tag, attributes: { class: classes.join(' ') || undefined, ...attributes }, children: children.flat() };
}

/** @type {WeakMap<Node, Tag>} */
const described = new WeakMap();

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, children) {
  children.forEach((child, index) => {
    const former = parent.childNodes[index];
    const node = child && typeof child === 'object' ? element(former, child) : text(former, child || '');
    if (!former) parent.append(node);
    else if (node !== former) former.replaceWith(node);
  });
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/**
 * @param {Node | undefined} former
 * @param {string} content
 */
function text(former, content) {
  if (!(former instanceof Text)) return new Text(content);
  if (former.data !== content) former.data = content;
  return former;
}

/**
 * Not through properties such as `ontouchmove`, which a browser may lack although it fires their events.
 * @param {Element} node
 * @param {string} type
 * @param {Attributes[string]} former
 * @param {Attributes[string]} wanted
 */
function listen(node, type, former, wanted) {
  if (typeof former === 'function') node.removeEventListener(type, former);
  if (typeof wanted === 'function') node.addEventListener(type, wanted, { passive: false });
}

/**
 * @param {Node | undefined} former
 * @param {Tag} wanted
 */
function element(former, wanted) {
  const before = former && described.get(former);
  const reused =
    former instanceof Element && before?.tag === wanted.tag && before.attributes.key === wanted.attributes.key;
  const node = reused ? former : document.createElement(wanted.tag);
  const old = reused ? before.attributes : {};
  for (const name of Object.keys({ ...old, ...wanted.attributes })) {
    const value = wanted.attributes[name];
    if (name === 'key' || value === old[name]) continue;
    if (name.startsWith('on')) listen(node, name.slice(2), old[name], value);
    else if (value === undefined || (value === false && !name.startsWith('aria-'))) node.removeAttribute(name);
    else node.setAttribute(name, String(value));
  }
  described.set(node, wanted);
  patch(node, wanted.children);
  return node;
}
