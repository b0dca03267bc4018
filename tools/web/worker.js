// Runs one job at a time, off the page's thread.

import { instantiate } from "./bridge.js";
import { lettering } from "./lettering.js";

let program;
let order;
const functions = {
  ...lettering,
  job: () => order.job,
  file: () => order.file,
  progress: (_, report) => postMessage({ report }),
  finish: (_, report) => postMessage({ report, finished: true }, [report.buffer]),
};

onmessage = async ({ data }) => {
  try {
    order = data;
    program ??= await instantiate(order.module, functions);
    program.chainfall_run_job();
    order = undefined;
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};
