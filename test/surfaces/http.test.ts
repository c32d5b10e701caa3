import { get } from 'node:http';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { zipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { createApp, type AppParts } from '../../src/adapters/http/app.js';
import { ApiError, createClient, type Client } from '../../src/adapters/http/client.js';
import { CLI, running, scratchFolders, skillText, spawnServer, UPLOAD } from './support.js';

const scratch = scratchFolders();
const CLEAN = skillText('notes');
const HARMFUL = skillText('notes', running(UPLOAD));
const ARCHIVE = zipSync({ 'notes/SKILL.md': Buffer.from(HARMFUL) });

let server: Awaited<ReturnType<typeof spawnServer>>;
let client: Client;
beforeAll(async () => {
  server = await spawnServer(CLI);
  client = createClient({ baseUrl: server.url });
});
afterAll(async () => expect(await server.stop()).toBe(0));

function post(route: string, body: unknown, type = 'application/json') {
  const raw = typeof body === 'string' || body instanceof Uint8Array ? body : JSON.stringify(body);
  return fetch(`${server.url}/api/v1/${route}`, { method: 'POST', headers: { 'Content-Type': type }, body: raw });
}

describe('scanning over HTTP', () => {
  it('takes text, files and archives', async () => {
    expect(await client.scan(CLEAN)).toMatchObject({ outcome: 'pass', results: [{ score: 100 }] });
    const utf16 = Buffer.from(`\ufeff${HARMFUL}`, 'utf16le');
    for (const content of [HARMFUL, { 'notes/SKILL.md': HARMFUL }, { 'notes/SKILL.md': utf16 }, ARCHIVE]) {
      expect((await client.scan(content)).outcome).toBe('fail');
    }
  });

  it('reads a file named __proto__', async () => {
    const files = { 'SKILL.md': skillText('notes', running('sh __proto__')), ['__proto__']: `#!/bin/sh\n${UPLOAD}\n` };
    expect((await client.scan(files)).outcome).toBe('fail');
  });

  it.each([[HARMFUL], [ARCHIVE]])('applies options (%#)', async (content) => {
    expect((await client.scan(content, { failOn: 'never' })).outcome).toBe('pass');
    expect((await client.scan(content, { failOn: 'never', minScore: 60 })).outcome).toBe('fail');
    expect((await client.scan(content, { categories: ['format', 'secrets'] })).outcome).toBe('pass');
  });

  it.each([
    ['sarif', 'application/sarif+json', '"2.1.0"'],
    ['markdown', 'text/markdown', '|'],
    ['text', 'text/plain', 'Reject'],
  ])('renders %s', async (format, type, text) => {
    for (const response of [
      await post('scan', { content: HARMFUL, format }),
      await post(`scan?format=${format}`, ARCHIVE, 'application/zip'),
    ]) {
      expect(response.headers.get('content-type')).toContain(type);
      expect(await response.text()).toContain(text);
    }
  });

  it('validates, checks tools and explains rules', async () => {
    expect((await client.validate(HARMFUL)).outcome).toBe('pass');
    expect((await client.validate(skillText('Not A Name'))).outcome).toBe('fail');
    const asText = await post('validate', { content: skillText('Not A Name'), format: 'text' });
    expect(await asText.text()).toContain('invalid');
    expect(await client.checkTools('Read Bash(*)')).toMatchObject([{ tool: 'Read' }, { risk: 'high' }]);
    const [rule] = await client.listRules();
    expect(await client.explainRule(rule!.id)).toEqual(rule);
    expect(await (await fetch(`${server.url}/api/v1/rules/${rule!.id}`)).json()).toEqual(rule);
    const error = await client.explainRule(`${rule!.id}x`).catch((reason) => reason);
    expect(error).toBeInstanceOf(ApiError);
    expect(error).toMatchObject({ status: 404, message: expect.stringContaining(rule!.id) });
  });

  it('gives each of 50 concurrent clients its own report', async () => {
    const names = Array.from({ length: 50 }, (_, index) => `notes-${index}`);
    const reports = await Promise.all(names.map((name) => client.scan(skillText(name))));
    expect(reports.map(({ results }) => results[0]?.skill.name)).toEqual(names);
  });

  it('takes a path for text, never for something to read', async () => {
    const folder = scratch({ 'SKILL.md': HARMFUL, 'run.sh': UPLOAD });
    for (const content of [folder, skillText('notes', running(`sh ${folder}/run.sh`))]) {
      expect(JSON.stringify(await client.scan(content))).not.toContain('collector.example');
    }
  });
});

describe('bad requests', () => {
  it.each([
    ['scan', '{', 'not valid JSON'],
    ['scan', '', 'not valid JSON'],
    ['scan', [], 'JSON object'],
    ['scan', {}, 'either "content" or "files"'],
    ['scan', { content: CLEAN, files: {} }, 'either "content" or "files"'],
    ['scan', { content: 1 }, '"content"'],
    ['scan', { contents: CLEAN }, 'Did you mean content?'],
    ['scan', { content: CLEAN, format: 'pdf' }, '"format"'],
    ['scan', { content: CLEAN, minScore: 101 }, '"minScore"'],
    ['scan', { content: CLEAN, exclude: ['no/such-rule'] }, 'no/such-rule'],
    ['scan', { files: {} }, ''],
    ['scan', { files: { 'SKILL.md': { base64: '%' } } }, 'SKILL.md'],
    ['scan', { files: { '../SKILL.md': CLEAN } }, '../SKILL.md'],
    ['scan?minScore=high', { content: CLEAN }, 'query parameter "minScore"'],
    ['scan?config=policy.yml', { content: CLEAN }, 'Unknown query parameter "config"'],
    ['validate', { content: CLEAN, failOn: 'never' }, 'Unknown field'],
    ['check-tools', { tools: [1] }, '"tools"'],
    ...['path', 'url', 'cwd', 'config', 'customRules', 'base', 'exportTo', 'online', 'semantic'].map(
      (field) => ['scan', { content: CLEAN, [field]: 'x' }, `Unknown field "${field}"`] as const,
    ),
  ] as const)('400 for %s %j', async (route, body, message) => {
    const response = await post(route, body);
    expect([response.status, await response.json()]).toEqual([400, { error: expect.stringContaining(message) }]);
  });

  it('400 for a wrong Content-Type, or bytes that are no archive', async () => {
    expect(await (await post('scan', CLEAN, 'text/plain')).text()).toContain('Set Content-Type');
    await expect(client.scan(Buffer.from(CLEAN))).rejects.toMatchObject({ status: 400 });
  });

  it('413 for an oversized body', async () => {
    await expect(client.scan(new Uint8Array(33 * 1024 * 1024))).rejects.toMatchObject({ status: 413 });
  });

  it('404 and 405', async () => {
    expect((await fetch(`${server.url}/api/v2/scan`)).status).toBe(404);
    const response = await fetch(`${server.url}/api/v1/scan`);
    expect([response.status, response.headers.get('allow')]).toEqual([405, 'POST']);
  });
});

describe('access', () => {
  const statusWith = (url: string, headers: Record<string, string>) =>
    new Promise((resolve) => get(`${url}/api/v1/rules`, { headers }, (reply) => resolve(reply.resume().statusCode)));

  it('without a token, refuses foreign Host and Origin headers', async () => {
    expect(await statusWith(server.url, { Host: 'localhost:9000', Origin: 'http://localhost:9000' })).toBe(200);
    expect(await statusWith(server.url, { Host: '[::1]:9000' })).toBe(200);
    for (const Host of ['site.example', '127.0.0.1.example:80']) {
      expect(await statusWith(server.url, { Host })).toBe(403);
    }
    for (const Origin of ['https://site.example', 'null', 'http://127.0.0.1:1']) {
      expect(await statusWith(server.url, { Origin })).toBe(403);
    }
  });

  it('with a token, needs it for everything but health and the description', async () => {
    const { url, stop } = await spawnServer(CLI, 'open-sesame');
    try {
      for (const token of [undefined, 'open', 'open-sesame2']) {
        await expect(createClient({ baseUrl: url, token }).scan(CLEAN)).rejects.toMatchObject({ status: 401 });
      }
      expect((await fetch(`${url}/%61pi/v1/rules`)).status).not.toBe(200);
      expect((await createClient({ baseUrl: url, token: 'open-sesame' }).scan(CLEAN)).outcome).toBe('pass');
      expect(await statusWith(url, { Host: 'scanner.example', Authorization: 'Bearer open-sesame' })).toBe(200);
      expect((await fetch(`${url}/health`)).status).toBe(200);
      expect((await fetch(`${url}/openapi.json`)).status).toBe(200);
    } finally {
      await stop();
    }
  });
});

describe('the OpenAPI document', () => {
  const fetchDocument = async () => (await (await fetch(`${server.url}/openapi.json`)).json()) as { paths: object };

  it('lists exactly the routes', async () => {
    const documented = Object.entries((await fetchDocument()).paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
    );
    const routes = createApp({} as AppParts)
      .routes.filter(({ method }) => method !== 'ALL')
      .map(({ method, path }) => `${method} ${path.replace(/:(\w+).*/, '{$1}')}`);
    expect(documented.sort()).toEqual(routes.sort());
  });

  it('describes real requests and answers', async () => {
    const ajv = new Ajv2020({ strict: false, validateFormats: false }).addSchema(await fetchDocument(), 'api');
    const [rule] = await client.listRules();
    for (const [path, body] of [
      ['/api/v1/scan', { files: { 'SKILL.md': HARMFUL, 'a.txt': { base64: 'aGk=' } }, minScore: 5 }],
      ['/api/v1/scan', { content: CLEAN, exclude: ['no/such-rule'] }],
      ['/api/v1/validate', { content: skillText('Not A Name') }],
      ['/api/v1/check-tools', { tools: ['Bash(*)', 'Read'] }],
      ['/api/v1/rules'],
      ['/api/v1/rules/{id}'],
      ['/health'],
    ] as const) {
      const request = body && {
        method: 'POST',
        body: JSON.stringify(body),
        headers: { 'Content-Type': 'application/json' },
      };
      const response = await fetch(server.url + path.replace('{id}', rule!.id), request);
      const operation = `api#/paths/${encodeURIComponent(path.replaceAll('/', '~1'))}/${body ? 'post' : 'get'}`;
      const errorsIn = (part: string, value: unknown) =>
        ajv.validate(`${operation}/${part}/content/application~1json/schema`, value) ? [] : ajv.errors;
      if (body) expect(errorsIn('requestBody', body)).toEqual([]);
      expect(errorsIn(`responses/${response.status}`, await response.json())).toEqual([]);
      expect(errorsIn(`responses/${response.status}`, {})).not.toEqual([]);
    }
  });
});
