// Progress and presets, in local storage. What is thrown here is shown to the player.

import { decode } from "./bridge.js";
import { toJson, wake } from "./events.js";

// Other pages of the same site share the storage.
const PREFIX = "chainfall/";

// After a failure the game is woken this many milliseconds later, to try again.
const RETRY = 2000;
let retry;

function attempt(action) {
  try {
    return action();
  } catch (error) {
    clearTimeout(retry);
    retry = setTimeout(wake, RETRY);
    throw new Error(error.name === "QuotaExceededError" ? "it is full" : "the browser blocks it");
  }
}

export const storage = {
  readStored: (name) => attempt(() => localStorage.getItem(PREFIX + name)),
  writeStored: (name, bytes) => attempt(() => localStorage.setItem(PREFIX + name, decode(bytes))),
  removeStored: (name) => attempt(() => localStorage.removeItem(PREFIX + name)),
  listStored(folder) {
    const start = `${PREFIX}${folder}/`;
    const keys = attempt(() => Object.keys(localStorage)).filter((key) => key.startsWith(start));
    return toJson(keys.map((key) => key.slice(start.length)));
  },
};
