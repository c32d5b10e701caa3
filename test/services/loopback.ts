import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export interface Request<Body> {
  method: string;
  path: string;
  headers: IncomingHttpHeaders;
  body: Body;
}

/** A string body is sent as it is. `drop` breaks the connection. */
export type Reply = { status?: number; headers?: Record<string, string>; body?: unknown } | 'drop';

/** A JSON server that lasts for the current test. `count` is the number of earlier requests. */
export async function serve<Body>(answer: (request: Request<Body>, count: number) => Reply) {
  const requests: Request<Body>[] = [];
  const server = createServer((incoming, response) => {
    void text(incoming).then((sent) => {
      const { method = '', url: path = '', headers } = incoming;
      const request = { method, path, headers, body: JSON.parse(sent || 'null') as Body };
      const reply = answer(request, requests.push(request) - 1);
      if (reply === 'drop') return response.destroy();
      response.writeHead(reply.status ?? 200, { 'content-type': 'application/json', ...reply.headers });
      return response.end(typeof reply.body === 'string' ? reply.body : JSON.stringify(reply.body ?? {}));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests };
}

export function skill(body: string, description = 'Formats tables. Use when a table needs tidying.') {
  return `---\nname: tables\ndescription: ${description}\n---\n\n${body}\n`;
}
