import type { TextOptions } from '../../report/options.js';

/** A reader such as `head` may leave early. That is no error, and the exit code still gives the verdict. */
export function ignoreClosedPipes(): void {
  // A failed write reaches its own callback. Without a listener it would also be thrown.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
}

export function print(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error?: NodeJS.ErrnoException | null) => {
      if (error && error.code !== 'EPIPE') reject(error);
      else resolve();
    });
  });
}

/** As in Node itself, `FORCE_COLOR` beats `NO_COLOR`. */
export function textOptionsFor(stream: { isTTY?: boolean; columns?: number }, env = process.env): TextOptions {
  const forced = env.FORCE_COLOR === undefined ? undefined : !['0', 'false'].includes(env.FORCE_COLOR);
  return {
    color: forced ?? (stream.isTTY === true && !env.NO_COLOR && env.TERM !== 'dumb'),
    ...(stream.isTTY && stream.columns && { columns: stream.columns }),
  };
}

const REDRAW_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

/** Shows a count on a terminal while `work` runs. A quick scan shows none. */
export async function withProgress<Result>(
  work: (onProgress: ((done: number, total: number) => void) | undefined) => Promise<Result>,
  stderr: { isTTY?: boolean; write(text: string): unknown } = process.stderr,
  env = process.env,
): Promise<Result> {
  if (!stderr.isTTY || env.TERM === 'dumb') return work(undefined);
  const started = Date.now();
  let drawn = started;
  try {
    return await work((done, total) => {
      if (Date.now() - drawn < REDRAW_MS) return;
      drawn = Date.now();
      stderr.write(`${CLEAR_LINE}Scanning skills: ${done} of ${total}`);
    });
  } finally {
    if (drawn !== started) stderr.write(CLEAR_LINE);
  }
}
