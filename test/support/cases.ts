import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const CASES = fileURLToPath(new URL('../cases', import.meta.url));

function filesIn(folder: string) {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(files.map((path) => [path.replaceAll('\\', '/'), readFileSync(join(folder, path))]));
}

/** The skills under `test/cases`, with what `expected.tsv` says of each. */
export function readCases() {
  const rows = readFileSync(join(CASES, 'expected.tsv'), 'utf8').trim().split('\n').slice(1);
  return rows.map((row) => {
    const [name = '', expected = '', why = ''] = row.split('\t');
    const folder = join(CASES, name);
    return { name, expected, why, folder, files: filesIn(folder) };
  });
}
