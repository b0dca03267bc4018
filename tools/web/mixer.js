// The audio worklet, which asks the program's mixer for each block of samples.

import { instantiate } from "./bridge.js";

class Mixer extends AudioWorkletProcessor {
  constructor({ processorOptions: { program } }) {
    super();
    const cues = [];
    this.port.onmessage = ({ data }) => cues.push(data);
    WebAssembly.compile(program)
      .then((module) => instantiate(module, { nextCue: () => cues.shift() }))
      .then((exports) => (this.program = exports));
  }

  process(_, [[samples]]) {
    if (this.program) {
      const at = this.program.chainfall_fill(sampleRate, samples.length);
      samples.set(new Float32Array(this.program.memory.buffer, at, samples.length));
    }
    return true;
  }
}

registerProcessor("mixer", Mixer);
