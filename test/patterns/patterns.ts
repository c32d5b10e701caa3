import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import glob from 'fast-glob';
import { check } from 'recheck';
import ts from 'typescript';

export interface Pattern {
  readonly where: string;
  readonly source: string;
  readonly flags: string;
}

const ROOT = join(import.meta.dirname, '../..');

/** Every string under a key named `regex`. Ignoring case only adds ways to match, so that is how they are checked. */
export function patternsIn(value: unknown, where: string): Pattern[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    if (key !== 'regex') return patternsIn(inner, `${where}.${key}`);
    return [inner as string | string[]]
      .flat()
      .map((source) => ({ where, source, flags: source.includes('\\p{') ? 'iu' : 'i' }));
  });
}

export function literalsInSource(): Pattern[] {
  return glob.sync('src/**/*.ts', { cwd: ROOT, ignore: ['src/assets'] }).flatMap((path) => {
    const file = ts.createSourceFile(path, readFileSync(join(ROOT, path), 'utf8'), ts.ScriptTarget.Latest);
    const found: Pattern[] = [];
    const visit = (node: ts.Node): void => {
      if (ts.isRegularExpressionLiteral(node)) {
        const slash = node.text.lastIndexOf('/');
        const where = `${path}:${file.getLineAndCharacterOfPosition(node.end).line + 1}`;
        // recheck does not know the `d` flag, which has no bearing on matching.
        found.push({ where, source: node.text.slice(1, slash), flags: node.text.slice(slash + 1).replace('d', '') });
      }
      ts.forEachChild(node, visit);
    };
    visit(file);
    return found;
  });
}

/** An attack is measured in steps rather than time, so that a busy machine raises no false alarm. */
const SETTINGS = {
  randomSeed: 1,
  timeout: 60_000,
  attackTimeout: null,
  incubationTimeout: null,
  seedingTimeout: 200,
  maxIteration: 2,
  maxInitialGenerationSize: 50,
  maxGenerationSize: 20,
  attackLimit: 100_000_000,
  maxAttackStringSize: 100_000,
};

/** How the time to match grows with the text at worst. */
export async function growthOf({ source, flags }: Pattern) {
  // Without a repetition there is a fixed number of ways to match.
  if (!/[*+{]/.test(source.replace(/\\./g, ''))) return 'linear';
  // The exact checker unrolls a counted repetition, which can take it minutes.
  const checker = /\d\d\}/.test(source) ? 'fuzz' : 'auto';
  const result = await check(source, flags, { ...SETTINGS, checker });
  if (result.status === 'unknown') throw new Error(`/${source}/ could not be checked: ${JSON.stringify(result.error)}`);
  return result.status === 'safe' ? 'linear' : result.complexity.type;
}
