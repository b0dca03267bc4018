// Times a default set of each difficulty, from the page's order to the answer of a new worker.

import { start } from "./harness.js";

const SEEDS = 9;

/** Runs in the page. */
function timeFirstJob() {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (...order) {
    const began = performance.now();
    this.addEventListener("message", ({ data }) => data.finished && (window.took ??= performance.now() - began));
    post.apply(this, order);
  };
}

const site = await start();
try {
  // With no GPU, drawing a large page would take the processor from the worker.
  await site.visit({ viewport: { width: 90, height: 160 } }, async (player) => {
    await player.page.addInitScript(timeFirstJob);
    for (const difficulty of ["easy", "normal", "hard", "expert", "master"]) {
      const times = [];
      for (let seed = 1; seed <= SEEDS; seed++) {
        await player.open(`&play=${difficulty}&seed=${seed}`);
        times.push(await player.eventually("a set", () => player.page.evaluate(() => window.took)));
      }
      times.sort((a, b) => a - b);
      const [median, worst] = [times[SEEDS >> 1], times.at(-1)].map((time) => (time / 1000).toFixed(2));
      console.log(`${difficulty}: median ${median} s, worst ${worst} s`);
    }
  });
} finally {
  await site.stop();
}
