import { perCatalogue, type ContentCatalogue, type SecretPattern } from './catalogues/content.js';
import { alphabet, nextRun, unitsOf } from './runs.js';

export interface SecretMatch {
  readonly pattern: SecretPattern;
  readonly start: number;
  readonly end: number;
}

/** Enough to tell which provider issued a key. */
const PREFIX_SHOWN = 4;

/** Every secret lies in such a run, and only the text near one is searched, which is several times faster. */
const SECRET_CHARACTERS = alphabet(/[\w+/=.:@%!*~^&-]/);
const SHORTEST_RUN = 16;
const RANDOM_LOOKING = /[\d@]|[A-Z][a-z]?[A-Z][a-z]|[A-Z]{12}/;
/** Room for what introduces a secret, such as `password = "` or the header of a key. */
const INTRODUCTION = 70;

const compiled = perCatalogue(({ secrets }) => ({
  any: new RegExp(secrets.map(({ regex }) => regex).join('|') || '(?!)', 'g'),
  each: secrets.map((pattern) => ({ pattern, regex: new RegExp(pattern.regex, 'y') })),
}));

/** Everything that has the form of a secret, stand-ins included, in order and without overlaps. */
export function findSecrets(text: string, catalogue: ContentCatalogue): SecretMatch[] {
  const { any, each } = compiled(catalogue);
  const matchAt = (index: number): SecretMatch | undefined => {
    for (const { pattern, regex } of each) {
      regex.lastIndex = index;
      const match = regex.exec(text);
      if (match) return { pattern, start: regex.lastIndex - (match[1] ?? match[0]).length, end: regex.lastIndex };
    }
    return undefined;
  };

  const units = unitsOf(text);
  const found: SecretMatch[] = [];
  let done = 0;
  for (
    let run, from = 0;
    (run = nextRun(units, SECRET_CHARACTERS, SHORTEST_RUN, from));
    from = Math.max(run.end, done)
  ) {
    if (!RANDOM_LOOKING.test(text.slice(run.start, run.end))) continue;
    const offset = Math.max(done, run.start - INTRODUCTION);
    const near = text.slice(offset, run.end);
    any.lastIndex = 0;
    for (let hit = any.exec(near); hit; hit = any.exec(near)) {
      const match = matchAt(offset + hit.index);
      if (!match) continue;
      // In `TOKEN=ghp_...` the provider's pattern says more than the assignment does.
      const inner = matchAt(match.start);
      done = Math.max(match.end, inner?.end ?? 0);
      found.push({ pattern: inner?.pattern ?? match.pattern, start: match.start, end: done });
      any.lastIndex = done - offset;
    }
  }
  return found;
}

/** Replaces secrets with asterisks. Every other character keeps its offset. */
export function maskSecrets(text: string, catalogue: ContentCatalogue): string {
  let masked = '';
  for (const { pattern, start, end } of findSecrets(text, catalogue)) {
    if (pattern.kind === 'assigned' && isName(text.slice(start, end), text.charAt(end))) continue;
    const from = pattern.kind === 'provider' ? start + PREFIX_SHOWN : start;
    masked += text.slice(masked.length, from) + text.slice(from, end).replace(/\S/g, '*');
  }
  return masked + text.slice(masked.length);
}

/** A reference such as `process.env.API_KEY`, or a call, which a reviewer needs to see. */
function isName(value: string, next: string): boolean {
  return next === '(' || (!/\d/.test(value) && /[._/-]/.test(value));
}
