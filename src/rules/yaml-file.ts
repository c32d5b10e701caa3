import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import { z } from 'zod';
import { FileError, messageOf } from '../model/errors.js';
import { suggest } from '../model/suggest.js';

type KeyPath = readonly PropertyKey[];

export interface YamlFile<T> {
  readonly value: T;
  /** The line of a key or item, or of its nearest ancestor that is present. */
  lineOf(keyPath: KeyPath): number;
}

const MOST_ALIASES = 100;

/** Reads YAML against a schema. The first mistake is thrown with its line and, where one is close, a suggestion. */
export function parseYamlFile<T>(path: string, text: string, schema: z.ZodType<T>): YamlFile<T> {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, merge: true, prettyErrors: false, logLevel: 'error' });
  const [syntaxError] = document.errors;
  if (syntaxError) {
    const { line } = lineCounter.linePos(syntaxError.pos[0]);
    const hint = pastingHint(text.split('\n', line).slice(-2)) ?? SYNTAX_HINTS.get(syntaxError.code) ?? '';
    throw new FileError(path, line, `${syntaxError.message}.${hint}`);
  }
  const lineOf = (keyPath: KeyPath): number => lineCounter.linePos(offsetOf(document.contents, keyPath)).line;
  let data: unknown;
  try {
    data = document.toJS({ maxAliasCount: MOST_ALIASES }) ?? {};
  } catch (error) {
    throw new FileError(path, 1, `${messageOf(error)}. Quote any value that starts with *.`);
  }
  const result = schema.safeParse(data, { reportInput: true });
  if (result.success) return { value: result.data, lineOf };
  const { keyPath, problem } = explain(result.error.issues, [], schema);
  throw new FileError(path, lineOf(keyPath), problem);
}

const SYNTAX_HINTS = new Map([
  ['BLOCK_AS_IMPLICIT_KEY', ' Quote any value that contains ": ".'],
  ['TAB_AS_INDENT', ' Indent with spaces.'],
  ['DUPLICATE_KEY', ' Merge the two entries.'],
]);

/** What text copied from a web page brings with it. */
function pastingHint(lines: readonly string[]): string | undefined {
  if (lines.some((line) => line.includes('\u00a0'))) return ' Replace the no-break spaces with ordinary ones.';
  return lines.some((line) => line.startsWith('```')) ? ' Remove the Markdown fence.' : undefined;
}

function offsetOf(root: unknown, keyPath: KeyPath): number {
  let node = root;
  let offset = 0;
  for (const key of keyPath) {
    const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && item.key.value === key) : undefined;
    const located = isSeq(node) ? node.items[Number(key)] : pair?.key;
    if (!isNode(located)) break;
    offset = located.range?.[0] ?? offset;
    node = pair ? pair.value : located;
  }
  return offset;
}

interface Mistake {
  keyPath: KeyPath;
  problem: string;
}

function explain(issues: readonly z.core.$ZodIssue[], prefix: KeyPath, schema: z.ZodType): Mistake {
  // A misspelt key also makes a required one missing; the misspelling is the cause.
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  const keyPath = [...prefix, ...(issue?.path ?? [])];
  const name = keyPath.findLast((key) => typeof key === 'string') ?? 'the file';
  if (issue?.code === 'unrecognized_keys') {
    const [key = ''] = issue.keys;
    return { keyPath: [...keyPath, key], problem: `Unknown key "${key}".${suggest(key, keysOf(schema))}` };
  }
  if (issue?.code === 'invalid_union') {
    const fitting = issue.errors.find((branch) => !branch.some((e) => e.code === 'invalid_type' && !e.path.length));
    if (fitting) return explain(fitting, keyPath, schema);
  }
  if (issue?.input === undefined && issue?.code !== 'custom') return { keyPath, problem: `"${name}" is missing.` };
  if (issue.code === 'invalid_value') {
    const allowed = issue.values.map(String);
    const hint = typeof issue.input === 'string' ? suggest(issue.input, allowed) : '';
    return { keyPath, problem: `"${name}" must be one of ${allowed.join(', ')}.${hint}` };
  }
  return { keyPath, problem: `"${name}": ${issue.message.replace(/\.$/, '')}.` };
}

/** Every key that the schema knows, at any depth. */
function keysOf(schema: z.ZodType): Set<string> {
  const keys = new Set<string>();
  JSON.stringify(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }), (name, value: unknown) => {
    if (name === 'properties' && value instanceof Object) for (const key of Object.keys(value)) keys.add(key);
    return value;
  });
  return keys;
}
