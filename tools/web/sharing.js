// Share codes: in the link's fragment, and on the clipboard.

import { decode } from "./bridge.js";
import { notice, send } from "./events.js";
import { dropFragment } from "./history.js";

// The game reads pasted text within a frame, so a whole library of puzzles must come as a file.
const MAX_PASTED = 1_000_000;

function open(text, kind = "Pasted") {
  if (text.length > MAX_PASTED) notice("That is too long to paste. Open it as a file, under Packs");
  else send({ [kind]: text });
}

function openFragment() {
  const fragment = location.hash.slice(1);
  if (!fragment) return;
  dropFragment();
  try {
    open(decodeURIComponent(fragment), "Linked");
  } catch {
    open(fragment, "Linked");
  }
}

// Where the browser keeps the clipboard from the page, the player copies and pastes in a dialog.
async function copy(words, endOfLink) {
  const text = `${words}${location.origin}${location.pathname}${endOfLink}`;
  try {
    await navigator.clipboard.writeText(text);
    notice(words ? "Copied your result" : "Copied a link to this puzzle");
  } catch {
    // The dialog holds one line.
    prompt("Copy this:", text.replaceAll("\n", " · "));
  }
}

async function readClipboard() {
  try {
    return await navigator.clipboard.readText();
  } catch {
    return prompt("Paste a share code or a link:");
  }
}

export function sharing() {
  openFragment();
  addEventListener("hashchange", openFragment);
  // Ctrl+V brings its text along, and so needs no permission.
  const takePaste = (event) => {
    event.preventDefault();
    open(event.clipboardData.getData("text"));
  };
  addEventListener("paste", takePaste, true);
  return {
    copy(words, endOfLink) {
      copy(words, decode(endOfLink));
    },
    paste() {
      readClipboard().then((text) => text === null || open(text));
    },
  };
}
