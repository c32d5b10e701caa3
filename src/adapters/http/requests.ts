import { z } from 'zod';
import { UsageError } from '../../model/errors.js';
import type { FileMap } from '../../model/options.js';
import { ANALYZERS } from '../../model/rule.js';
import { SEVERITIES } from '../../model/severity.js';
import { suggest } from '../../model/suggest.js';
import { FORMATS } from '../../report/index.js';
import type { Job } from './job.js';

export const JSON_TYPE = 'application/json';
export const ARCHIVE_TYPES = [
  'application/octet-stream',
  'application/zip',
  'application/gzip',
  'application/x-gzip',
  'application/x-tar',
];

const names = z.array(z.string().max(200)).max(1000);
const fileContent = z.union([z.string(), z.strictObject({ base64: z.base64() })], {
  error: 'expected text or { "base64": "..." }',
});
const skillFields = {
  content: z.string().optional().describe('The text of a SKILL.md.'),
  files: z.record(z.string(), fileContent).optional().describe('The files of one or more skills, by relative path.'),
};

export const validateSettings = z.strictObject({
  format: z.enum(FORMATS).optional().describe('The form of the report. Default: json.'),
});

/** Lists what a caller may set. Options that name a path or a URL must never be added. */
export const scanSettings = validateSettings.extend({
  failOn: z
    .enum([...SEVERITIES, 'never'])
    .optional()
    .describe('The mildest severity that fails the outcome. Default: critical.'),
  minScore: z.int().min(0).max(100).optional().describe('The lowest score that passes. Default: 0.'),
  analyzers: z.array(z.enum(ANALYZERS)).optional().describe('Run only these analyzers.'),
  categories: names.optional().describe('Run only the rules of these categories.'),
  rules: names.optional().describe('Run only these rules.'),
  exclude: names.optional().describe('Leave out these rules.'),
});

export const validateRequest = validateSettings.extend(skillFields);
export const scanRequest = scanSettings.extend(skillFields);
export const checkToolsRequest = z.strictObject({
  tools: z
    .union([z.string().max(100_000), z.array(z.string().max(10_000)).max(1000)], {
      error: 'expected a string or a list of strings',
    })
    .describe('Grants as written in allowed-tools.'),
});

export type ScanSettings = z.infer<typeof scanSettings>;

/** The skill in a request, and the settings from its query and its body. The body's win. */
export function readSkillRequest(
  job: Job,
  schemas: { settings: typeof validateSettings; request: typeof validateRequest },
): { skill: string | FileMap | Uint8Array; settings: ScanSettings } {
  const fromQuery = check(schemas.settings, queryValues(job.query), 'query parameter');
  if (ARCHIVE_TYPES.includes(job.mediaType)) return { skill: job.body, settings: fromQuery };

  const body = parseJson(job, `${JSON_TYPE}, or application/octet-stream for an archive`);
  const { content, files, ...fromBody } = check(schemas.request, body, 'field');
  if ((content === undefined) === (files === undefined)) throw new UsageError('Give either "content" or "files".');
  return { skill: content ?? fileMap((body as { files: object }).files), settings: { ...fromQuery, ...fromBody } };
}

export function readTools(job: Job): string | string[] {
  return check(checkToolsRequest, parseJson(job, JSON_TYPE), 'field').tools;
}

/** Works from the parsed JSON, because zod would drop a file named `__proto__` unread. */
function fileMap(files: object): FileMap {
  return Object.fromEntries(
    Object.entries(files).map(([path, value]) => {
      const content = fileContent.safeParse(value).data;
      if (content === undefined) throw new UsageError(`The file ${quote(path)} is neither text nor base64.`);
      return [path, typeof content === 'string' ? content : Buffer.from(content.base64, 'base64')];
    }),
  );
}

function queryValues(query: Job['query']): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(query).map(([name, values]) => {
      const text = values.join(',');
      if (name === 'minScore') return [name, /^\d+$/.test(text) ? Number(text) : text];
      return [name, name === 'format' || name === 'failOn' ? text : text.split(',')];
    }),
  );
}

function parseJson(job: Job, expectedType: string): unknown {
  if (job.mediaType !== JSON_TYPE) throw new UsageError(`Set Content-Type to ${expectedType}.`);
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(job.body));
  } catch {
    throw new UsageError('The body is not valid JSON in UTF-8.');
  }
}

function check<Schema extends z.ZodObject>(schema: Schema, value: unknown, noun: string): z.infer<Schema> {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  if (issue?.code === 'unrecognized_keys' && issue.path.length === 0) {
    const [key = ''] = issue.keys;
    throw new UsageError(`Unknown ${noun} ${quote(key)}.${suggest(key, Object.keys(schema.shape))}`);
  }
  if (!issue?.path.length) throw new UsageError('The body must be a JSON object.');
  throw new UsageError(`Bad ${noun} ${quote(issue.path.join('.'))}: ${issue.message.slice(0, 200)}.`);
}

function quote(text: string): string {
  return JSON.stringify(text.slice(0, 200));
}
