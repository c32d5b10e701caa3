import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import type { Log } from 'sarif';
import { checkRequest } from './openapi.js';

export const REPOSITORY = 'acme/skills';
export const TOKEN = ['ghs', 'loopback0test0token'].join('_');
export const WORKFLOW_BOT = { login: 'github-actions[bot]', type: 'Bot' };
/** As on GitHub Enterprise Server, the API has a path, which a careless join would drop. */
const API = '/api/v3';

export interface Answer {
  status: number;
  body?: unknown;
  headers?: Record<string, string>;
}

export const FORBIDDEN: Answer = { status: 403, body: { message: 'Resource not accessible by integration' } };

/** GitHub on loopback: a private git repository, and as much of the API as the Action uses. */
export class GitHubServer {
  url = '';
  /** Whom the token belongs to. */
  user = WORKFLOW_BOT;
  pullRequestHead = '';
  readonly comments: { id: number; body: string; user: typeof WORKFLOW_BOT }[] = [];
  readonly uploads: { ref: string; commit_sha: string; sarif: Log }[] = [];
  /** The id of each operation called, or `git`. */
  readonly calls: string[] = [];
  /** Requests that GitHub would not have understood. */
  readonly violations: string[] = [];
  /** Answers to give first, by operation id or `git`. With `handled`, the request takes effect all the same. */
  readonly scripted = new Map<string, (Answer & { handled?: boolean })[]>();

  private readonly server = createServer((request, response) => {
    this.serve(request, response).catch((error: Error) => {
      this.violations.push(error.message);
      response.writeHead(400).end();
    });
  });

  constructor(private readonly repositoryPath: string) {}

  get apiUrl() {
    return this.url + API;
  }

  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }

  answer(operation: string, ...answers: (Answer & { handled?: boolean })[]) {
    this.scripted.set(operation, answers);
  }

  count(operation: string) {
    return this.calls.filter((call) => call === operation).length;
  }

  private async serve(request: IncomingMessage, response: ServerResponse) {
    const url = new URL(request.url!, this.url);
    const bytes = await buffer(request);
    if (!url.pathname.startsWith('/api/')) return this.serveGit(request, url, bytes, response);
    if (request.headers.authorization !== `token ${TOKEN}`) throw new Error('An API request lacks the token');
    const { status, body, headers } = this.api(
      request.method!,
      url,
      bytes.length ? JSON.parse(String(bytes)) : undefined,
    );
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body ?? {}));
  }

  private api(method: string, url: URL, body: Record<string, string>): Answer {
    if (url.pathname === '/api/graphql') return { status: 200, body: { data: { viewer: { login: this.user.login } } } };
    if (!url.pathname.startsWith(`${API}/`)) throw new Error(`${url.pathname} is outside the API`);
    const { operation, parameters } = checkRequest(method, new URL(url.href.replace(API, '')), body);
    if (parameters.repo && `${parameters.owner}/${parameters.repo}` !== REPOSITORY) throw new Error('Wrong repository');
    this.calls.push(operation);
    const scripted = this.scripted.get(operation)?.shift();
    if (scripted && !scripted.handled) return scripted;
    const answer = this.handle(operation, parameters, body, url);
    return scripted ?? answer;
  }

  private handle(
    operation: string,
    parameters: Record<string, string>,
    body: Record<string, string>,
    url: URL,
  ): Answer {
    if (body?.body && body.body.length > 65_536) throw new Error('The comment is too long');
    switch (operation) {
      case 'users/get-authenticated':
        return this.user.type === 'User' ? { status: 200, body: this.user } : FORBIDDEN;
      case 'pulls/get':
        return { status: 200, body: { head: { sha: this.pullRequestHead } } };
      case 'issues/list-comments': {
        const [page, size] = [Number(parameters.page ?? 1), Number(parameters.per_page ?? 30)];
        url.searchParams.set('page', String(page + 1));
        const headers = page * size < this.comments.length ? { link: `<${url}>; rel="next"` } : undefined;
        return { status: 200, body: this.comments.slice((page - 1) * size, page * size), headers };
      }
      case 'issues/create-comment':
        this.comments.push({ id: this.comments.length + 1, body: body.body!, user: this.user });
        return { status: 201, body: this.comments.at(-1) };
      case 'issues/update-comment': {
        const comment = this.comments.find(({ id }) => id === Number(parameters.comment_id))!;
        return { status: 200, body: Object.assign(comment, body) };
      }
      case 'code-scanning/upload-sarif': {
        const sarif = JSON.parse(String(gunzipSync(Buffer.from(body.sarif!, 'base64'))));
        this.uploads.push({ ref: body.ref!, commit_sha: body.commit_sha!, sarif });
        return { status: 202, body: { id: '47177e22-5596-11eb-80a1-c1e54ef945c6' } };
      }
      case 'code-scanning/get-sarif':
        return { status: 200, body: { processing_status: 'complete' } };
      default:
        throw new Error(`Unexpected call to ${operation}`);
    }
  }

  private serveGit(request: IncomingMessage, url: URL, input: Buffer, response: ServerResponse) {
    this.calls.push('git');
    const expected = `Basic ${Buffer.from(`x-access-token:${TOKEN}`).toString('base64')}`;
    const given = request.headersDistinct.authorization ?? [];
    if (given.length > 1) throw new Error('Duplicate header: Authorization');
    const status = this.scripted.get('git')?.shift()?.status ?? (given[0] === expected ? 200 : 403);
    if (status !== 200) return void response.writeHead(status).end();

    const { stdout } = spawnSync('git', ['-c', 'uploadpack.allowFilter=true', 'http-backend'], {
      input,
      maxBuffer: Infinity,
      env: {
        PATH: process.env.PATH,
        GIT_PROJECT_ROOT: this.repositoryPath,
        GIT_HTTP_EXPORT_ALL: '1',
        GIT_PROTOCOL: request.headers['git-protocol'] as string | undefined,
        PATH_INFO: url.pathname.replace(`/${REPOSITORY}`, ''),
        QUERY_STRING: url.search.slice(1),
        REQUEST_METHOD: request.method,
        CONTENT_TYPE: request.headers['content-type'],
        HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
      },
    });
    const end = stdout.indexOf('\r\n\r\n');
    const headers = Object.fromEntries(
      String(stdout.subarray(0, end))
        .split('\r\n')
        .map((line) => line.split(': ')),
    );
    response.writeHead(parseInt(headers.Status ?? '200'), headers).end(stdout.subarray(end + 4));
  }
}
