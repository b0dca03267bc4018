// Gives each job a worker of its own. Cancelling ends the worker, which stops any search at once.

import { toJson, wake } from "./events.js";

// A worker that has finished is used again, since starting one takes longer than most jobs.
const MAX_IDLE = 2;

export function jobs(module) {
  const running = new Map();
  const idle = [];
  const reports = [];

  function cancel(id) {
    const worker = running.get(id);
    if (!running.delete(id)) return;
    worker.onmessage = worker.onerror = null;
    worker.terminate();
  }

  return {
    startJob(job, file) {
      const [id] = JSON.parse(job);
      const fail = (reason) => {
        cancel(id);
        reports.push(toJson([id, { Failed: reason }]));
        wake();
      };
      let worker;
      try {
        worker = idle.pop() ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      } catch (error) {
        return fail(error.message);
      }
      worker.onerror = (event) => fail(event.message ?? "part of the game did not load");
      worker.onmessage = ({ data: { report, finished, failure } }) => {
        if (failure) return fail(failure);
        reports.push(report);
        wake();
        if (!finished) return;
        running.delete(id);
        if (idle.push(worker) > MAX_IDLE) idle.shift().terminate();
      };
      running.set(id, worker);
      worker.postMessage({ module, job, file }, [file.buffer]);
    },
    cancelJob: (id) => cancel(Number(id)),
    nextReport: () => reports.shift(),
  };
}
