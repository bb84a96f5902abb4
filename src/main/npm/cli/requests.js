// Finds where a page asks for widgets. It reads the page as nimbush.browser.widget.ElementUpgrader does in a browser.
"use strict";
const engine = require("../nimbush-engine.js").internal;
const { children, descendants, attribute, hasClass, closest } = require("./html.js");

const WIDGETS = ["value", "calculator", "tree", "hackenbush", "nimbers", "play"];

const END_TAG_OPTIONAL = ["p", "li", "dt", "dd", "td", "th"];

/**
 * @typedef {import("./html.js").Element} Element
 * @typedef {object} Request
 * @property {Element} node
 * @property {"element" | "holder" | "block"} way
 * @property {string} widget
 * @property {Record<string, string>} attributes
 * @property {string} [mistake] a name that no widget or attribute has, or a tag that is not closed
 */

/** @type {(node: Element) => boolean} */
const isElement = (node) => node.tagName.startsWith("cgt-");

/** @type {(node: Element) => boolean} */
const isHolder = (node) => attribute(node, "data-cgt") !== undefined;

/** @type {(node: Element, names: string[]) => boolean} */
const hasAnyClass = (node, names) => names.some((name) => hasClass(node, name));

/** @type {(node: any) => boolean} The column of line numbers beside a block. */
const isGutter = (node) => hasAnyClass(node, ["lineno", "linenos"]) || (hasClass(node, "lntd") && children(node.parentNode)[0] === node);

/** @type {(node: Element) => boolean} */
const isThemeExtra = (node) =>
  node.tagName === "button" || hasAnyClass(node, ["lineno", "linenos", "ln", "lnt"]) || (attribute(node, "style") ?? "").includes("user-select");

/** @type {(node: Element) => boolean} */
const isWrapper = (node) =>
  hasAnyClass(node, ["highlighter-rouge", "sourceCode", "code-toolbar"]) ||
  (node.tagName === "div" && hasClass(node, "language-cgt")) ||
  closest(node, (outer) => hasClass(outer, "highlight")) !== undefined;

/** @type {(node: Element) => boolean} */
function isBlock(node) {
  if (node.tagName === "code") return hasClass(node, "language-cgt") && !closest(node, ({ tagName }) => tagName === "pre");
  return (
    node.tagName === "pre" &&
    !closest(node, isGutter) &&
    (hasClass(node, "cgt") ||
      closest(node, (outer) => hasClass(outer, "language-cgt")) !== undefined ||
      descendants(node).some((inner) => inner.tagName === "code" && hasClass(inner, "language-cgt")))
  );
}

/**
 * The text as it was written. Highlighters make lines of elements, and themes add buttons and line numbers.
 * @type {(node: any) => string}
 */
const writtenText = (node) =>
  isThemeExtra(node)
    ? ""
    : (node.value ?? (node.childNodes ?? []).map(writtenText).join("")) + (["br", "div"].includes(node.tagName) ? "\n" : "");

/**
 * The block with the boxes that a highlighter has put round it, which would otherwise frame the widget.
 * @type {(block: Element) => Element}
 */
function wrapped(block) {
  const outer = /** @type {Element} */ (block.parentNode);
  const box = isWrapper(outer) && writtenText(outer).trim() === writtenText(block).trim() ? wrapped(outer) : block;
  // A part of a table cannot be taken out of it.
  return ["td", "tr", "tbody"].includes(box.tagName) || !box.sourceCodeLocation ? block : box;
}

/** @type {(node: Element, prefix: string) => Record<string, string>} */
const attributesOf = (node, prefix) =>
  Object.fromEntries(node.attrs.filter(({ name }) => name.startsWith(prefix)).map(({ name, value }) => [name.slice(prefix.length), value]));

/** @type {(name: string) => string} */
const unknownWidget = (name) => `No widget is named “${name}”. There are: ${WIDGETS.join(", ")}.`;

/**
 * A browser ignores the slash of `<span/>`, so the text that follows would vanish into the widget.
 * @type {(node: Element, html: string) => string | undefined}
 */
function unclosed({ tagName, sourceCodeLocation: place }, html) {
  const startTag = html.slice(place?.startOffset, place?.startTag?.endOffset);
  // Such a div takes the end tag of the one round it.
  const isOpen = place?.endTag ? !tagName.startsWith("cgt-") && /["'\s]\/>$/.test(startTag) : !END_TAG_OPTIONAL.includes(tagName);
  return isOpen ? `<${tagName}> needs </${tagName}>, or it hides the text after it. In HTML, /> closes nothing.` : undefined;
}

/** @type {(node: Element, html: string, millis: number) => Request} */
function request(node, html, millis) {
  if (isElement(node)) {
    const widget = node.tagName.slice("cgt-".length);
    // One that was put into a holder ends with it.
    const isHeld = attribute(node, "data-cgt-seen") !== undefined;
    const mistake = !WIDGETS.includes(widget) ? unknownWidget(widget) : isHeld ? undefined : unclosed(node, html);
    return { node, way: "element", widget, attributes: attributesOf(node, ""), mistake };
  }
  if (isHolder(node)) {
    const attributes = attributesOf(node, "data-");
    const named = WIDGETS.includes(attributes.cgt);
    const widget = named ? attributes.cgt : engine.readBlock(attributes.expr ?? "", millis).widget;
    const mistake = named || !attributes.cgt.trim() ? unclosed(node, html) : unknownWidget(attributes.cgt);
    return { node, way: "holder", widget, attributes, mistake };
  }
  const code = descendants(node).find(({ tagName }) => tagName === "code") ?? node;
  const { widget, _damage: mistake, ...attributes } = engine.readBlock(writtenText(code), millis);
  const inSentence = node.tagName === "code";
  return { node: inSentence ? node : wrapped(node), way: "block", widget: inSentence ? "value" : widget, attributes, mistake };
}

/**
 * @param {import("parse5").DefaultTreeAdapterTypes.Document} document
 * @param {string} html the text that it was parsed from
 * @param {number} millis
 * @returns {Request[]}
 */
exports.requests = (document, html, millis) => {
  /** @type {(node: Element) => boolean} A holder that has been drawn stands for the element inside it. */
  const asks = (node) =>
    isElement(node) ||
    isBlock(node) ||
    (isHolder(node) &&
      !descendants(node).some(isElement) &&
      (WIDGETS.includes(attribute(node, "data-cgt") ?? "") || attribute(node, "data-expr") !== undefined));
  /** @type {(node: Element) => boolean} In an editor, the writer's own text must stay as it is. */
  const isEditor = (node) => (attribute(node, "contenteditable") ?? "false") !== "false";
  return descendants(document, (node) => !asks(node) && !isEditor(node))
    .filter((node) => asks(node) && node.sourceCodeLocation)
    .map((node) => request(node, html, millis));
};
