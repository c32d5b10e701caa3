import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { join } from 'node:path';

export interface Measurement {
  seconds: number;
  /** Peak resident memory, of Node programs only. */
  megabytes: number;
}

export type Program = () => Measurement;

const PEAK_MEMORY = join(import.meta.dirname, 'peak-memory.cjs');
/** The scanner's exit codes for a finished scan: pass, fail and incomplete. */
const FINISHED = [0, 1, 3];

export function node(args: readonly string[], options: SpawnSyncOptions = {}): Program {
  return () => {
    const started = performance.now();
    const run = spawnSync(process.execPath, ['--require', PEAK_MEMORY, ...args], {
      ...options,
      stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
    });
    const seconds = (performance.now() - started) / 1000;
    if (run.status === null || !FINISHED.includes(run.status)) {
      throw new Error(`node ${args.join(' ')} failed: ${run.error?.message ?? String(run.stderr)}`);
    }
    return { seconds, megabytes: Number(run.output[3]) / 1024 };
  };
}

/** A peer's exit code means what its authors like, so only the shell's own "cannot run" counts as failure. */
export function shell(command: string, cwd: string): Program {
  return () => {
    const started = performance.now();
    const { status } = spawnSync(command, { cwd, shell: true, stdio: 'ignore' });
    if (status === null || status === 126 || status === 127) throw new Error(`Could not run: ${command}`);
    return { seconds: (performance.now() - started) / 1000, megabytes: NaN };
  };
}

/** Takes turns, so that a busy moment slows all alike. Gives each one's median time and highest peak. */
export function measure<T extends readonly Program[]>(runs: number, ...programs: T): { [K in keyof T]: Measurement } {
  const rounds = Array.from({ length: runs }, () => programs.map((program) => program()));
  return programs.map((_, index) => {
    const samples = rounds.map((round) => round[index] as Measurement).sort((a, b) => a.seconds - b.seconds);
    const median = samples[Math.floor(runs / 2)] as Measurement;
    return { seconds: median.seconds, megabytes: Math.max(...samples.map(({ megabytes }) => megabytes)) };
  }) as { [K in keyof T]: Measurement };
}
