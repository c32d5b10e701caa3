import { parentPort } from 'node:worker_threads';
import type { Job } from './job.js';
import { perform } from './operations.js';

// A failure is left unhandled on purpose: it ends this worker, and the pool starts a sound one.
parentPort?.on('message', (job: Job) => void perform(job).then((result) => parentPort?.postMessage(result)));
