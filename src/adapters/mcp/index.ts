import { finished } from 'node:stream/promises';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { resolveRoots } from './roots.js';
import { createMcpServer } from './server.js';

export interface McpOptions {
  /** The folders that `scan_file` may read. Default: the working directory. */
  readonly roots?: readonly string[];
}

/** Serves MCP on standard input and output until the client closes them. */
export async function runMcpServer({ roots = [] }: McpOptions): Promise<void> {
  const allowed = resolveRoots(roots.length > 0 ? roots : [process.cwd()]);
  serveStdio(() => createMcpServer(allowed), {
    onerror: (error) => process.stderr.write(`skill-scan: ${JSON.stringify(error.message)}\n`),
  });
  await finished(process.stdin, { writable: false });
}
