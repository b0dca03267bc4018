// Checks what the browser can do, and says why the game cannot run if it cannot. This is a plain script, so that it
// still speaks where modules do not load.
"use strict";

(async () => {
  const cover = document.getElementById("cover");
  const say = (text) => {
    document.getElementById("status").textContent = text;
    cover.hidden = false;
  };

  // A module whose one function returns a 128-bit vector: the header, then the type, function and code sections.
  const simdProbe = [
    [0, 97, 115, 109, 1, 0, 0, 0],
    [1, 5, 1, 96, 0, 1, 123],
    [3, 2, 1, 0],
    [10, 8, 1, 6, 0, 65, 0, 253, 15, 11],
  ];
  const canvas = document.getElementById("glcanvas");
  if (location.protocol === "file:") {
    return say("Chainfall cannot run from a file. Serve this folder with a web server, and open it from there.");
  }
  if (typeof WebAssembly !== "object" || !WebAssembly.validate(new Uint8Array(simdProbe.flat()))) {
    return say("Chainfall needs WebAssembly with SIMD, which this browser lacks or has turned off.");
  }
  // The first call sets the options for miniquad too. Sprites have smooth edges already.
  if (!canvas.getContext("webgl", { alpha: false, antialias: false })) {
    return say("Chainfall needs WebGL, which this browser lacks or has turned off.");
  }

  canvas.addEventListener("webglcontextlost", () => say("The browser took away the game's graphics. Reload the page."));
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) say(`Chainfall has stopped (${error.message}). Reload the page.`);
  });
  try {
    await (await import("./page.js")).play();
    cover.hidden = true;
  } catch (error) {
    say(`Chainfall could not load (${error.message}). Reload the page to try again.`);
  }
})();
