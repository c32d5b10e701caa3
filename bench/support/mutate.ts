import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';

export type Files = Record<string, Buffer>;

/** A whole number from 0 up to, but not including, the limit. */
export type Random = (limit: number) => number;

export function seededRandom(seed: number): Random {
  let state = seed;
  return (limit) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * limit);
  };
}

export function pick<T>(random: Random, items: readonly T[]): T {
  return items[random(items.length)] as T;
}

/** What opens, closes or escapes something in one of the formats read. */
const TOKENS = [
  ...'\0\r\n\t "\'`\\$([{<>}])|&*#-:=,./%\u200b\u202e\u{e0041}😀',
  ...['```', '```sh\n', '---\n', '<!--', '-->', '$(', '${', '<<E\n', '](', '!`', '<a ', '&#x', '\\x', '\\u', '"""'],
  ...['__proto__', 'constructor', 'eval(', 'https://', '../', '- ', '> ', '&a ', '*a '],
];
const NAMES = ['SKILL.md', 'a.md', 'a.sh', 'a.py', 'a.js', 'a.ts', 'a.ps1', 'a.html', 'a.svg', 'a.ipynb', 'a'];
const MANIFESTS = ['package.json', '.mcp.json', 'hooks/hooks.json', 'pyproject.toml', 'requirements.txt'];

/** Large enough for quadratic work to stand out from linear. */
const SWOLLEN_BYTES = 30_000;

function mutateBytes(random: Random, bytes: Buffer, donor: Buffer): Buffer {
  const at = random(bytes.length + 1);
  const replace = (length: number, by: Uint8Array | string): Buffer =>
    Buffer.concat([bytes.subarray(0, at), Buffer.from(by), bytes.subarray(at + length)]);
  const swollen = (piece: Buffer | string): Buffer => Buffer.alloc(SWOLLEN_BYTES, piece.length > 0 ? piece : ' ');
  return pick(random, [
    () => replace(1, Uint8Array.of(random(256))),
    () => replace(random(20), ''),
    () => replace(0, pick(random, TOKENS)),
    () => replace(random(10), pick(random, TOKENS)),
    () => replace(0, donor.subarray(random(donor.length)).subarray(0, random(200))),
    () => bytes.subarray(0, at),
    () => replace(0, swollen(random(2) === 0 ? pick(random, TOKENS) : bytes.subarray(at, at + 1 + random(40)))),
    () => Buffer.from(bytes.toString(pick(random, ['base64', 'hex', 'latin1'])), pick(random, ['utf8', 'utf16le'])),
    () => (random(2) === 0 ? gzipSync(bytes) : Buffer.from(zipSync({ a: bytes }, { mtime: '2024-01-01' }))),
  ])();
}

/** Changes one file of a skill a few times, and now and then gives it the name of another format. */
export function mutate(random: Random, files: Files, donors: readonly Buffer[]): Files {
  const [path, original] = pick(random, Object.entries(files));
  let bytes = original;
  for (let count = 1 + random(3); count > 0; count--) bytes = mutateBytes(random, bytes, pick(random, donors));
  const name = random(4) === 0 ? `example/${pick(random, [...NAMES, ...MANIFESTS])}` : path;
  return { ...files, [name]: bytes };
}
