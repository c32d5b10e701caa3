import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { overloaded, refusal } from './errors.js';
import type { Job, JobResult } from './job.js';
import type { ServerLimits } from './limits.js';

type PoolLimits = Pick<ServerLimits, 'workers' | 'queued' | 'scanMilliseconds' | 'workerHeapMiB'>;

/** Long-lived workers, started on demand. One that fails or passes the time limit is discarded. */
export class WorkerPool {
  private readonly alive = new Set<Worker>();
  private readonly idle = new Set<Worker>();
  private readonly waiting = new Set<() => void>();
  private running = 0;

  constructor(
    private readonly script: string,
    private readonly limits: PoolLimits,
  ) {}

  /** `abandoned` takes the job out of the queue; one that has started runs on. */
  async run(job: Job, abandoned: AbortSignal): Promise<JobResult> {
    await this.takeTurn(abandoned);
    try {
      const [worker = this.start()] = this.idle;
      return await this.runOn(worker, job);
    } finally {
      this.passTurn();
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.alive].map((worker) => worker.terminate()));
  }

  private async takeTurn(abandoned: AbortSignal): Promise<void> {
    if (this.running < this.limits.workers) {
      this.running++;
      return;
    }
    if (this.waiting.size >= this.limits.queued || abandoned.aborted) throw overloaded();
    await new Promise<void>((resolve, reject) => {
      this.waiting.add(resolve);
      abandoned.addEventListener('abort', () => this.waiting.delete(resolve) && reject(overloaded()), { once: true });
    });
  }

  private passTurn(): void {
    const [next] = this.waiting;
    if (!next) {
      this.running--;
      return;
    }
    this.waiting.delete(next);
    next();
  }

  private start(): Worker {
    const worker = new Worker(this.script, { resourceLimits: { maxOldGenerationSizeMb: this.limits.workerHeapMiB } });
    const forget = (): void => {
      this.alive.delete(worker);
      this.idle.delete(worker);
    };
    this.alive.add(worker.on('error', forget).on('exit', forget));
    return worker;
  }

  private async runOn(worker: Worker, job: Job): Promise<JobResult> {
    const { scanMilliseconds } = this.limits;
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), scanMilliseconds);
    this.idle.delete(worker);
    try {
      worker.postMessage(job, [job.body.buffer]);
      const [result] = (await once(worker, 'message', { signal: deadline.signal })) as [JobResult];
      this.idle.add(worker);
      return result;
    } catch (error) {
      await worker.terminate();
      if (!deadline.signal.aborted) throw error;
      throw refusal(504, `The scan passed the time limit of ${scanMilliseconds / 1000} seconds.`);
    } finally {
      clearTimeout(timer);
    }
  }
}
