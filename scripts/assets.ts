// Generates src/assets/: the compiled rules and the parsers. The build copies that folder into dist/.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { compileBuiltinRules } from '../src/rules/compile-builtin.js';
import { assetPath } from '../src/source/assets.js';

const root = join(import.meta.dirname, '..');
const PARSER_FILES = [
  'web-tree-sitter/web-tree-sitter.js',
  'web-tree-sitter/web-tree-sitter.wasm',
  'tree-sitter-bash/tree-sitter-bash.wasm',
  'tree-sitter-javascript/tree-sitter-javascript.wasm',
  'tree-sitter-powershell/tree-sitter-powershell.wasm',
  'tree-sitter-python/tree-sitter-python.wasm',
  'tree-sitter-typescript/tree-sitter-typescript.wasm',
  'tree-sitter-typescript/tree-sitter-tsx.wasm',
];
const SOURCE_MAP_COMMENT = /^\/\/# sourceMappingURL=.*\n?/m;

/** Replaces the file in one step, so that a test that is running never reads half of it. */
function writeAsset(name: string, content: string | Uint8Array): void {
  const path = assetPath(name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.${process.pid}`, content);
  renameSync(`${path}.${process.pid}`, path);
}

for (const file of PARSER_FILES) {
  const content = readFileSync(join(root, 'node_modules', file));
  // The source map is not copied, and tools complain of a comment that names a missing one.
  writeAsset(basename(file), file.endsWith('.js') ? content.toString().replace(SOURCE_MAP_COMMENT, '') : content);
}
// One value a line diffs well; indentation would only slow every start.
writeAsset(
  'rules.json',
  JSON.stringify(compileBuiltinRules(join(root, 'rules')).ruleSet, null, 1).replace(/^ +/gm, ''),
);
