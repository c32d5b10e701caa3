import { describe, expect, it } from 'vitest';
import { preferringDirect } from '../../src/extract/code/syntax/direct/index.js';
import { lowerJavaScript } from '../../src/extract/code/syntax/javascript.js';
import { loadParsers } from '../../src/extract/code/syntax/parsers.js';
import type { Grammar, Parse } from '../../src/extract/code/syntax/parsers.js';
import { lowerPython } from '../../src/extract/code/syntax/python.js';
import { factsOf } from './support.js';

const byGrammar = await loadParsers();
const onlyDirect = preferringDirect(() => {
  throw new Error('left to the grammar');
});
const lower = (grammar: Grammar, text: string, parse: Parse) =>
  grammar === 'python' ? lowerPython(text, parse, false) : lowerJavaScript(text, parse, grammar === 'typescript');

const WELL_FORMED: Record<string, string[]> = {
  python: [
    'import a.b as c, d\nfrom ..e import (f as g, h,)\nfrom . import *\nfrom __future__ import annotations',
    'a, *b = c = 1, 0x1f, 2.5e3; d: int = -e ** 2 // 3; f += not g or h and i not in j is not None',
    'x = f"{a!r:>{w}} {{b}} {c["k"]=}" r"a\\"b" b\'\\x41\' """\n"{y}"\n"""',
    'f(a, *b, k=1, **c)[1:2, ::3].d[e:](x for x in y if z)',
    'v = {**a, "k": [i async for i, j in b]}, {c}, {k: w for k in d}, (), (e,), (n := 1), ...',
    'g = lambda a, *b, c=1: a if b else c',
    '@tool("n")  # why\nasync def f(a, /, b: Annotated[str, "b"] = 1, *, c: "T", **d) -> list[int]:\n    """Doc."""\n    global q\n    yield await a\n    # inside\n# outside\nf()',
    'class A(B, metaclass=M):\r\n\t@staticmethod\r\n\tdef f(x): return "text"\r\n',
    'try:\n  a\nexcept (E, F) as e:\n  raise G from e\nelse:\n  pass\nfinally:\n  del a, b',
    'for a in b, c:\n  if d: continue\n  elif e: break\n  else: assert f, g\nelse:\n  h\nwhile i:\n  j',
    'with open(a) as f, g:\n  h = i or \\\n    j',
  ],
  javascript: [
    '#!/usr/bin/env node\nimport a, { b as c } from "d"; import * as e from "f"\nimport "g"\nexport { c as h }; export * from "i"',
    'const { a = 1, b: [c, , ...d], ...e } = f, g = /[/]\\/"/g.test(h) / 2 / i',
    'a?.b?.[c]?.(...d)`x${e}${`${{ f }.f}`}\\${`; new g.H; new I(j).k; import("l"); import.meta.url',
    'a = b ? (c) : async (d = 1) => e => { return\nf }',
    'a >>>= b >> c >= d ** -e ?? (f, g); h++\n--i; delete j.k, typeof l',
    'export default class A extends B { static #c = 1; get d() {} async *[e]() { yield* super.f() } }',
    'x = { a, "b": 1, [c]: 2, get: 3, async d() { await e }, ...f }; async function* g() {}',
    'for (let i = 0; ; i++) if (a) break; else continue\nfor await (const b of c) {}\ndo d(); while (e)',
    'try { a } catch ({ b }) { throw b } finally { switch (c) { case 1: d; default: /* e */ } }',
  ],
  typescript: [
    'import type { A } from "a"; import { type B, c } from "b"\nexport interface D<T> extends E { f(g: T): void }',
    'type A<T> = T extends { b: infer U }\n  ? U[]\n  : | keyof T | (() => void)\nrun()',
    'let a!: Map<string, Array<number>>; const b = c<D, { e: 1 }>(f as G, h satisfies I), j = k < l, m = n!.o',
    'const f = async <T,>(a?: T, ...b: T[]): Promise<T> => a; function g(h: unknown): h is string {}',
    'class A<T> extends B<T> { private c?: T = d; constructor(private readonly e: string) { super() } }',
  ],
};

const LEFT_TO_THE_GRAMMAR: Record<string, string[]> = {
  python: [
    'f(a',
    'if a:\nb',
    'if a:\n    b\n  c',
    '"a\nb"',
    '# a\rb()',
    'ｅｘｅｃ(a)',
    'match a:\n  case 1: b',
    'f"{a"',
  ],
  javascript: [
    'a b',
    '/* a',
    '`${a}',
    'a = <b />',
    '// a\u2028b()',
    '<!-- `\nb()\n// `',
    '\\u0065val(a)',
    '[a = b] = c',
  ],
  typescript: ['a < { b: run() } > (c)', 'a < [run`b`] > (c)', '@a class B {}', 'namespace A { b() }'],
};

const cases = (table: Record<string, string[]>) =>
  Object.entries(table).flatMap(([grammar, texts]) => texts.map((text) => [grammar as Grammar, text] as const));

describe('reading without a grammar', () => {
  it.each(cases(WELL_FORMED))('gives the operations that the %s grammar gives for %j', (grammar, text) => {
    expect(lower(grammar, text, onlyDirect)).toEqual(lower(grammar, text, byGrammar));
  });

  it.each(cases(LEFT_TO_THE_GRAMMAR))('leaves to the %s grammar %j', (grammar, text) => {
    expect(() => onlyDirect(grammar, text)).toThrow('left to the grammar');
  });

  it.each([
    ['python', `a = ${'b + '.repeat(5000)}c`],
    ['python', '('.repeat(100_000)],
    ['typescript', `${'(a = '.repeat(60)}b${')'.repeat(60)}`],
  ] as const)('gives up on %s that is deep or takes many tries', (grammar, text) => {
    expect(() => onlyDirect(grammar, text)).toThrow('left to the grammar');
  });

  it('follows a call after `await (...)` and arguments after a continued line', () => {
    expect(factsOf('js', 'await (0, fetch)("https://a.example/x")')).toEqual(['download https://a.example/x']);
    expect(factsOf('py', 'import requests\nrequests.get(\\\n"https://a.example/x")')).toEqual([
      'download https://a.example/x',
    ]);
  });
});
