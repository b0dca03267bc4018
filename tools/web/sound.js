// Starts the sound at the first tap or key, since browsers allow none sooner, and passes it the game's cues.

import { decode } from "./bridge.js";
import { notice } from "./events.js";
import { isFirstTime } from "./storage.js";

// An iPad calls itself a Mac.
const HAS_SILENT_MODE = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
const TOLD = "told-of-silent-mode";

function isAudible(cue) {
  const { music, effects } = JSON.parse(decode(cue)).Mix;
  return music + effects > 0;
}

/** A page cannot tell whether the switch is on, and should not play in spite of it. */
function tellOfSilentMode() {
  if (HAS_SILENT_MODE) notice("No sound? Silent mode mutes the game too");
}

/** `program` is the module's bytes, since not every browser can send a compiled one to a worklet. */
export function sound(program) {
  let context, mixer, mix;

  async function open() {
    context = new AudioContext();
    await context.audioWorklet.addModule(new URL("mixer.js", import.meta.url));
    const options = { numberOfInputs: 0, outputChannelCount: [1], processorOptions: { program } };
    mixer = new AudioWorkletNode(context, "mixer", options);
    mixer.connect(context.destination);
    if (mix) mixer.port.postMessage(mix);
    if (HAS_SILENT_MODE && mix && isAudible(mix) && isFirstTime(TOLD)) tellOfSilentMode();
  }

  let opening;
  // With no sound device, resuming fails, and silence is the answer to that.
  const follow = () => (document.hidden ? context?.suspend() : context?.resume())?.catch(() => {});
  const start = () => {
    opening ??= open().catch(() => {
      if (!isSecureContext) notice("This browser plays the game's sound only over HTTPS");
    });
    follow();
  };
  for (const gesture of ["keydown", "mousedown", "touchend"]) addEventListener(gesture, start, true);
  document.addEventListener("visibilitychange", follow);

  return {
    startSound: start,
    setMix(_, cue) {
      if (mix && !isAudible(mix) && isAudible(cue)) tellOfSilentMode();
      mix = cue;
      mixer?.port.postMessage(cue);
    },
    // Effects that waited for a suspended mixer would all sound at once.
    playEffect(_, cue) {
      if (context?.state === "running") mixer?.port.postMessage(cue);
    },
  };
}
