// Prints each feature of the given style sheets and scripts that one of the oldest supported browsers lacks,
// by MDN's compatibility data. A style that @supports guards is passed over.
const fs = require("node:fs");
const data = require("@mdn/browser-compat-data");
const acorn = require("acorn");
const css = require("css-tree");

const OLDEST = { safari: 16.4, chrome: 109, firefox: 115 };

const lacks = (entry) =>
  entry?.__compat !== undefined &&
  Object.entries(OLDEST).some(
    ([browser, oldest]) =>
      ![entry.__compat.support[browser]].flat().some((range) => {
        const version = (text) => parseFloat(String(text).replace("≤", ""));
        const plain = range && !range.flags && !range.prefix && !range.alternative_name;
        return plain && version(range.version_added) <= oldest && !(version(range.version_removed) <= oldest);
      }),
  );

/** The entries of each name, at any depth. */
function index(tree, found = new Map()) {
  for (const [key, entry] of Object.entries(tree)) {
    if (key === "__compat") continue;
    const name = key.replace(/_static$/, "");
    found.set(name, [...(found.get(name) ?? []), entry]);
    index(entry, found);
  }
  return found;
}

// A name alone does not say whose it is, so it counts if no owner has it.
const missing = (names, name) => names.get(name)?.every(lacks) ?? false;
const types = index(data.css.types);
const members = index(data.javascript.builtins, index(data.api));
const report = new Set();

function checkStyles(text) {
  css.walk(css.parse(text, { parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return css.walk.skip;
    const property = data.css.properties[this.declaration?.property];
    if (node.type === "Atrule" && lacks(data.css["at-rules"][node.name])) report.add(`@${node.name}`);
    if (node.type === "Declaration" && lacks(data.css.properties[node.property])) report.add(node.property);
    if (node.type === "Identifier" && !lacks(property) && lacks(property?.[node.name])) report.add(`${this.declaration.property}: ${node.name}`);
    if (node.type === "Function" && missing(types, node.name)) report.add(`${node.name}()`);
    if (node.type === "NestingSelector") report.add("nesting");
    if (node.type === "Rule") checkSelectors(node.prelude);
  });
}

/** One unknown selector spoils its whole list, unless it is inside :is() or :where(). */
function checkSelectors(list) {
  const unknown = list.children.toArray().map((selector) => {
    const names = [];
    css.walk(selector, (node) => {
      if (!node.type.startsWith("Pseudo")) return;
      if (["is", "where"].includes(node.name)) return css.walk.skip;
      if (lacks(data.css.selectors[node.name])) names.push(`:${node.name}`);
    });
    return names;
  });
  unknown.flat().forEach((name) => report.add(name));
  if (unknown.some((names) => names.length) && unknown.some((names) => !names.length)) report.add(`spoilt list: ${css.generate(list)}`);
}

function checkScript(text) {
  const tokens = [];
  acorn.parse(text, { ecmaVersion: 2022, onToken: tokens });
  tokens.forEach(({ type, value }, i) => {
    // A plain word that is not called is more likely a name of our own.
    const used = type === acorn.tokTypes.name && value.length > 4 && (/[A-Z]/.test(value) || tokens[i + 1].type === acorn.tokTypes.parenL);
    if (used && missing(members, value)) report.add(value);
  });
}

for (const file of process.argv.slice(2)) {
  (file.endsWith(".css") ? checkStyles : checkScript)(fs.readFileSync(file, "utf8"));
}
console.log([...report].sort().join("\n"));
