// Puzzles that come and go by link and by clipboard.

import { decode } from "./bridge.js";
import { notice, send } from "./events.js";
import { dropFragment } from "./history.js";

// The game reads pasted text within a frame, so a whole library of puzzles must come as a file.
const MAX_PASTED = 1_000_000;
const MAX_MEGABYTES = 64;

const site = () => location.origin + location.pathname;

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

/** Opens the file that `?pack=` names. */
async function fetchPack(path) {
  const address = new URL(path, location);
  if (address.origin !== location.origin) throw new Error("it is on another site");
  const response = await fetch(address, { cache: "no-cache" });
  if (!response.ok) throw new Error(`the site answered ${response.status}`);
  const parts = [];
  let size = 0;
  for (let reader = response.body.getReader(), part; (part = (await reader.read()).value); parts.push(part)) {
    size += part.length;
    if (size <= MAX_MEGABYTES * 2 ** 20) continue;
    reader.cancel();
    throw new Error(`it is larger than ${MAX_MEGABYTES} MB`);
  }
  send({ Fetched: path.split("/").at(-1) }, new Uint8Array(await new Blob(parts).arrayBuffer()));
}

// Where the browser keeps the clipboard from the page, the player copies and pastes in a dialog.
async function copy(words, endOfLink) {
  const text = words + site() + endOfLink;
  try {
    await navigator.clipboard.writeText(text);
    notice(words ? "Copied your result" : "Copied a link");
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
  const pack = new URLSearchParams(location.search).get("pack");
  if (pack) fetchPack(pack).catch((error) => notice(`The pack ${pack} did not open: ${error.message}`));
  openFragment();
  addEventListener("hashchange", openFragment);
  // Ctrl+V brings its text along, and so needs no permission.
  const takePaste = (event) => {
    event.preventDefault();
    open(event.clipboardData.getData("text"));
  };
  addEventListener("paste", takePaste, true);
  return {
    site,
    copy(words, endOfLink) {
      copy(words, decode(endOfLink));
    },
    paste() {
      readClipboard().then((text) => text === null || open(text));
    },
  };
}
