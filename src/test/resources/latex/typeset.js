// Sets each line of a file in KaTeX and in MathJax, and prints what either of them refuses or shows as source.
const katex = require("katex");
const { mathjax } = require("mathjax-full/js/mathjax.js");
const { TeX } = require("mathjax-full/js/input/tex.js");
const { liteAdaptor } = require("mathjax-full/js/adaptors/liteAdaptor.js");
const { RegisterHTMLHandler } = require("mathjax-full/js/handlers/html.js");
const { STATE } = require("mathjax-full/js/core/MathItem.js");
require("mathjax-full/js/input/tex/ams/AmsConfiguration.js");

RegisterHTMLHandler(liteAdaptor());
const tex = new TeX({
  packages: ["base", "ams"],
  maxBuffer: Infinity,
  formatError(_, error) {
    throw error;
  },
});
const page = mathjax.document("", { InputJax: tex });

/** @type {Record<string, (latex: string) => void>} */
const typesetters = {
  KaTeX: (latex) => void katex.renderToString(latex, { strict: "error", output: "mathml" }),
  MathJax(latex) {
    // In text, MathJax shows a command as it is written, and reports nothing.
    page.convert(latex, { end: STATE.CONVERT }).walkTree((node) => {
      if (node.kind === "text" && /\\./.test(node.getText())) throw new Error(`it shows ${node.getText()}`);
    });
  },
};

for (const latex of require("fs").readFileSync(process.argv[2], "utf8").trimEnd().split("\n")) {
  for (const [name, set] of Object.entries(typesetters)) {
    try {
      set(latex);
    } catch (error) {
      console.log(`${name} on ${latex}: ${error.message}`);
    }
  }
}
