// Fits miniquad's handling of keys, the wheel and full screen to a browser.
/* global wasm_exports */

import { decode } from "./bridge.js";
import { send, wake } from "./events.js";

// With Ctrl or Cmd, every other key is the browser's: Ctrl+L must not show the solution.
const SHORTCUTS = ["KeyZ", "KeyY", "KeyC"];
// miniquad would type these as on an American keyboard, or not at all. They are no commands, so it need not see them.
const ONLY_TEXT = ["Quote", "Slash"];
// The pixels of scrolling that count as a notch. A touchpad sends a few at a time.
const NOTCH = 40;

/** miniquad goes by a key's place on an American keyboard, and the game names keys by what is printed on them. */
function codeOf({ key, code }) {
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`;
  return /^[0-9]$/.test(key) ? `Digit${key}` : code;
}

export function adjustControls(canvas) {
  const press = canvas.onkeydown;
  canvas.onkeypress = null;
  canvas.onkeydown = (event) => {
    const { key, shiftKey, altKey, repeat } = event;
    const code = codeOf(event);
    // Windows reports AltGr as Ctrl with Alt.
    const ctrlKey = (event.ctrlKey && !event.getModifierState("AltGraph")) || event.metaKey;
    if (/^F\d/.test(code) || (ctrlKey && !SHORTCUTS.includes(code))) return;
    // The character goes before its key, or the key that opens a text field would be typed into it.
    const types = [...key].length === 1 && !ctrlKey && code !== "Space";
    if (types) wasm_exports.key_press(key.codePointAt(0));
    // A character alone does not ask for a frame, and Firefox would open its search.
    if (types) wake();
    if (ONLY_TEXT.includes(code)) return event.preventDefault();
    press({ code, ctrlKey, shiftKey, altKey, repeat, preventDefault: () => event.preventDefault() });
  };

  let scrolled = 0;
  const gather = (event) => {
    scrolled += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * NOTCH;
    if (Math.abs(scrolled) < NOTCH) event.stopPropagation();
    else scrolled = 0;
  };
  addEventListener("wheel", gather, true);

  // A drag that ends outside the window still lets go.
  canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
  document.addEventListener("fullscreenchange", noteLeaving);
  canvas.focus();
}

/** A canvas brings up no keyboard on a phone, and the browser's own dialog does. */
export function askText(question, bytes) {
  // After the frame, which the dialog would hold up.
  setTimeout(() => {
    const text = prompt(question, decode(bytes));
    if (text !== null) send({ Entered: text });
  });
}

let wantsFullScreen = false;

/** Keeps the game's option true to what the browser does. */
function noteLeaving() {
  if (!wantsFullScreen || document.fullscreenElement) return;
  wantsFullScreen = false;
  send("LeftFullScreen");
}

export async function setFullScreen(wanted) {
  wantsFullScreen = Boolean(wanted);
  try {
    await (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    // Browsers refuse it without a recent tap or key, and some have none.
    noteLeaving();
  }
}
