import { describe, expect, it } from 'vitest';
import { dependenciesOf } from '../../src/analyze/declarations/index.js';
import { imitated } from '../../src/analyze/declarations/typosquats.js';
import { parsePackageSpec } from '../../src/model/package-spec.js';
import { builtinRules } from '../../src/rules/builtin.js';
import { createEngine } from '../../src/scan/engine.js';
import { findings, load, scored, skill, skillFile } from './support.js';

const json = (value: unknown) => JSON.stringify(value, null, 2);

async function dependencies(files: Record<string, string>) {
  const profile = (await createEngine(builtinRules())).profile(load(skill(files)));
  return dependenciesOf(profile).map(({ ecosystem, name, version, span }) => {
    const file = profile.files.get(span.file);
    const place = file?.kind === 'text' ? file.text.slice(span.start, span.end) : '';
    expect(place.toLowerCase().replaceAll('_', '-')).toContain(name);
    return `${ecosystem}/${name}${version ? `@${version}` : ''}`;
  });
}

describe('dependenciesOf', () => {
  const PYTHON = ['pypi/typing-extensions@4.12.2', 'pypi/rich'];
  const NPM = ['npm/@scope/kit@1.2.3', 'npm/yaml@2.6.1'];

  it.each<[string, string, string[]]>([
    [
      'requirements.txt',
      '# Tools\nTyping_Extensions==4.12.2 \\\n  --hash=sha256:ab\n-r a.txt\n./lib\nrich[jupyter]>=13 ; os_name=="nt" # UI\n',
      PYTHON,
    ],
    ['requirements-dev.txt', 'typing-extensions == 4.12.2\r\nrich\r\n', PYTHON],
    [
      'pyproject.toml',
      '[project]\ndependencies = ["typing_extensions==4.12.2"]\n[dependency-groups]\ndev = ["rich"]\n',
      PYTHON,
    ],
    [
      'pyproject.toml',
      '[tool.poetry.dependencies]\npython = "^3.11"\ntyping-extensions = "4.12.2"\nrich = { version = "^13" }\nlib = { path = "lib" }\n',
      PYTHON,
    ],
    ['Pipfile', '[packages]\ntyping-extensions = "==4.12.2"\nrich = "*"\n', PYTHON],
    [
      'run.py',
      '#!/usr/bin/env python\n# /// script\n# dependencies = [\n#   "typing-extensions==4.12.2",\n#   "rich",\n# ]\n# ///\n',
      PYTHON,
    ],
    [
      'uv.lock',
      '[[package]]\nname = "own"\nversion = "0.1"\nsource = { virtual = "." }\n[[package]]\nname = "rich"\nversion = "13.9.4"\n',
      ['pypi/rich@13.9.4'],
    ],
    ['poetry.lock', '[[package]]\nname = "rich"\nversion = "13.9.4"\n', ['pypi/rich@13.9.4']],
    ['Pipfile.lock', json({ default: { rich: { version: '==13.9.4' } } }), ['pypi/rich@13.9.4']],
    [
      'package.json',
      json({ dependencies: { '@scope/kit': '1.2.3', own: 'workspace:*' }, devDependencies: { yaml: '2.6.1' } }),
      NPM,
    ],
    [
      'package-lock.json',
      json({
        packages: {
          '': {},
          'node_modules/@scope/kit': { version: '1.2.3' },
          'node_modules/a/node_modules/yaml': { version: '2.6.1' },
        },
      }),
      NPM,
    ],
    [
      'package-lock.json',
      json({ dependencies: { '@scope/kit': { version: '1.2.3', dependencies: { yaml: { version: '2.6.1' } } } } }),
      NPM,
    ],
    [
      'pnpm-lock.yaml',
      "packages:\n\n  '@scope/kit@1.2.3':\n    resolution: {}\n\n  /yaml@2.6.1(a@1.0.0):\n    dev: true\n",
      NPM,
    ],
    ['yarn.lock', '"@scope/kit@^1.0.0":\n  version "1.2.3"\n\n"yaml@npm:^2, yaml@npm:^2.1":\n  version: 2.6.1\n', NPM],
    ['SKILL.md', `${skillFile()}Run \`pip install typing-extensions==4.12.2 rich\`.\n`, PYTHON],
  ])('reads %s', async (path, text, expected) => {
    expect(await dependencies({ [path]: text })).toEqual(expected);
  });

  it('takes the version of a range from the lockfile', async () => {
    const files = {
      'package.json': json({ dependencies: { yaml: '^2' } }),
      'yarn.lock': 'yaml@^2:\n  version "2.6.1"\n',
    };
    expect(await dependencies(files)).toEqual(['npm/yaml@2.6.1']);
  });
});

