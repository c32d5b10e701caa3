import { setTimeout as sleep } from 'node:timers/promises';
import type { z } from 'zod';

const ATTEMPTS = 3;
/** OSV gives itself 35 seconds. */
const TIMEOUT_MS = 40_000;
const FIRST_DELAY_MS = 250;
const LONGEST_DELAY_MS = 10_000;
const PARALLEL_REQUESTS = 8;
/** After this many failures a service is taken to be down, so that a scan does not wait for each in turn. */
const FAILURES_TOLERATED = 3;

/**
 * Undefined for a 404. Rate limits, server errors and broken connections are retried.
 * An error's message completes "the service ..." and never repeats the URL, which may hold a password.
 */
export async function requestJson<T>(
  url: string,
  schema: z.ZodType<T>,
  init: RequestInit = {},
): Promise<T | undefined> {
  for (let attempt = 1; ; attempt++) {
    const { response, body } = await send(url, init);
    if (response?.ok) return parse(body, schema);
    if (response?.status === 404) return undefined;
    const isTransient = !response || response.status === 408 || response.status === 429 || response.status >= 500;
    if (!isTransient || attempt === ATTEMPTS) {
      throw new Error(response ? `answered HTTP ${response.status}` : 'could not be reached');
    }
    const asked = Number(response?.headers.get('retry-after') ?? NaN) * 1000;
    await sleep(Math.min(asked >= 0 ? asked : FIRST_DELAY_MS * 2 ** (attempt - 1), LONGEST_DELAY_MS));
  }
}

async function send(url: string, init: RequestInit): Promise<{ response?: Response; body: string }> {
  try {
    const response = await fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
    return { response, body: await response.text() };
  } catch {
    return { body: '' };
  }
}

function parse<T>(body: string, schema: z.ZodType<T>): T {
  try {
    return schema.parse(JSON.parse(body));
  } catch {
    throw new Error('gave an answer that could not be understood');
  }
}

/** Looks up a few keys at a time. Those that failed, or were not tried, are absent from `found`. */
export async function lookUpEach<K, V>(
  keys: readonly K[],
  lookUp: (key: K) => Promise<V>,
): Promise<{ found: Map<K, V>; failure?: unknown }> {
  const found = new Map<K, V>();
  const failures: unknown[] = [];
  const queue = keys.values();
  const work = async (): Promise<void> => {
    for (const key of queue) {
      if (failures.length >= FAILURES_TOLERATED) return;
      try {
        found.set(key, await lookUp(key));
      } catch (error) {
        failures.push(error);
      }
    }
  };
  await Promise.all(Array.from({ length: PARALLEL_REQUESTS }, work));
  return { found, failure: failures[0] };
}
