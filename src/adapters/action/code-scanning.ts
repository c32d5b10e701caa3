import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { messageOf } from '../../model/errors.js';
import type { RunEvent } from './event.js';
import { explainFailure, withRetries, type GitHub } from './github.js';
import { log } from './log.js';

const POLL_SECONDS = [0.5, 2, 4, 8, 16];

/** Whether code scanning took the file. */
export async function uploadSarif(
  github: GitHub,
  event: RunEvent,
  { ref, sha }: { ref: string; sha: string },
  sarif: string,
): Promise<boolean> {
  const request = {
    ...event.repo,
    ref,
    commit_sha: sha,
    sarif: gzipSync(sarif).toString('base64'),
    tool_name: 'skill-scan',
  };
  let id: string | undefined;
  try {
    ({ id } = (await withRetries(() => github.rest.codeScanning.uploadSarif(request))).data);
  } catch (error) {
    explainFailure('The alerts were not uploaded', error, 'security-events', event);
    return false;
  }
  log('info', `Uploaded the alerts for ${ref}.`);
  return id === undefined || survivesProcessing(github, event, id);
}

/** An accepted upload can still be rejected. One that is not known to be rejected counts as taken. */
async function survivesProcessing(github: GitHub, { repo }: RunEvent, id: string): Promise<boolean> {
  try {
    for (const seconds of POLL_SECONDS) {
      await sleep(seconds * 1000);
      const { data } = await withRetries(() => github.rest.codeScanning.getSarif({ ...repo, sarif_id: id }));
      if (data.processing_status === 'complete') return true;
      if (data.processing_status === 'failed') {
        log('warning', `Code scanning rejected the alerts: ${data.errors?.join(' ') || 'it gave no reason.'}`);
        return false;
      }
    }
    log('info', 'Code scanning is still processing the alerts.');
  } catch (error) {
    log('info', `Could not check on the upload: ${messageOf(error)}`);
  }
  return true;
}
