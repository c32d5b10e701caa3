import { ESLint } from 'eslint';
import { expect, it } from 'vitest';

const eslint = new ESLint();

it.each([
  ['src/scan/a.ts', "export * from '../verdict/b.js';", true],
  ['src/extract/code/a.ts', "import './rules/b.js';", true],
  ['src/adapters/cli/a.ts', "await import('../mcp/b.js');", true],
  ['src/source/a.ts', "export * from '../scan/b.js';", false],
  ['src/extract/code/a.ts', "await import('../../rules/b.js');", false],
  ['src/analyze/a.ts', "export type B = import('../extract/b.js').B;", false],
  ['src/adapters/cli/a.ts', "import '../../source/b.js';", false],
  ['src/report/a.ts', "import 'node:fs/promises';", false],
])('in %s, %s is allowed: %s', async (filePath, code, allowed) => {
  const [result] = await eslint.lintText(code, { filePath });
  expect(result!.messages.map(({ ruleId }) => ruleId)).toEqual(allowed ? [] : ['local/one-way-imports']);
});
