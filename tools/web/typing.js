// An input method works only in a text field, so one has the focus while the game takes text. It shows only what is
// being composed. Plain keys go on to the game, as from the canvas.

import { press } from "./controls.js";
import { send } from "./events.js";

// The old code of a key that an input method has taken. Safari gives no other sign of the one that ends a word.
const TAKEN = 229;

export function typing(canvas, field) {
  const handOver = () => {
    if (field.value) send({ Pasted: field.value });
    field.value = "";
  };
  field.addEventListener("keydown", (event) => {
    if (event.isComposing || event.keyCode === TAKEN || event.key === "Dead") return;
    press(event);
  });
  field.addEventListener("input", (event) => event.isComposing || handOver());
  field.addEventListener("compositionend", handOver);
  canvas.addEventListener("focus", () => field.hidden || field.focus());
  return {
    startTyping() {
      // A touch screen types in the browser's own dialog.
      field.hidden = matchMedia("(pointer: coarse)").matches;
      field.focus();
    },
    stopTyping() {
      field.hidden = true;
      field.value = "";
      canvas.focus();
    },
  };
}
