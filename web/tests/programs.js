// Runs the programs and the browser, for the tests and the benchmark.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const { POURTABLE_BIN, CHROMIUM } = process.env;
if (!POURTABLE_BIN) throw new Error("set POURTABLE_BIN to the folder that holds the programs");

const folder = mkdtempSync(join(tmpdir(), "pourtable-page-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export function run(program, ...words) {
  const options = { encoding: "utf8", maxBuffer: 1 << 28, stdio: "pipe" };
  return execFileSync(join(POURTABLE_BIN, program), words.map(String), options);
}

/** Returns the file's URL. */
export function save(name, html) {
  writeFileSync(join(folder, name), html);
  return pathToFileURL(join(folder, name)).href;
}

export const onPath = (program) =>
  execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();

export function launch() {
  const executablePath = CHROMIUM || onPath("chromium");
  // With no graphics card, Chromium would emulate one, which is far slower than drawing without.
  return chromium.launch({ executablePath, args: ["--disable-gpu"] });
}
