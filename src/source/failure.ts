import { messageOf } from '../model/errors.js';

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

/** The cause of a failure. A system error's message also names an absolute path, which a report must not hold. */
export function causeOf(error: unknown): string {
  const message = messageOf(error);
  return /^E[A-Z]+: ([^,]+),/.exec(message)?.[1] ?? message;
}
