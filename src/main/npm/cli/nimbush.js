#!/usr/bin/env node
// The package's command. Its eval is the same Java as the jar's.
"use strict";
const fs = require("node:fs");

const HELP = `Usage: nimbush COMMAND [OPTION]...

Surreal numbers and combinatorial games, exactly.

  eval "{0|1}"     prints a value, here 1/2
  render public/   draws the widgets in a built site's HTML files, in place

Each command takes --help. nimbush --version prints the version.`;

/** Node's side of nimbush.cli.Terminal. */
const terminal = {
  /** @type {(name: string) => boolean} */
  isFile: (name) => fs.existsSync(name) && !fs.statSync(name).isDirectory(),
  /** @type {(name: string) => {text: string} | {failure: string}} */
  read(name) {
    try {
      return { text: fs.readFileSync(name === "-" ? 0 : name, "utf8") };
    } catch (error) {
      return { failure: /** @type {Error} */ (error).message };
    }
  },
  /** @type {(line: string) => void} The console ignores a closed pipe, as after `| head`. */
  print: (line) => console.log("%s", line),
  /** @type {(line: string) => void} */
  warn: (line) => console.error("%s", line),
};

/**
 * @param {string[]} words the arguments
 * @returns {number} the exit status
 */
function run([command, ...rest]) {
  switch (command) {
    case "eval":
      return require("../nimbush-engine.js").internal.evalCommand(rest, terminal);
    case "render":
      return require("./render.js").render(rest, terminal);
    case "--version":
      terminal.print(require("../package.json").version);
      return 0;
    case "--help":
    case "-h":
    case "help":
      terminal.print(HELP);
      return 0;
    default:
      terminal.warn(command === undefined ? HELP : `nimbush: there is no command "${command}". Use eval or render, or see nimbush --help.`);
      return 2;
  }
}

process.exitCode = run(process.argv.slice(2));
