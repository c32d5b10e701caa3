import { posix } from 'node:path';
import type { Finding, Report } from '../../model/report.js';
import type { HookRequest } from './request.js';

/** Its message holds only the scanner's own words: the agent reads it, and even a file name can be an instruction. */
export interface Decision {
  readonly action: 'deny' | 'ask' | 'warn';
  readonly message: string;
}

const MOST_FINDINGS = 5;
const DETAILS = 'The user can see the details with "skill-scan scan".';

export const NOT_CHECKED: Decision = { action: 'ask', message: 'skill-scan could not check this skill.' };

export function decideInvocation(reports: readonly Report[]): Decision | undefined {
  const critical = reports.flatMap(criticalFindings);
  if (critical.length > 0) return deny('skill-scan blocked this skill, which has critical findings:', critical);
  if (reports.flatMap(unreadFiles).length === 0) return undefined;
  return { action: 'ask', message: `skill-scan could not read all of this skill. ${DETAILS}` };
}

/** An edit answers for what it adds, so that a dangerous skill can be repaired one step at a time. */
export function decideEdit(before: Report | undefined, after: Report, editedFile: string): Decision | undefined {
  const critical = criticalFindings(after);
  const known = new Set(before && criticalFindings(before).map(({ fingerprint }) => fingerprint));
  const added = critical.filter(({ fingerprint }) => !known.has(fingerprint));
  if (added.length > 0) {
    return deny('skill-scan blocked this change, which would add critical findings to a skill:', added, editedFile);
  }

  const unreadBefore = new Set(before && unreadFiles(before));
  if (unreadFiles(after).some((file) => file === editedFile || !unreadBefore.has(file))) {
    return { action: 'ask', message: 'skill-scan could not read all of this skill as it would be after the change.' };
  }
  if (critical.length === 0) return undefined;
  return { action: 'warn', message: 'skill-scan: this skill still has critical findings, and is blocked from use.' };
}

/** What to print. There is no "allow", because that would skip the user's own permission prompt. */
export function responseTo(request: HookRequest, { action, message }: Decision): object {
  const typed = request.kind === 'invoke' && request.typed;
  if (typed && action === 'deny') return { decision: 'block', reason: message };
  if (typed || action === 'warn') return { systemMessage: message };
  return {
    hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: action, permissionDecisionReason: message },
  };
}

function deny(heading: string, findings: readonly Finding[], editedFile?: string): Decision {
  const lines = findings.slice(0, MOST_FINDINGS).map(({ ruleId, title, fix, file, line }) => {
    const place =
      file === editedFile ? 'this file' : posix.basename(file) === 'SKILL.md' ? 'SKILL.md' : 'one of its files';
    return `- ${title} (${ruleId}), at line ${line} of ${place}. ${fix.trim()}`;
  });
  if (findings.length > MOST_FINDINGS) lines.push(`- and ${findings.length - MOST_FINDINGS} more`);
  return { action: 'deny', message: [heading, ...lines, DETAILS].join('\n') };
}

function criticalFindings(report: Report): Finding[] {
  return report.results.flatMap(({ findings }) => findings.filter(({ severity }) => severity === 'critical'));
}

function unreadFiles(report: Report): string[] {
  return report.results.flatMap(({ unscanned }) => unscanned.map(({ file }) => file));
}
