// Presets and other small things, in local storage. What is thrown here is shown to the player.

import { decode } from "./bridge.js";
import { toJson } from "./events.js";

// Other pages of the same site share the storage.
const PREFIX = "chainfall/";

export const reasonOf = (error) =>
  error?.name === "QuotaExceededError" ? "this browser's storage is full" : "this browser blocks its storage";

function attempt(action) {
  try {
    return action();
  } catch (error) {
    throw new Error(reasonOf(error));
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

/** Whether this browser has yet to be told something, which from now on it counts as having been. */
export function isFirstTime(name) {
  try {
    if (storage.readStored(name) !== null) return false;
    storage.writeStored(name, new Uint8Array());
    return true;
  } catch {
    // The game has a more pressing notice about the storage.
    return false;
  }
}