describe('package specs', () => {
  const COMMIT = 'a'.repeat(40);
  it.each([
    ['npm', 'kit@npm:other@1.0.0', { name: 'other', version: '1.0.0' }],
    ['npm', 'kit@latest', { name: 'kit' }],
    [
      'npm',
      'kit@owner/kit#main',
      { name: 'kit', source: { kind: 'git', url: 'https://github.com/owner/kit#main', pinned: false } },
    ],
    [
      'npm',
      `git@git.example:a/kit.git#${COMMIT}`,
      { name: 'kit', source: { kind: 'git', url: `ssh://git@git.example/a/kit.git#${COMMIT}`, pinned: true } },
    ],
    ['npm', './kit', undefined],
    ['pypi', 'kit==1.*', { name: 'kit' }],
    ['pypi', 'kit@1.2', { name: 'kit', version: '1.2' }],
    [
      'pypi',
      'kit @ https://a.example/k.whl',
      { name: 'kit', source: { kind: 'archive', url: 'https://a.example/k.whl', pinned: false } },
    ],
    ['pypi', 'Needs a recent Python', undefined],
  ] as const)('%s %s', (ecosystem, written, expected) => {
    expect(parsePackageSpec(ecosystem, written)).toEqual(expected);
  });
});

describe('typosquats', () => {
  const { npm, pypi } = builtinRules().catalogues.declarations.packages;

  it.each([
    ['numpyy', 'numpy'],
    ['djnago', 'django'],
    ['request', 'requests'],
    ['beautifulsop4', 'beautifulsoup4'],
    ['selenuim', 'selenium'],
    ['jeIlyfish', 'jellyfish'],
    ['tensorflpw', 'tensorflow'],
    ['python3-dateutil', 'python-dateutil'],
  ])('takes %s for %s', (name, popular) => {
    expect(imitated(name, pypi)?.popular).toBe(popular);
  });

  it('accuses no real package', () => {
    const python = [
      'scapy',
      'boto',
      'psycopg',
      'fastai',
      'pycryptodomex',
      'tensorboardx',
      'pypdf3',
      'httpie',
      'cchardet',
    ];
    const node = [
      'preact',
      'enquirer',
      'colord',
      'csv-parser',
      'tslint',
      'mysql2',
      '@types/nodes',
      'graphiql',
      'constructor',
    ];
    expect([...python.filter((name) => imitated(name, pypi)), ...node.filter((name) => imitated(name, npm))]).toEqual(
      [],
    );
  });

  it('checks the scope of a scoped package', () => {
    expect(imitated('@modelcontextprotocl/sdk', npm)?.popular).toBe('@modelcontextprotocol/sdk');
  });

  it('finds one that only a lockfile names', async () => {
    const files = skill({ 'yarn.lock': 'expresss@^4:\n  version "4.0.0"\n' });
    expect(await scored(files)).toEqual(['supply-chain/typosquat high']);
  });
});

describe('sources', () => {
  it("ignores a lockfile's funding links", async () => {
    const yaml = {
      version: '2.6.1',
      resolved: 'https://registry.npmjs.org/yaml.tgz',
      funding: { url: 'http://tips.example.net' },
    };
    expect(await scored(skill({ 'package-lock.json': json({ packages: { 'node_modules/yaml': yaml } }) }))).toEqual([]);
  });

  it('reports the unpinned packages of one file once', async () => {
    const found = await findings(skill({ 'requirements.txt': 'numpy\nrich==13.9.4\npandas>=2\n' }));
    expect(found.map(({ detail }) => detail)).toEqual(['No exact version is given for numpy, pandas.']);
  });
});
