// Tells the game what the gamepads do. The kinds are `PadEvent` in platform/gamepads.rs.

import { wake } from "./events.js";

// In the order of the standard mapping.
const BUTTONS = [
  ...["South", "East", "West", "North", "LeftShoulder", "RightShoulder", "LeftTrigger", "RightTrigger"],
  ...["Select", "Start", "LeftStick", "RightStick", "Up", "Down", "Left", "Right"],
];
// A stick is reported in steps of this size, so that one that trembles at rest draws no frames.
const STEP = 0.15;

/** Chromium and Firefox give the USB vendor within the name, each in its own way. Safari gives only the name. */
function vendorOf({ id }) {
  const [, digits] = id.match(/Vendor: ([0-9a-f]{4})/i) ?? id.match(/^([0-9a-f]{1,4})-/i) ?? [];
  if (digits) return parseInt(digits, 16);
  if (/DualS/i.test(id)) return 0x054c;
  return /Joy-Con|Pro Controller/i.test(id) ? 0x057e : 0;
}

// The pads whose last two axes have been seen part of the way, as those of a cross never are.
const analogue = new Set();

/** The ways that the cross is held, on a pad that the browser does not know, which gives it as one axis or two. */
function crossOf({ mapping, axes, id }) {
  if (mapping === "standard" || axes.length < 6) return [];
  if (axes.length === 10) {
    // It goes clockwise from up, in eight steps from -1 to 1, and rests outside that range.
    const step = (axes[9] + 1) * 3.5;
    const ways = ["Up", "Up Right", "Right", "Down Right", "Down", "Down Left", "Left", "Up Left"];
    return Math.abs(step - Math.round(step)) < 0.1 ? (ways[Math.round(step)]?.split(" ") ?? []) : [];
  }
  const [across, down] = axes.slice(-2);
  if (!Number.isInteger(across) || !Number.isInteger(down)) analogue.add(id);
  return analogue.has(id) ? [] : [["Left", "", "Right"][across + 1], ["Up", "", "Down"][down + 1]];
}

/** All that the game needs to know of a gamepad, as the events that would tell it. */
function stateOf(pad) {
  const stick = [0, 1].map((axis) => Math.trunc((pad.axes[axis] || 0) / STEP) * STEP);
  const cross = crossOf(pad);
  const buttons = BUTTONS.map((name, at) => ({ Button: [name, Number(pad.buttons[at]?.pressed || cross.includes(name))] }));
  return [{ Connected: { vendor: vendorOf(pad) } }, { Stick: stick }, ...buttons].map((event) => JSON.stringify(event));
}

/** `onPress` is called for any button, since some browsers take that as leave to play sound. */
export function gamepads(onPress) {
  const states = new Map();
  const queue = [];
  let nextLook;

  // The browser has no events for buttons, so they are read with each of its frames while a gamepad is there.
  function look() {
    cancelAnimationFrame(nextLook);
    const pads = [...navigator.getGamepads()].filter((pad) => pad?.connected);
    const queued = queue.length;
    for (const index of states.keys()) {
      if (pads.some((pad) => pad.index === index)) continue;
      states.delete(index);
      queue.push(`[${index},"Disconnected"]`);
    }
    for (const pad of pads) {
      const [before, now] = [states.get(pad.index) ?? [], stateOf(pad)];
      states.set(pad.index, now);
      queue.push(...now.filter((event, at) => event !== before[at]).map((event) => `[${pad.index},${event}]`));
    }
    if (queue.length > queued) {
      if (pads.some((pad) => pad.buttons.some((button) => button.pressed))) onPress();
      wake();
    }
    if (pads.length) nextLook = requestAnimationFrame(look);
  }

  addEventListener("gamepadconnected", look);
  addEventListener("gamepaddisconnected", look);
  try {
    look();
  } catch {
    // A page in a frame, or on plain HTTP, may be allowed no gamepads.
  }
  return { nextPadEvent: () => queue.shift() };
}
