// Draws the widgets of one page. The parser only says where things are: the page's own text is kept, and added to.
"use strict";
const { parse } = require("parse5");
const engine = require("../nimbush-engine.js").internal;
const { children, descendants, attribute, escaped, insertion, edited } = require("./html.js");
const { requests } = require("./requests.js");

/** Marks the link, the script and the captions that a run has added, so that the next can replace them. */
const ADDED = "data-nimbush-added";

/** HTML's own attributes, and those of other scripts. */
const OF_ANY_ELEMENT = /^(id|class|style|title|lang|dir|hidden|slot|role|tabindex|translate|markdown|on.*|.*[-:].*)$/;

/**
 * @typedef {import("./html.js").Element} Element
 * @typedef {import("./html.js").Edit} Edit
 * @typedef {import("./requests.js").Request} Request
 * @typedef {{line: number, kind: "error" | "warning", message: string}} Problem
 * @typedef {{template: string, caption: string, status: string, message: string, warnings: string, attributes: object}} Rendering
 */

/** @type {(node: {sourceCodeLocation?: any}) => import("parse5").Token.ElementLocation & {startTag: import("parse5").Token.Location}} */
const place = (node) => node.sourceCodeLocation;

/** @type {(node: Element) => boolean} */
const isAdded = (node) =>
  attribute(node, ADDED) !== undefined || (node.tagName === "template" && attribute(node, "shadowrootmode") !== undefined);

/** @type {(request: Request, rendering: Rendering) => Problem[]} */
function problemsOf({ node, way, widget, attributes }, { status, message, warnings, attributes: known }) {
  const line = place(node).startLine;
  const expr = (attributes.expr ?? "").replace(/\s+/g, " ").trim();
  const shown = expr.length > 60 ? `${expr.slice(0, 60)}…` : expr;
  const unknown = Object.keys(way === "element" ? attributes : {}).filter((name) => !(name in known) && !OF_ANY_ELEMENT.test(name));
  /** @type {Problem[]} */
  const problems = [...unknown.map((name) => `cgt-${widget} has no attribute “${name}”, so it is ignored.`), ...warnings.split("\n")]
    .filter(Boolean)
    .map((message) => ({ line, kind: "warning", message }));
  if (expr === "") {
    // The other widgets have a field, in which the reader may start from nothing.
    const needed = widget === "value" || attributes.exercise !== undefined;
    const where = { element: "expr attribute", holder: "data-expr attribute", block: "expression" }[way];
    if (needed && status === "error") problems.push({ line, kind: "error", message: `This cgt-${widget} has no ${where}, or an empty one.` });
  } else if (status === "slow") {
    problems.push({ line, kind: "warning", message: `${shown} needs more than the time limit, so the reader's browser will draw it.` });
  } else if (status === "error" || status === "limit") {
    problems.push({ line, kind: "error", message: `${shown}: ${message}` });
  }
  return problems;
}

/**
 * A block's own start tag ends an open paragraph, and would end an element put before it too.
 * @type {(block: Element) => boolean}
 */
const endsParagraph = (block) =>
  children(/** @type {Element} */ (block.parentNode)).some(
    (other) => other.tagName === "p" && place(other) && !place(other).endTag && place(other).endOffset === place(block).startOffset,
  );

/** @type {(request: Request, rendering: Rendering, extras: string) => Edit[]} */
function editsFor({ node, way, widget, attributes }, rendering, extras) {
  const { startOffset, endOffset, startTag, endTag } = place(node);
  const isEmpty = node.childNodes.every((/** @type {any} */ child) => child.value?.trim() === "" || (child.tagName && isAdded(child)));
  const caption = isEmpty && way !== "block" && rendering.caption ? `<span ${ADDED}>${escaped(rendering.caption)}</span>` : "";
  const inside = rendering.template + extras + caption;
  if (way === "element") {
    const old = children(node).filter(isAdded).map((child) => ({ start: place(child).startOffset, end: place(child).endOffset, text: "" }));
    return [insertion(startTag.endOffset, inside), ...old];
  }
  const seen = way === "holder" ? { "data-cgt-seen": `${attributes.cgt} ${attributes.expr ?? ""}` } : {};
  const written = Object.entries({ ...rendering.attributes, ...seen }).map(([name, value]) => ` ${name}="${escaped(value)}"`);
  const [start, end] = way === "holder" ? [startTag.endOffset, endTag?.startOffset ?? endOffset] : [startOffset, endOffset];
  const before = way === "block" && endsParagraph(node) ? "</p>" : "";
  return [insertion(start, `${before}<cgt-${widget}${written.join("")}>${inside}`), insertion(end, `</cgt-${widget}>`)];
}

/**
 * Where tags are misnested, a parser may move what was added, and the widget would be drawn twice.
 * @type {(asked: Request[], drawn: string, millis: number) => Problem[]}
 */
function misnested(asked, drawn, millis) {
  const again = requests(parse(drawn, { sourceCodeLocationInfo: true }), drawn, millis);
  const moved = again.findIndex(({ way, mistake }) => way !== "element" || mistake);
  if (moved < 0) return [];
  const line = place(asked[Math.min(moved, asked.length - 1)].node).startLine;
  return [{ line, kind: "error", message: "The tags round this widget are not properly nested, so it cannot be drawn in place." }];
}

/**
 * @param {string} html
 * @param {string} otherFolder the address of Nimbush's folder, for a page that does not load nimbush.js
 * @param {number} millis the time for each widget
 * @returns {{html: string, widgets: number, addsScript: boolean, problems: Problem[]}}
 */
exports.drawPage = (html, otherFolder, millis) => {
  const untouched = { html, widgets: 0, addsScript: false, problems: [] };
  if (!/cgt/i.test(html)) return untouched;
  const document = parse(html, { sourceCodeLocationInfo: true });
  const scripts = descendants(document).filter((node) => node.tagName === "script" && !isAdded(node));
  // A blog may hold a copy of Nimbush's own pages, which are drawn already.
  if (scripts.some((script) => attribute(script, "data-nimbush-site") !== undefined)) return untouched;
  const ownFolder = scripts.map((script) => /^(.*\/|)nimbush\.js([?#].*)?$/.exec(attribute(script, "src") ?? "")?.[1]).find((folder) => folder !== undefined);
  const folder = ownFolder ?? otherFolder;
  let extras =
    `<link rel="stylesheet" href="${escaped(folder)}nimbush-font.css" ${ADDED}>` +
    (ownFolder === undefined ? `<script src="${escaped(folder)}nimbush.js" async ${ADDED}></script>` : "");
  const [edits, problems] = /** @type {[Edit[], Problem[]]} */ ([[], []]);
  const asked = requests(document, html, millis);
  for (const request of asked) {
    if (request.mistake) {
      problems.push({ line: place(request.node).startLine, kind: "error", message: request.mistake });
      continue;
    }
    /** @type {Rendering} */
    const rendering = engine.render(request.widget, request.attributes, folder, millis);
    problems.push(...problemsOf(request, rendering));
    edits.push(...editsFor(request, rendering, extras));
    extras = "";
  }
  const drawn = edited(html, edits);
  if (drawn !== html && !problems.some(({ kind }) => kind === "error")) problems.push(...misnested(asked, drawn, millis));
  return { html: drawn, widgets: asked.length, addsScript: ownFolder === undefined, problems };
};
