import { setImmediate as nextTurn } from 'node:timers/promises';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { messageOf } from '../model/errors.js';

const UNCLAIMED = 0;
const MAIN_THREAD = -1;
/** A small young generation keeps each thread's memory down at little cost in time. */
const WORKER_LIMITS = { maxOldGenerationSizeMb: 2048, maxYoungGenerationSizeMb: 16 };

export interface Work<Setup, Task, Done> {
  /** In the order in which to start them. */
  readonly tasks: readonly Task[];
  /** How many threads help the calling one. */
  readonly workers: number;
  /** A script that calls `servePool`. */
  readonly workerFile: string;
  /** What each worker needs in order to run tasks. Plain data. */
  readonly setup: Setup;
  /** Readies the calling thread to run tasks, while the workers start. */
  prepare(): Promise<(task: Task) => Done>;
  /** Whether a task could exhaust memory, which only a worker can do without ending the process. */
  isRisky(index: number): boolean;
  /** Stands in for the result of the task during which a worker died. */
  lost(task: Task, cause: string): Done;
  onDone(index: number, done: Done): void;
}

interface WorkerData<Setup, Task> {
  readonly setup: Setup;
  readonly tasks: readonly Task[];
  /** Shared by all threads: who has taken each task. Taking one needs no reply from a thread that is busy. */
  readonly claims: Int32Array;
  readonly id: number;
}

/** Runs every task exactly once. A worker that dies costs its task and is replaced. */
export async function runPool<Setup, Task, Done>(work: Work<Setup, Task, Done>): Promise<void> {
  const { tasks, setup } = work;
  const claims = new Int32Array(new SharedArrayBuffer(tasks.length * Int32Array.BYTES_PER_ELEMENT));
  const pending = new Map(tasks.entries());
  const live = new Set<Worker>();
  let run: ((task: Task) => Done) | undefined;
  let lastId = 0;
  let wake = (): void => {};
  // Workers' events only queue, so that every callback runs, and may throw, within this function.
  const arrived: [index: number, done: Done][] = [];
  const ended: [worker: Worker, id: number, cause: string][] = [];

  function startWorker(): void {
    const data: WorkerData<Setup, Task> = { setup, tasks, claims, id: ++lastId };
    let worker: Worker;
    try {
      worker = new Worker(work.workerFile, { workerData: data, resourceLimits: WORKER_LIMITS });
    } catch {
      return; // Where threads are not allowed, the calling thread does all the work.
    }
    let cause = 'its thread ended';
    live.add(worker);
    worker.on('error', (error) => (cause = messageOf(error)));
    worker.on('message', (message: [number, Done]) => {
      arrived.push(message);
      wake();
    });
    worker.on('exit', () => {
      ended.push([worker, data.id, cause]);
      wake();
    });
  }

  function finish(index: number, done: Done): void {
    if (pending.delete(index)) work.onDone(index, done);
  }

  function collect(): void {
    for (const [index, done] of arrived.splice(0)) finish(index, done);
    for (const [worker, id, cause] of ended.splice(0)) {
      live.delete(worker);
      const dropped = [...pending].filter(([index]) => Atomics.load(claims, index) === id);
      for (const [index, task] of dropped) finish(index, work.lost(task, cause));
      // One that died before it took a task would only die again.
      if (dropped.length > 0 && claims.includes(UNCLAIMED)) startWorker();
    }
  }

  async function runHere(isWanted: (index: number) => boolean): Promise<void> {
    for (const [index, task] of pending) {
      if (!isWanted(index) || !claim(claims, index, MAIN_THREAD)) continue;
      run ??= await work.prepare();
      finish(index, run(task));
      await nextTurn();
      collect();
    }
  }

  try {
    for (let started = 0; started < work.workers; started++) startWorker();
    await runHere((index) => !work.isRisky(index));
    while (pending.size > 0 && live.size > 0) {
      await new Promise<void>((resolve) => (wake = resolve));
      collect();
    }
    await runHere(() => true);
  } finally {
    await Promise.all([...live].map((worker) => worker.terminate()));
  }
}

/** The worker's side of `runPool`. */
export async function servePool<Setup, Task, Done>(
  prepare: (setup: Setup) => Promise<(task: Task) => Done>,
): Promise<void> {
  const { setup, tasks, claims, id } = workerData as WorkerData<Setup, Task>;
  const run = await prepare(setup);
  for (const [index, task] of tasks.entries()) {
    if (claim(claims, index, id)) parentPort?.postMessage([index, run(task)]);
  }
}

function claim(claims: Int32Array, index: number, id: number): boolean {
  return Atomics.compareExchange(claims, index, UNCLAIMED, id) === UNCLAIMED;
}
