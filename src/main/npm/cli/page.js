// Draws the widgets of one page. The parser only says where things are: the page's own text is kept, and added to.
"use strict";
const { parse } = require("parse5");
const engine = require("../nimbush-engine.js").internal;
const { children, descendants, attribute, escaped, insertion, edited } = require("./html.js");
const { requests } = require("./requests.js");

/** Marks the link, the script and the captions that a run has added, so that the next can replace them. */
const ADDED = "data-nimbush-added";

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
function problemsOf({ node, attributes, mistake }, { status, message, warnings }) {
  const line = place(node).startLine;
  const expr = (attributes.expr ?? "").replace(/\s+/g, " ").trim();
  const shown = expr.length > 60 ? `${expr.slice(0, 60)}…` : expr;
  /** @type {Problem[]} */
  const problems = warnings.split("\n").filter(Boolean).map((message) => ({ line, kind: "warning", message }));
  if (mistake) problems.push({ line, kind: "error", message: mistake });
  if (status === "slow") {
    problems.push({ line, kind: "warning", message: `${shown} needs more than the time limit, so the reader's browser will draw it.` });
  } else if (status === "error" || status === "limit") {
    problems.push({ line, kind: "error", message: shown ? `${shown}: ${message}` : message });
  }
  return problems;
}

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
  return [insertion(start, `<cgt-${widget}${written.join("")}>${inside}`), insertion(end, `</cgt-${widget}>`)];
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
  const asked = requests(document, millis);
  for (const request of asked) {
    /** @type {Rendering} */
    const rendering = engine.render(request.widget, request.attributes, folder, millis);
    problems.push(...problemsOf(request, rendering));
    edits.push(...editsFor(request, rendering, extras));
    extras = "";
  }
  return { html: edited(html, edits), widgets: asked.length, addsScript: ownFolder === undefined, problems };
};
