// Packs and pictures: in by the file picker, and out as downloads. Copies of the latest are kept in IndexedDB.

import { decode } from "./bridge.js";
import { notice, send } from "./events.js";

const KEPT_IN_A_FOLDER = 10;
const FOLDERS = {
  Packs: { accept: "", megabytes: 64 },
  Pictures: { accept: "image/png,image/jpeg", megabytes: 32 },
};

/** Runs one request on the database, and gives its result once that is stored. */
function transact(mode, request) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("chainfall");
    opening.onupgradeneeded = () => opening.result.createObjectStore("folders");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("folders", mode);
      const made = request(transaction.objectStore("folders"));
      transaction.oncomplete = () => resolve(made.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

function download(name, bytes) {
  const link = Object.assign(document.createElement("a"), { download: name });
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.click();
  // The browser may first ask where to put it.
  setTimeout(() => URL.revokeObjectURL(link.href), 600_000);
  notice(`Downloading ${name}`);
}

export async function files() {
  // Each folder's files, the newest first.
  const kept = {};
  for (const folder in FOLDERS) {
    kept[folder] = (await transact("readonly", (store) => store.get(folder)).catch(() => null)) ?? [];
  }
  const listFiles = (folder) => send({ Listed: [folder, kept[folder].map((file) => file.name)] });
  const unreadable = (name) => (error) => notice(`Could not read ${name}: ${error.message}`);

  // The file just picked opens by the next frame, so that a quick tap does not start a board without its picture.
  let latest;

  async function open(folder, name) {
    const file = kept[folder].find((file) => file.name === name);
    if (!file) return notice(`${name} is no longer kept in this browser`);
    send({ Opened: [folder, name] }, file === latest?.file ? latest.bytes : new Uint8Array(await file.arrayBuffer()));
  }

  async function add(folder, picked) {
    const [{ name }, { megabytes }] = [picked, FOLDERS[folder]];
    if (picked.size > megabytes * 2 ** 20) return notice(`${name} is larger than ${megabytes} MB`);
    // A picked file is only a reference to the disk, which a later change there would break.
    const bytes = new Uint8Array(await picked.arrayBuffer());
    const copy = new File([bytes], name);
    latest = { file: copy, bytes };
    kept[folder] = [copy, ...kept[folder].filter((file) => file.name !== name)].slice(0, KEPT_IN_A_FOLDER);
    await transact("readwrite", (store) => store.put(kept[folder], folder)).catch(() =>
      notice(`This browser cannot keep ${name} for your next visit`),
    );
    if (folder === "Pictures") return send({ PictureAdded: name });
    listFiles(folder);
    await open(folder, name);
  }

  // Held here, or the browser could collect it while its dialog is open.
  let picker;
  return {
    download,
    listFiles,
    openFile(folder, name) {
      open(folder, decode(name)).catch(unreadable(decode(name)));
    },
    pickFile(folder) {
      picker = Object.assign(document.createElement("input"), { type: "file", accept: FOLDERS[folder].accept });
      picker.onchange = ({ target: { files: [file] } }) => file && add(folder, file).catch(unreadable(file.name));
      picker.click();
    },
  };
}
