// Starts the sound at the first tap or key, since browsers allow none sooner, and passes it the game's cues.

import { notice } from "./events.js";

/** `program` is the module's bytes, since not every browser can send a compiled one to a worklet. */
export function sound(program) {
  let context, mixer, mix;

  async function open() {
    context = new AudioContext();
    await context.audioWorklet.addModule("mixer.js");
    const options = { numberOfInputs: 0, outputChannelCount: [1], processorOptions: { program } };
    mixer = new AudioWorkletNode(context, "mixer", options);
    mixer.connect(context.destination);
    if (mix) mixer.port.postMessage(mix);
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
    setMix(_, cue) {
      mix = cue;
      mixer?.port.postMessage(cue);
    },
    // Effects that waited for a suspended mixer would all sound at once.
    playEffect(_, cue) {
      if (context?.state === "running") mixer?.port.postMessage(cue);
    },
  };
}
