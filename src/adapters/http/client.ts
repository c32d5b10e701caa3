import type { ToolCheck } from '../../model/grants.js';
import type { FileMap, ScanOptions } from '../../model/options.js';
import type { Report } from '../../model/report.js';
import type { RuleInfo } from '../../model/rule.js';

export type { FileMap, Report, RuleInfo, ToolCheck };

export interface ClientOptions {
  /** Where the server is, such as `http://127.0.0.1:8080`. It may end in a path. */
  baseUrl: string;
  token?: string;
}

export interface CallOptions {
  signal?: AbortSignal;
}

export type RemoteScanOptions = CallOptions &
  Pick<ScanOptions, 'failOn' | 'minScore' | 'analyzers' | 'categories' | 'rules' | 'exclude'>;

/** The text of a `SKILL.md`, files by relative path, or the bytes of an archive. */
export type SkillContent = string | FileMap | Uint8Array;

export interface Client {
  scan(content: SkillContent, options?: RemoteScanOptions): Promise<Report>;
  validate(content: SkillContent, options?: CallOptions): Promise<Report>;
  checkTools(tools: string | readonly string[], options?: CallOptions): Promise<ToolCheck[]>;
  listRules(options?: CallOptions): Promise<RuleInfo[]>;
  explainRule(id: string, options?: CallOptions): Promise<RuleInfo>;
}

/** The server answered with an error status. */
export class ApiError extends Error {
  override readonly name: string = 'ApiError';

  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export function createClient({ baseUrl, token }: ClientOptions): Client {
  const api = new URL('api/v1/', baseUrl.endsWith('/') ? baseUrl : `${baseUrl}/`);

  async function call<T>(route: string, { signal, ...settings }: RemoteScanOptions = {}, body?: object): Promise<T> {
    const url = new URL(route, api);
    const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
    const request: RequestInit = { method: body ? 'POST' : 'GET', headers, signal, redirect: 'error' };
    if (body instanceof Uint8Array) {
      headers.set('Content-Type', 'application/octet-stream');
      request.body = body;
      for (const [name, value] of Object.entries(settings)) {
        for (const item of [value ?? []].flat()) url.searchParams.append(name, String(item));
      }
    } else if (body) {
      headers.set('Content-Type', 'application/json');
      request.body = JSON.stringify({ ...body, ...settings });
    }
    const response = await fetch(url, request);
    if (!response.ok) throw await errorOf(response);
    return (await response.json()) as T;
  }

  return {
    scan: (content, options) => call('scan', options, bodyOf(content)),
    validate: (content, options) => call('validate', options, bodyOf(content)),
    checkTools: async (tools, options) => (await call<{ tools: ToolCheck[] }>('check-tools', options, { tools })).tools,
    listRules: async (options) => (await call<{ rules: RuleInfo[] }>('rules', options)).rules,
    explainRule: (id, options) => call(`rules/${encodeURIComponent(id)}`, options),
  };
}

function bodyOf(content: SkillContent): object {
  if (typeof content === 'string') return { content };
  if (content instanceof Uint8Array) return content;
  const files = Object.entries(content).map(([path, data]) => [
    path,
    typeof data === 'string' ? data : { base64: Buffer.from(data).toString('base64') },
  ]);
  return { files: Object.fromEntries(files) as object };
}

/** A proxy in front of the server may answer with something other than JSON. */
async function errorOf(response: Response): Promise<ApiError> {
  const body = (await response.json().catch(() => null)) as { error?: unknown } | null;
  const message = typeof body?.error === 'string' ? body.error : `The server answered ${response.status}.`;
  return new ApiError(response.status, message);
}
