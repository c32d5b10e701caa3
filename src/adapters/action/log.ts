import * as core from '@actions/core';
import { plainLine } from '../../report/escape.js';

/** Messages quote paths, git and the API, any of which may repeat text from a skill. */
export function log(level: 'info' | 'notice' | 'warning', message: string): void {
  core[level](plainLine(message));
}
