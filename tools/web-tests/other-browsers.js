// The site in Firefox and in WebKit, each in a real window with real keys, clicks and its own file dialog.
// `tools/web-test --others` runs it. No driver is used, so what a browser allows a page is what it allows a player's.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { desktop, puzzlesOf, serve } from "./harness.js";
import { Player } from "./player.js";

const { FIREFOX, WEBKIT, SCREENSHOTS } = process.env;
const FIREFOX_PREFERENCES = {
  "webgl.force-enabled": true,
  "browser.aboutwelcome.enabled": false,
  "browser.preonboarding.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  // Nothing but the test's own server is looked up.
  "network.dns.disabled": true,
};
const BROWSERS = {
  Firefox(home, link) {
    const lines = Object.entries(FIREFOX_PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});\n`);
    writeFileSync(join(home, "user.js"), lines.join(""));
    return [FIREFOX, ["--no-remote", "--profile", home, "--width", "1000", "--height", "700", link]];
  },
  WebKit: (_, link) => [WEBKIT, ["--geometry=1000x700", link]],
};

const generate = (...more) => desktop(["generate", "--difficulty", "normal", "--seed", "7", ...more]);
const puzzles = puzzlesOf(generate("--json"));

/** Runs in the page, and tells the server what the page shows. */
function spy() {
  const state = { visit: Math.random(), problems: [] };
  addEventListener("error", ({ message }) => state.problems.push(message));
  addEventListener("unhandledrejection", ({ reason }) => state.problems.push(String(reason)));
  addEventListener("mousemove", ({ clientX, clientY }) => (state.pointer = { x: clientX, y: clientY }));
  navigator.serviceWorker.ready.then(() => (state.isKept = true));
  (async function report() {
    const cover = document.getElementById("cover");
    const transcript = cover.hidden ? window.transcript : `0 0 0 0 ${cover.innerText.replaceAll("\n", " ")}`;
    await fetch("report", { method: "POST", body: JSON.stringify({ ...state, transcript }) }).catch(() => {});
    setTimeout(report, 100);
  })();
}

class WindowPlayer extends Player {
  constructor(server, env) {
    super(null, server.address, {});
    Object.assign(this, { server, env });
  }

  get state() {
    return this.server.report ?? {};
  }

  transcript() {
    return this.state.transcript ?? "";
  }

  xdotool(...words) {
    return execFileSync("xdotool", words.map(String), { env: this.env, encoding: "utf8" }).trim();
  }

  /** There is no window manager to do it. */
  async focusWindow(name) {
    const search = ["search", "--onlyvisible", "--name", name];
    const find = () => spawnSync("xdotool", search, { env: this.env, encoding: "utf8" }).stdout.trim();
    this.xdotool("windowfocus", "--sync", await this.eventually(`a window named ${name}`, find));
    await this.settle();
  }

  /** Finds where the page is on the screen. */
  async findPage() {
    let x = 400;
    await this.eventually("the pointer", () => this.xdotool("mousemove", (x ^= 1), 400) || this.state.pointer);
    this.xdotool("mousemove", 300, 300);
    await this.settle();
    await this.eventually("the pointer to rest", () => this.state.pointer.x <= 300);
    this.corner = { x: 300 - this.state.pointer.x, y: 300 - this.state.pointer.y };
    await this.focusWindow("Chainfall");
  }

  press(...keys) {
    this.xdotool("key", ...keys.map((key) => ({ Space: "space", Enter: "Return" })[key] ?? key.replace("Arrow", "")));
  }

  tapAt({ x, y }) {
    this.xdotool("mousemove", Math.round(this.corner.x + x), Math.round(this.corner.y + y), "click", 1);
  }

  async reload() {
    const { visit, problems } = this.state;
    assert.deepEqual(problems, []);
    this.press("F5");
    await this.eventually("a new page", () => this.state.visit !== visit);
  }

  async pick(button, path) {
    await this.tap(button);
    await this.focusWindow("File Upload|Select File");
    this.xdotool("type", "--delay", 50, path);
    await this.settle();
    this.press("Enter");
  }

  async shot(name) {
    if (!SCREENSHOTS) return;
    await this.settle();
    execFileSync("import", ["-silent", "-window", "root", join(SCREENSHOTS, `${name}.png`)], { env: this.env });
  }
}

async function play(name, player, home) {
  await player.see("1 of 5", "[board]");
  await player.findPage();
  player.tapAt({ x: 5, y: 200 });
  for (const move of puzzles[0].solution) await player.swapByKeys(move);
  await player.see(`Cleared with a chain of ${puzzles[0].clears.length}`);
  await player.shot(`${name}-win`);
  await player.settle();
  await player.tap("Next puzzle");
  await player.see("2 of 5");
  await player.settle();

  const [first, ...rest] = puzzles[1].solution;
  await player.swapByClick(first);
  await player.see(`${rest.length} move`);
  await player.reload();
  await player.see("2 of 5", `${rest.length} move`);
  for (const move of rest) await player.swapByClick(move);
  await player.see("Cleared with a chain");
  player.press("c");
  await player.see("Copied a link");
  player.press("Escape");
  await player.see("2 solved");

  const file = join(home, "mine.ron");
  writeFileSync(file, generate().toString().replace(/name: "[^"]*"/g, 'name: "Цепь αβγ"'));
  await player.tap("Packs");
  await player.pick("Add your own", file);
  await player.see("Цепь αβγ", "2 of 5 solved");
  await player.shot(`${name}-file`);

  await player.eventually("the release to be kept", () => player.state.isKept);
  player.server.files = null;
  await player.findPage();
  await player.reload();
  await player.see("Цепь αβγ", "2 of 5 solved");
  // A worker must make this set.
  player.press("Escape", "Escape");
  await player.tap("Daily set");
  await player.see("1 of 5", "[board]");
  assert.deepEqual(player.state.problems, []);
}

async function end(child) {
  if (child.kill()) await once(child, "exit");
}

for (const [name, command] of Object.entries(BROWSERS)) {
  test(`${name} wins by keys and clicks, reloads, opens a file and plays offline`, async () => {
    const server = await serve();
    const script = [...server.files.keys()].find((path) => path.endsWith("/start.js"));
    server.files.set(script, `${server.files.get(script)}(${spy})();`);
    const home = mkdtempSync(join(tmpdir(), "chainfall-"));
    const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1100x800x24", "-nolisten", "tcp"]);
    const [display] = await once(screen.stdout, "data");
    const env = { PATH: process.env.PATH, HOME: home, LANG: "C.UTF-8", DISPLAY: `:${parseInt(display)}` };
    const browser = spawn(...command(home, `${server.address}?transcript&play=normal&seed=7`), { env, stdio: "ignore" });
    const player = new WindowPlayer(server, env);
    try {
      await play(name, player, home);
    } catch (error) {
      await player.shot(`${name}-failure`);
      throw error;
    } finally {
      await end(browser);
      await end(screen);
      server.close();
      rmSync(home, { recursive: true, maxRetries: 5 });
    }
  });
}
