// The server, the browser and the desktop program that the tests share.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";
import { PATIENCE, Player, remember } from "./player.js";

const { CHROMIUM, SITE, DESKTOP } = process.env;
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
// The site must work from any folder of a server.
const FOLDER = "/games/chainfall/";
const FLAGS = [
  "--headless",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--enable-unsafe-swiftshader",
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

/** Runs the desktop program, and gives what it prints. */
export const desktop = (args, input) => execFileSync(DESKTOP, args, { input, stdio: "pipe" });

export const puzzlesOf = (jsonLines) => jsonLines.toString().trim().split("\n").map((line) => JSON.parse(line));

async function serve() {
  const files = new Map(readdirSync(SITE).map((name) => [FOLDER + name, readFileSync(join(SITE, name))]));
  const server = createServer((request, response) => {
    const path = request.url.split("?")[0].replace(/\/$/, "/index.html");
    response.writeHead(files.has(path) ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "application/wasm" });
    response.end(files.get(path));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

export async function start() {
  const server = await serve();
  const origin = `http://127.0.0.1:${server.address().port}`;
  const browser = await chromium.launch({ executablePath: CHROMIUM, args: FLAGS });
  return {
    /** Plays in a fresh profile, which must log no error and ask nothing of another site. */
    async visit(options, play) {
      const context = await browser.newContext({ viewport: { width: 860, height: 540 }, ...options });
      const problems = [];
      context.setDefaultTimeout(PATIENCE);
      context.on("weberror", (error) => problems.push(error.error().stack));
      context.on("console", (message) => message.type() === "error" && problems.push(message.text()));
      context.on("request", (request) => new URL(request.url()).origin === origin || problems.push(request.url()));
      await context.addInitScript(remember);
      try {
        await play(new Player(await context.newPage(), origin + FOLDER, options));
      } finally {
        await context.close();
        problems.forEach((problem) => console.error(problem));
      }
      assert.deepEqual(problems, []);
    },
    async stop() {
      await browser.close();
      server.close();
    },
  };
}
