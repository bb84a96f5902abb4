// nimbush render: finds the HTML files, has each drawn, and reports.
"use strict";
const fs = require("node:fs");
const path = require("node:path");
const { parseArgs } = require("node:util");
const engine = require("../nimbush-engine.js").internal;
const { drawPage } = require("./page.js");

const HELP = `Usage: nimbush render [OPTION]... FOLDER|FILE...

Draws every Nimbush element, data-cgt holder and cgt block in built HTML files,
in place. Readers then see them with no engine, and even with no scripts.
The rest of each file is left as it is, and a second run changes nothing.

A page that loads nimbush.js takes the styles from beside it. For one that does
not, Nimbush is copied to FOLDER/nimbush, and the script is added.

  --site ADDRESS      where Nimbush is published, in place of that copy
  --time-limit TIME   for each widget, in seconds, or as 500ms; 10 by default.
                      One that needs longer is left to the reader's browser.
  --help              shows this

Exit status:
  0  all is well
  1  an expression is wrong; its file is named with the line, and left as it was
  2  an option is wrong, there is no HTML file, or one cannot be read or written`;

const PACKAGE = path.join(__dirname, "..");

/** Names that only the npm package has, and a published site does not need. */
const NOT_OF_THE_SITE = /^(cli|node_modules|package\.json|README\.md|.*\.d\.ts)$/;

/** @typedef {{print: (line: string) => void, warn: (line: string) => void}} Terminal */

/**
 * Links are not followed, since they may lead round in a circle or out of the site.
 * @type {(folder: string) => string[]}
 */
const htmlFiles = (folder) =>
  fs
    .readdirSync(folder, { withFileTypes: true })
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const name = path.join(folder, entry.name);
      if (entry.isDirectory()) return entry.name === "node_modules" ? [] : htmlFiles(name);
      return entry.isFile() && /\.html?$/i.test(name) ? [name] : [];
    });

/** @param {string} folder */
function copySite(folder) {
  if (fs.existsSync(folder) && !fs.existsSync(path.join(folder, "nimbush.js"))) {
    throw new Error(`${folder} is taken by something else. Publish Nimbush elsewhere, and name it with --site`);
  }
  for (const name of fs.readdirSync(PACKAGE).filter((name) => !NOT_OF_THE_SITE.test(name))) {
    fs.cpSync(path.join(PACKAGE, name), path.join(folder, name), { recursive: true, preserveTimestamps: true });
  }
}

/** @param {string[]} words */
function readOptions(words) {
  const { values, positionals } = parseArgs({
    args: words,
    allowPositionals: true,
    options: { site: { type: "string" }, "time-limit": { type: "string", default: "10" }, help: { type: "boolean", short: "h" } },
  });
  const millis = engine.millis(values["time-limit"]);
  if (millis < 0) throw new Error(`--time-limit takes a time such as 30, 2.5s or 500ms, not "${values["time-limit"]}"`);
  if (positionals.length === 0 && !values.help) throw new Error("render needs the folder of a built site, such as public/");
  const missing = positionals.find((target) => !fs.existsSync(target));
  if (missing !== undefined) throw new Error(`there is no folder or file ${missing}. Build the site first`);
  if (values.site !== undefined && !/^(https?:\/)?\//i.test(values.site)) {
    throw new Error(`--site takes an address that begins with https:// or /, not "${values.site}"`);
  }
  const site = values.site?.replace(/(nimbush\.js|index\.html)$/, "").replace(/\/?$/, "/");
  return { targets: positionals, help: values.help, site, millis };
}

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/**
 * @param {ReturnType<typeof readOptions>} options
 * @param {Terminal} terminal
 * @returns {number} the exit status
 */
function renderAll({ targets, site, millis }, terminal) {
  const total = { widgets: 0, files: 0, changed: 0, errors: 0 };
  for (const target of targets) {
    const isFolder = fs.statSync(target).isDirectory();
    const copy = path.join(isFolder ? target : path.dirname(target), "nimbush");
    let copied = site !== undefined;
    const files = isFolder ? htmlFiles(target) : [target];
    if (files.length === 0) throw new Error(`${target} holds no HTML file. Name the folder that the generator writes, such as public/ or _site/`);
    for (const file of files) {
      const bytes = fs.readFileSync(file);
      const html = bytes.toString();
      const folder = site ?? `${path.relative(path.dirname(file), copy).split(path.sep).join("/")}/`;
      const page = drawPage(html, folder, millis);
      if (page.widgets > 0 && !bytes.equals(Buffer.from(html))) {
        page.problems.push({ line: 1, kind: "error", message: "This file is not in UTF-8, so writing it would damage its text." });
      }
      page.problems.forEach(({ line, kind, message }) => terminal.warn(`${file}:${line}: ${kind}: ${message}`));
      const errors = page.problems.filter(({ kind }) => kind === "error").length;
      total.errors += errors;
      if (errors > 0 || page.widgets === 0) continue;
      if (page.addsScript && !copied) {
        copySite(copy);
        copied = true;
      }
      if (page.html !== html) {
        fs.writeFileSync(file, page.html);
        total.changed++;
      }
      total.widgets += page.widgets;
      total.files++;
    }
  }
  const failed = total.errors > 0 ? ` Files with errors were left as they were: ${counted(total.errors, "error")}.` : "";
  const all = `${counted(total.widgets, "widget")} in ${counted(total.files, "file")}`;
  terminal.warn(`nimbush: ${total.files > 0 && total.changed === 0 ? `nothing to change for ${all}` : `drew ${all}`}.${failed}`);
  return total.errors > 0 ? 1 : 0;
}

/**
 * @param {string[]} words the arguments after `render`
 * @param {Terminal} terminal
 * @returns {number} the exit status
 */
exports.render = (words, terminal) => {
  try {
    const options = readOptions(words);
    if (!options.help) return renderAll(options, terminal);
    terminal.print(HELP);
    return 0;
  } catch (error) {
    terminal.warn(`nimbush: ${/** @type {Error} */ (error).message}. See nimbush render --help.`);
    return 2;
  }
};
