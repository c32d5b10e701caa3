/** A mistake by the caller. Its message is one line that is safe to show without a stack trace. */
export class UsageError extends Error {
  override readonly name: string = 'UsageError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A mistake in a policy or rule file. */
export class FileError extends UsageError {
  override readonly name: string = 'FileError';

  constructor(
    readonly file: string,
    readonly line: number,
    readonly problem: string,
  ) {
    super(`${file}:${line}: ${problem}`);
  }
}
