// Answers the calls of src/bin/chainfall/platform/web/bridge.rs.

const [NOTHING, BYTES, ERROR] = [0, 1, 2];
const EMPTY = new Uint8Array();

// An audio worklet has no TextDecoder or TextEncoder, and its calls need neither.
export const decode = (bytes) => (bytes.length ? new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes) : "");
const encode = (answer) => (typeof answer === "string" ? new TextEncoder().encode(answer) : answer);

/**
 * Makes an instance of the program, and gives its exports.
 * Each of `functions` takes a string and bytes, and returns a string, bytes or nothing.
 * `env` holds miniquad's functions. Only the page has them, and only the page calls them.
 */
export async function instantiate(module, functions, env = {}) {
  let memory;
  let answer = EMPTY;
  const read = (at, length) => new Uint8Array(memory.buffer, at >>> 0, length).slice();
  const bridge = {
    invoke(name, nameLength, text, textLength, data, length) {
      try {
        const call = functions[String.fromCharCode(...read(name, nameLength))];
        const result = call(decode(read(text, textLength)), read(data, length));
        answer = encode(result ?? EMPTY);
        return result == null ? NOTHING : BYTES;
      } catch (error) {
        answer = encode(error.message);
        return ERROR;
      }
    },
    answer_len: () => answer.length,
    take_answer(to) {
      new Uint8Array(memory.buffer).set(answer, to >>> 0);
      answer = EMPTY;
    },
  };
  const imports = { bridge, env: { ...env } };
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    imports[from][name] ??= () => {
      throw new Error(`${name} is not available here`);
    };
  }
  const { exports } = await WebAssembly.instantiate(module, imports);
  memory = exports.memory;
  return exports;
}
