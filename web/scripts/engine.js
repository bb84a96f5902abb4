// The build calls this with the compiled engine, to make nimbush-engine.js: a module for Node, and in a page the
// fallback for when WebAssembly is refused.
/** @param {() => {reply: (question: object) => {answer: object}}} makeEngine */
(function (makeEngine) {
  "use strict";
  const provide = globalThis.document?.currentScript?.provide;
  if (provide) {
    provide(makeEngine);
  } else if (typeof module === "object") {
    const engine = makeEngine();
    /** @type {(text: string, options?: {timeLimitMs?: number}) => object} */
    module.exports.evaluate = (text, options) => {
      const millis = Math.max(0, Math.min(options?.timeLimitMs ?? 10000, 2 ** 30)) | 0;
      return engine.reply({ widget: null, text: String(text ?? ""), millis, resumed: false, last: true }).answer;
    };
    // For the package's own command. It is not public.
    Object.defineProperty(module.exports, "internal", { value: engine });
  }
})
