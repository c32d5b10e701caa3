import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Generated files lie in `assets/`, beside this module's folder: in `src/` as in `dist/`. */
export function assetPath(name: string): string {
  return resolve(dirname(fileURLToPath(import.meta.url)), ['..', 'assets', name].join('/'));
}
