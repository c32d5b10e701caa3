import { setTimeout as sleep } from 'node:timers/promises';
import { getOctokit } from '@actions/github';
import { messageOf } from '../../model/errors.js';
import type { RunEvent } from './event.js';
import { log } from './log.js';

export type GitHub = ReturnType<typeof getOctokit>;

interface ApiError {
  status?: number;
  response?: { headers: Record<string, string | undefined> };
}

const REQUEST_TIMEOUT_MS = 60_000;
const RETRIES = 3;
const LONGEST_WAIT_SECONDS = 120;

export function connect(token: string): GitHub {
  const github = getOctokit(token, { userAgent: 'skill-scan' });
  github.hook.before('request', (options) => {
    options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) };
  });
  return github;
}

export function statusOfError(error: unknown): number | undefined {
  return (error as ApiError | undefined)?.status;
}

function isRateLimit(error: unknown): boolean {
  const { status, response } = error as ApiError;
  const told = response?.headers['retry-after'] !== undefined || response?.headers['x-ratelimit-remaining'] === '0';
  return status === 429 || (status === 403 && (told || /rate limit/i.test(messageOf(error))));
}

/** Undefined when trying again would not help. Octokit reports a broken connection as a 500. */
function secondsToWait(error: unknown, attempt: number): number | undefined {
  const limited = isRateLimit(error);
  if (!limited && (statusOfError(error) ?? 0) < 500) return undefined;
  const headers = (error as ApiError).response?.headers ?? {};
  const retryAfter = Number(headers['retry-after']);
  if (retryAfter >= 0) return retryAfter;
  const reset = Number(headers['x-ratelimit-reset']);
  if (headers['x-ratelimit-remaining'] === '0' && reset > 0) return Math.max(1, Math.ceil(reset - Date.now() / 1000));
  return (limited ? 60 : 1) * 2 ** attempt;
}

/** Runs the operation again after a rate limit or a server's fault. */
export async function withRetries<T>(operation: () => Promise<T>): Promise<T> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await operation();
    } catch (error) {
      const seconds = secondsToWait(error, attempt);
      if (seconds === undefined || seconds > LONGEST_WAIT_SECONDS || attempt === RETRIES) throw error;
      log('info', `${describe(error)} Trying again in ${seconds} s.`);
      await sleep(seconds * 1000);
    }
  }
}

/** The token may not do this, or the feature is off. GitHub hides some refusals behind a 404. */
export function isRefusal(error: unknown): boolean {
  return [403, 404].includes(statusOfError(error) ?? 0) && !isRateLimit(error);
}

function describe(error: unknown): string {
  const message = messageOf(error)
    .replace(/ - https?:\S+$/, '')
    .replace(/\.$/, '');
  return (error as ApiError).response ? `GitHub answered ${statusOfError(error)}: ${message}.` : `${message}.`;
}

/** Says why something was not published. It never fails the job: the gate does not depend on the API. */
export function explainFailure(what: string, error: unknown, permission: string, event: RunEvent): void {
  if (!isRefusal(error)) return log('warning', `${what}. ${describe(error)}`);
  log('notice', `${what}: ${causeOfRefusal(messageOf(error), permission, event)}. ${describe(error)}`);
}

function causeOfRefusal(message: string, permission: string, { name, pullRequest }: RunEvent): string {
  if (/not enabled|must be enabled|disabled/i.test(message)) return 'code scanning is not enabled for this repository';
  if (/archived|locked/i.test(message)) return 'the repository or the conversation is read-only';
  if (pullRequest?.fromFork && name !== 'pull_request_target')
    return 'a pull request from a fork gets a read-only token';
  return `the token lacks the permission "${permission}: write"`;
}
