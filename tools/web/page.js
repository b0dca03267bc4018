// Loads the game and joins it to the page. `importObject`, `wasm_memory` and `wasm_exports` belong to miniquad's gl.js.
/* global importObject, wasm_memory:writable, wasm_exports:writable */

import { instantiate } from "./bridge.js";
import { adjustControls, askText, setFullScreen } from "./controls.js";
import { events } from "./events.js";
import { files } from "./files.js";
import { places } from "./history.js";
import { jobs } from "./jobs.js";
import { sharing } from "./sharing.js";
import { sound } from "./sound.js";
import { storage } from "./storage.js";

export async function play() {
  const response = await fetch("chainfall.wasm");
  if (!response.ok) throw new Error(`the server answered ${response.status} for chainfall.wasm`);
  const program = await response.arrayBuffer();
  const module = await WebAssembly.compile(program);
  const query = new URLSearchParams(location.search);
  const functions = {
    ...events,
    ...storage,
    ...files,
    ...jobs(module),
    ...places(),
    ...sharing(),
    ...sound(program),
    askText,
    matchesMedia: (query) => (matchMedia(query).matches ? "" : null),
    parameter: (name) => query.get(name),
    transcribe(text) {
      window.transcript = text;
    },
  };
  wasm_exports = await instantiate(module, functions, { ...importObject.env, sapp_set_fullscreen: setFullScreen });
  wasm_memory = wasm_exports.memory;
  wasm_exports.main();
  adjustControls(document.getElementById("glcanvas"));
}
