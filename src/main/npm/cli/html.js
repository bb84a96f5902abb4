// Small questions about parse5's tree, and edits to the text that it was parsed from.
"use strict";

/**
 * @typedef {import("parse5").DefaultTreeAdapterTypes.Element} Element
 * @typedef {{start: number, end: number, text: string}} Edit
 */

/** @type {(node: {childNodes?: object[]}) => Element[]} */
const children = (node) => /** @type {Element[]} */ (node.childNodes ?? []).filter((child) => child.tagName);

/**
 * In the order of the text, and without recursion, since a page may nest deeply.
 * @param {{childNodes?: object[]}} root
 * @param {(element: Element) => boolean} enters whether to look inside an element
 * @returns {Element[]}
 */
function descendants(root, enters = () => true) {
  const found = [];
  for (const stack = children(root).reverse(); stack.length > 0; ) {
    const element = /** @type {Element} */ (stack.pop());
    found.push(element);
    if (enters(element)) children(element).reverse().forEach((child) => stack.push(child));
  }
  return found;
}

/** @type {(element: Element, name: string) => string | undefined} */
const attribute = (element, name) => element.attrs?.find((entry) => entry.name === name)?.value;

/** @type {(element: Element, name: string) => boolean} */
const hasClass = (element, name) => (attribute(element, "class") ?? "").split(/\s+/).includes(name);

/** @type {(element: Element, test: (element: Element) => boolean) => Element | undefined} */
function closest(element, test) {
  let node = element;
  while (node?.tagName && !test(node)) node = /** @type {Element} */ (node.parentNode);
  return node?.tagName ? node : undefined;
}

/** @type {(text: string) => string} */
const escaped = (text) => text.replace(/[&<>"\r]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** @type {(start: number, text: string) => Edit} */
const insertion = (start, text) => ({ start, end: start, text });

/**
 * What is added is ASCII, so it reads the same whatever encoding the page declares, or fails to.
 * @type {(html: string, edits: Edit[]) => string}
 */
function edited(html, edits) {
  let result = "";
  let copied = 0;
  for (const { start, end, text } of [...edits].sort((a, b) => a.start - b.start)) {
    result += html.slice(copied, start) + text.replace(/[^\0-\x7f]/gu, (sign) => `&#${sign.codePointAt(0)};`);
    copied = Math.max(copied, end);
  }
  return result + html.slice(copied);
}

module.exports = { children, descendants, attribute, hasClass, closest, escaped, insertion, edited };
