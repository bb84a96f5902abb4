// Compiles each file as MDX, and fails if any of its text was taken for code or for emphasis.
"use strict";
const { readFileSync } = require("node:fs");
const { pathToFileURL } = require("node:url");

const MISREADINGS = ["mdxTextExpression", "mdxFlowExpression", "emphasis", "inlineCode"];

/** @type {(node: {type: string, children?: any[]}) => void} */
function check(node) {
  if (MISREADINGS.includes(node.type)) throw new Error(`${node.type} in a snippet`);
  node.children?.forEach(check);
}

import(pathToFileURL(require.resolve("@mdx-js/mdx")).href).then(({ compileSync }) => {
  for (const path of process.argv.slice(2)) compileSync({ path, value: readFileSync(path) }, { remarkPlugins: [() => check] });
});
