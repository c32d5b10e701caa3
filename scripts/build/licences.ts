import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The licences of the parsers, which are copied into `assets/` and so unknown to the bundler. */
export function parserLicences(): string {
  const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8')) as { devDependencies: object };
  return Object.keys(devDependencies)
    .filter((name) => name.includes('tree-sitter'))
    .sort()
    .map((name) => {
      const folder = join('node_modules', name);
      const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
      if (!file) throw new Error(`${name} has no licence file.`);
      return `${name}\n${readFileSync(join(folder, file), 'utf8').trim()}\n`;
    })
    .join('\n');
}
