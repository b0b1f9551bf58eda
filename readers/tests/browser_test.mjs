// Uses the package through Vite in Chromium: browser_test.mjs VITE, in a project that installed it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { mkdtempSync, realpathSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";

const vite = await import(createRequire(realpathSync(process.argv[2])).resolve("vite"));

writeFileSync(
  "index.html",
  `<!doctype html><script type="module">
    import { jugs, stones } from "pourtable";
    const ask = async () => [(await stones()).moves(10, 15, 35), (await jugs()).tap(3, 5, 4)];
    ask().catch(String).then((answers) => fetch("/report?" + answers));
  </script>`,
);

const reports = new EventEmitter();
const warnings = [];

function listenForReports(server) {
  server.middlewares.use("/report", (request, response) => {
    reports.emit("report", decodeURIComponent(request.url.split("?")[1]));
    response.end();
  });
}

const config = {
  base: "/app/",
  customLogger: { ...vite.createLogger("error"), warn: (text) => warnings.push(text) },
  server: { host: "127.0.0.1" },
  plugins: [{ configureServer: listenForReports, configurePreviewServer: listenForReports }],
};

async function checkPage(server) {
  const flags = [
    "--headless",
    "--disable-gpu",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    `--user-data-dir=${mkdtempSync("profile-")}`,
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  ];
  const browser = spawn("chromium", [...flags, server.resolvedUrls.local[0]]);
  // Its helper processes hold these open, and write to the profile, for a moment after it exits.
  browser.stdout.resume();
  browser.stderr.resume();
  const closed = once(browser, "close");
  try {
    const [answers] = await once(reports, "report", { signal: AbortSignal.timeout(90_000) });
    assert.equal(answers, "2,6");
    assert.deepEqual(warnings, []);
  } finally {
    browser.kill();
    await closed;
    await server.close();
  }
}

test("a built page", async () => {
  await vite.build(config);
  await checkPage(await vite.preview(config));
});

test("the development server", async () => {
  await checkPage(await (await vite.createServer(config)).listen());
});
