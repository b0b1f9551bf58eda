// Builds and runs a user's program with each bundler, in a project that installed the package.
// The bundlers are on the PATH: bundles_test.mjs VITE.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { EventEmitter, once } from "node:events";
import fs from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

const vite = await import(createRequire(fs.realpathSync(process.argv[2])).resolve("vite"));

const IMPORT = 'import { jugs, stones } from "pourtable";';
const asking = (report) => `
  await ${report}((await jugs()).tap(3, 5, 4));
  await ${report}((await stones()).moves(10, 15, 35));`;
fs.writeFileSync("program.mjs", `${IMPORT} (async () => { ${asking("console.log")} })();`);
// An await at the top hangs if a table's chunk imports from the entry's.
fs.writeFileSync("page.mjs", IMPORT + asking('((answer) => fetch("/report/" + answer))'));
fs.writeFileSync("index.html", '<!doctype html><script type="module" src="page.mjs"></script>');

/** Builds far from node_modules. The tables are modules, so no table file may be copied. */
function build(context, command) {
  const folder = fs.mkdtempSync(join(tmpdir(), "bundle-"));
  context.after(() => fs.rmSync(folder, { recursive: true }));
  const [tool, ...words] = command.split(" ").map((word) => word.replace("OUT", folder));
  const { status, stdout, stderr } = spawnSync(tool, words, { encoding: "utf8" });
  assert.equal(status, 0, stdout + stderr);
  assert.doesNotMatch(stdout + stderr, /warn/i);
  assert.doesNotMatch(filesIn(folder).join("\n"), /\.ptb$/m);
  return folder;
}

function filesIn(folder) {
  const paths = fs.readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  return paths.filter((path) => fs.statSync(path).isFile());
}

test("Node", () => {
  assert.equal(execFileSync("node", ["program.mjs"], { encoding: "utf8" }), "6\n2\n");
});

const ESBUILD = "esbuild index=program.mjs --bundle --outdir=OUT";
for (const [command, entry, splits] of [
  [ESBUILD, "index.js", false],
  [`${ESBUILD} --platform=node`, "index.js", false],
  [`${ESBUILD} --format=esm --splitting --minify --out-extension:.js=.mjs`, "index.mjs", true],
  ["webpack ./program.mjs --mode production --target node -o OUT", "main.js", true],
  ["ncc build program.mjs --no-cache -o OUT", "index.mjs", true],
]) {
  test(command, (context) => {
    const folder = build(context, command);
    const printed = () => spawnSync("node", [entry], { cwd: folder, encoding: "utf8" }).stdout;
    assert.equal(printed(), "6\n2\n");
    if (!splits) return;
    const stones = fs.readFileSync("node_modules/pourtable/stones.ptb", "base64");
    fs.rmSync(filesIn(folder).find((file) => fs.readFileSync(file, "utf8").includes(stones)));
    assert.equal(printed(), "6\n");
  });
}

/** Opens the page that a Vite server gives. Each table must be fetched when it is first used. */
async function checkPage(start, options = {}) {
  const [requests, warnings, page] = [[], [], new EventEmitter()];
  const listen = (server) => {
    server.middlewares.use(({ url }, response, next) => {
      if (!url.endsWith("favicon.ico")) requests.push(url.startsWith("/report") ? url : "a file");
      if (!url.startsWith("/report")) return next();
      response.end();
      if (url !== "/report/6") page.emit("done");
    });
  };
  const server = await start({
    base: "/app/",
    customLogger: { ...vite.createLogger("error"), warn: (text) => warnings.push(text) },
    server: { host: "127.0.0.1" },
    plugins: [{ configureServer: listen, configurePreviewServer: listen }],
    ...options,
  });
  const flags = [
    "--headless",
    "--disable-gpu",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    `--user-data-dir=${fs.mkdtempSync("profile-")}`,
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  ];
  const browser = spawn("chromium", [...flags, server.resolvedUrls.local[0]]);
  // Its helper processes hold these open, and write to the profile, for a moment after it exits.
  browser.stdout.resume();
  browser.stderr.resume();
  const closed = once(browser, "close");
  try {
    await once(page, "done", { signal: AbortSignal.timeout(90_000) });
    assert.deepEqual(requests.slice(-4), ["a file", "/report/6", "a file", "/report/2"]);
    assert.deepEqual(warnings, []);
  } finally {
    browser.kill();
    await closed;
    await server.close();
  }
}

test("Vite's development server", async () => {
  await checkPage(async (config) => (await vite.createServer(config)).listen());
});

test("a page from Vite", async (context) => {
  const outDir = build(context, "vite build --base /app/ --outDir OUT --emptyOutDir");
  await checkPage(vite.preview, { build: { outDir } });
});

test("a page from webpack", async (context) => {
  const outDir = build(context, "webpack ./page.mjs --mode production -o OUT");
  fs.writeFileSync(join(outDir, "index.html"), '<!doctype html><script src="main.js"></script>');
  await checkPage(vite.preview, { build: { outDir } });
});

test("the tables are also exported as files", () => {
  const path = createRequire(join(process.cwd(), "program.mjs")).resolve("pourtable/pours.ptb");
  assert.equal(fs.readFileSync(path, "latin1").slice(1, 4), "PTB");
});
