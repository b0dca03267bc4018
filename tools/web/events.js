// News for the game, which it collects at the start of a frame. The kinds are `Event` in platform/web/mod.rs.
/* global importObject, wasm_exports */

const queue = [];
let taken;

/** The game draws only when something has happened, so it must be told. */
export function wake() {
  if (wasm_exports) importObject.env.sapp_schedule_update();
}

export function send(event, bytes) {
  queue.push({ event, bytes });
  // A hidden page is given no frames, and it may have work left to store.
  if (document.hidden && wasm_exports) setTimeout(wasm_exports.frame);
  else wake();
}

export const notice = (text) => send({ Notice: text });

// Half of a surrogate pair is legal in a string here, and not in Rust.
const wellFormed = (_, value) => (typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value);
export const toJson = (value) => JSON.stringify(value, wellFormed);

let alarm;

export const events = {
  wakeAfter(milliseconds) {
    clearTimeout(alarm);
    alarm = setTimeout(wake, Number(milliseconds));
  },
  isHidden: () => (document.hidden ? "" : null),
  nextEvent() {
    taken = queue.shift();
    return taken && toJson(taken.event);
  },
  eventBytes: () => taken.bytes,
};
