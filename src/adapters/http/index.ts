import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defaultLimits } from './limits.js';
import { startServer, type ServeOptions } from './server.js';

const STOP_SIGNALS = ['SIGTERM', 'SIGINT'] as const;

/** Serves the HTTP API until a signal arrives, then drains. A second signal ends the process at once. */
export async function serve(options: ServeOptions): Promise<void> {
  // Joined at run time, so that the bundler does not take the path for an asset to copy.
  const worker = resolve(dirname(fileURLToPath(import.meta.url)), ['..', 'http-worker', 'index.js'].join('/'));
  const server = await startServer(options, worker, defaultLimits());
  const stopped = stopSignal();
  process.stdout.write(`skill-scan is listening on ${server.url}\n`);
  await stopped;
  await server.drain();
}

function stopSignal(): Promise<void> {
  return new Promise((done) => {
    const stop = (): void => {
      for (const signal of STOP_SIGNALS) process.off(signal, stop);
      done();
    };
    for (const signal of STOP_SIGNALS) process.on(signal, stop);
  });
}
