import { readFileSync } from 'node:fs';
import { UsageError } from '../../model/errors.js';
import type { ScanOptions } from '../../model/options.js';
import type { Report } from '../../model/report.js';
import { mergeReports, parseReport, scan, scanFiles, validate } from '../../scan/index.js';
import { EXIT, type ExitCode } from './exit.js';
import { causeOf, deliver, formatOf, prepareOutput, type OutputFlags } from './output.js';
import { withProgress } from './terminal.js';

type SharedOptions = 'base' | 'config' | 'failOn' | 'minScore' | 'allowIncomplete' | 'exclude' | 'jobs' | 'shard';

export interface ScanFlags extends OutputFlags, Pick<ScanOptions, SharedOptions> {
  rules?: string[];
  files?: boolean;
  export?: string;
  semantic?: boolean;
  model?: string;
  online?: boolean;
}

export async function scanCommand(targets: readonly string[], flags: ScanFlags): Promise<ExitCode> {
  const { base, config, failOn, minScore, allowIncomplete, exclude, jobs, shard, semantic, model, online } = flags;
  // Sending a skill to a model is never implied by another flag.
  if (model !== undefined && !semantic) throw new UsageError('--model needs --semantic.');
  prepareOutput(flags);
  const report = await withProgress((onProgress) => {
    const options: ScanOptions = {
      ...{ base, config, failOn, minScore, allowIncomplete, exclude, jobs, shard, online, onProgress },
      customRules: flags.rules,
      exportTo: flags.export,
      semantic: model === undefined ? semantic : { model },
    };
    return flags.files ? scanFiles(targets, options) : scan(orHere(targets), options);
  });
  // Most commits touch no skill, and a commit hook should then say nothing.
  const isSilent = flags.files && formatOf(flags) === 'text' && flags.output === undefined;
  return isSilent && report.results.length === 0 && report.outcome === 'pass' ? EXIT.pass : deliver(report, flags);
}

export async function validateCommand(targets: readonly string[], flags: OutputFlags): Promise<ExitCode> {
  prepareOutput(flags);
  const report = await withProgress((onProgress) => validate(orHere(targets), { onProgress }));
  const { renderValidation } = await import('../../report/text/validation.js');
  return deliver(report, flags, renderValidation);
}

export async function mergeCommand(files: readonly string[], flags: OutputFlags): Promise<ExitCode> {
  prepareOutput(flags);
  const reports: Report[] = [];
  for (const file of files) reports.push(await parseReport(read(file), file));
  return deliver(mergeReports(reports), flags);
}

function orHere(targets: readonly string[]): readonly string[] {
  return targets.length > 0 ? targets : ['.'];
}

function read(file: string): Uint8Array {
  try {
    return readFileSync(file);
  } catch (error) {
    throw new UsageError(`Cannot read ${file}: ${causeOf(error)}.`);
  }
}
