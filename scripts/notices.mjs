// Writes the notices of other people's code in a binary or in the static site: its crates, Rust's
// standard library, and the packages in its pages.
//
//     node scripts/notices.mjs BINARY FOLDER
//     node scripts/notices.mjs --site FOLDER

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";

const NOTICE = /^(licen[cs]e|unlicense|copying|copyright|notice)(?!.*\.rs$)/i;
const RULE = "=".repeat(100);

function run(command) {
  const [program, ...words] = command.split(" ");
  return execFileSync(program, words, { encoding: "utf8", maxBuffer: Infinity });
}

/** Other people's crates that are linked for a target, and none that only build or test. */
function linkedCrates(root, target) {
  const tree = run(
    `cargo tree --locked --package ${root} --target ${target} --edges normal,no-proc-macro --prefix none`,
  );
  const linked = new Set(tree.split("\n").map((line) => line.trim().split(" ", 2).join(" ")));
  const { packages } = JSON.parse(
    run(`cargo metadata --locked --format-version 1 --filter-platform ${target}`),
  );
  return packages.filter((crate) => crate.source && linked.has(`${crate.name} v${crate.version}`));
}

/** The texts anywhere in a crate, since one that bundles C code keeps that code's notice with it. */
function noticesOf(crate) {
  const root = dirname(crate.manifest_path);
  return fs
    .readdirSync(root, { recursive: true })
    .map((name) => join(root, name))
    .filter((path) => NOTICE.test(basename(path)) && fs.statSync(path).isFile())
    .sort()
    .map((path) => fs.readFileSync(path, "utf8").replaceAll("\r\n", "\n").trim());
}

/** Each crate with its terms and its source, and then each different text once, by number. */
function describe(crates) {
  const texts = [];
  const numberOf = (text) => texts.indexOf(text) + 1 || texts.push(text);
  const entries = crates.map((crate) => {
    const numbers = new Set(noticesOf(crate).map(numberOf));
    const facts = {
      Licence: crate.license,
      Authors: crate.authors.join(", "),
      Source: crate.repository ?? crate.homepage,
      Texts: [...numbers].join(", ") || "it ships none, so its licence's standard text applies",
    };
    const lines = Object.entries(facts).flatMap(([key, fact]) => (fact ? `  ${key}: ${fact}` : []));
    return [`${crate.name} ${crate.version}`, ...lines].join("\n");
  });
  const numbered = texts.map((text, index) => `${RULE}\nText ${index + 1}\n\n${text}`);
  return ["Ridotto is built from these crates, unchanged.", ...entries, ...numbered].join("\n\n");
}

/** Vite writes these into the bundle, so the binary itself knows what its pages are made of. */
async function noticesOfPages(binary) {
  const home = fs.mkdtempSync(join(tmpdir(), "ridotto-"));
  const server = spawn(binary, "serve --json --no-open --port 0 --store sqlite:db".split(" "), {
    cwd: home,
    env: { ...process.env, HOME: home, XDG_DATA_HOME: home, RIDOTTO_WEB_DIR: undefined },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(server, "close");
  try {
    for await (const greeting of createInterface(server.stdout)) {
      const response = await fetch(new URL("/.vite/license.md", JSON.parse(greeting).link));
      if (response.ok) return await response.text();
      break;
    }
    throw new Error(`${binary} does not serve the notices of its pages`);
  } finally {
    server.kill();
    await ended;
    fs.rmSync(home, { recursive: true });
  }
}

const [binary, folder] = process.argv.slice(2);
const sysroot = run("rustc --print sysroot").trim();
const isSite = binary === "--site";
const crates = isSite
  ? linkedCrates("ridotto-browser", "wasm32-unknown-unknown")
  : linkedCrates("ridotto", run("rustc --print host-tuple").trim());
// The site's own build has written those of its pages.
if (!isSite) fs.writeFileSync(join(folder, "pages.md"), await noticesOfPages(resolve(binary)));
fs.writeFileSync(join(folder, "crates.txt"), `${describe(crates)}\n`);
fs.copyFileSync(join(sysroot, "share/doc/rust/COPYRIGHT-library.html"), join(folder, "rust.html"));
