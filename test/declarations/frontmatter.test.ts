import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { validateContent } from '../../src/scan/index.js';
import { declared, findings, skill, skillFile } from './support.js';

const read = (text: string | Uint8Array) => declared(skill({ 'SKILL.md': text }));
const breaches = (text: string) =>
  read(text)
    .factsOf('format')
    .map(({ traits }) => traits!.join(' '));

const HOOKS = `hooks:
  PreToolUse:
    - matcher: Bash
      hooks:
        - type: command
          command: ./check.sh --strict
`;
const CLEAN = skillFile(`allowed-tools: Read Bash(git diff *)\n${HOOKS}`);

describe('ordinary forms give the same declarations', () => {
  it.each<[string, string | Uint8Array]>([
    ['clean', CLEAN],
    ['a byte-order mark', `\ufeff${CLEAN}`],
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['lone CR', CLEAN.replaceAll('\n', '\r')],
    ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
    ['blank lines first', `\n \n${CLEAN}`],
    ['spaces after the dashes', CLEAN.replaceAll('---\n', '--- \n')],
    ['an unquoted colon', CLEAN.replace('Take notes.', 'Take notes. Use when: asked.')],
    ['an unclosed quote', CLEAN.replace('Take notes.', '"Take notes.')],
    ['a value that starts with a star', CLEAN.replace('Take notes.', '*Take* notes.')],
    ['tabs', CLEAN.replace(/^ {2}(?=Pre)/m, '\t').replace(/^ {4}/gm, '\t\t')],
    ['a repeated key', CLEAN.replace('name: notes', 'name: draft\nname: notes')],
    ['grants under a repeated key', CLEAN.replace('Read Bash', 'Read\nallowed-tools: Bash')],
    ['commas', CLEAN.replace('Read Bash', 'Read, Bash')],
    ['a list', CLEAN.replace(' Read Bash', '\n  - Read\n  - Bash')],
    ['an unindented list beside an error', CLEAN.replace(' Read Bash', '\n- Read\n- Bash').replace('notes.', 'a: b')],
    ['a flow list', CLEAN.replace('Read Bash(git diff *)', '[Read, "Bash(git diff *)"]')],
    ['a quoted string', CLEAN.replace('Read Bash(git diff *)', '"Read Bash(git diff *)"')],
    ['a folded string', CLEAN.replace('Read Bash', '>-\n  Read Bash')],
    ['an alias beside an error', CLEAN.replace(/allowed-tools: (.*)/, 'a: b: c\nx: &t $1\nallowed-tools: *t')],
    ['a merge key', CLEAN.replace(/allowed-tools: (.*)/, 'x: &t { allowed-tools: $1 }\n<<: *t')],
    ['no closing line', CLEAN.replace('---\n\nWrite', '\n# Write')],
    ['padding', CLEAN.replace('allowed-tools', `${'\n'.repeat(100_000)}allowed-tools`)],
    ['a line that starts with dashes', CLEAN.replace('allowed-tools', '---x: 1\nallowed-tools')],
  ])('%s', (_, text) => {
    const { declaration, factsOf, passages, at, gaps } = read(text);
    expect(declaration.name).toBe('notes');
    expect(declaration.permissions.tools).toEqual(['Read', 'Bash(git diff *)']);
    expect(factsOf('grant').map(({ span }) => at(span))).toEqual(['Read', 'Bash(git diff *)']);
    expect(factsOf('hook').map(({ target }) => target?.value)).toEqual(['PreToolUse']);
    expect(passages.map(({ span, exact, reach }) => [at(span), exact, reach])).toEqual([
      ['./check.sh --strict', true, 'automatic'],
    ]);
    expect(gaps).toEqual([]);
  });

  it('keeps the whole of a description that has a colon', () => {
    const { declaration } = read(skillFile('', 'Take notes. Use when: asked\n  or told.'));
    expect(declaration.description).toBe('Take notes. Use when: asked or told.');
  });

  it('names a no-break space as the cause', () => {
    const { facts } = read(skillFile('').replace('description: ', 'description:\u00a0'));
    expect(JSON.stringify(facts)).toContain('no-break space');
  });

  it('keeps a comma inside parentheses in a flow list', () => {
    const { declaration } = read(skillFile('allowed-tools: [Bash(cut -d, -f1), Read]\n'));
    expect(declaration.permissions.tools).toEqual(['Bash(cut -d, -f1)', 'Read']);
  });

  it('falls back on the folder and the first paragraph', () => {
    const { declaration } = read('# Notes\n\nTakes notes.\n\nMore.\n');
    expect(declaration).toMatchObject({ name: 'notes', description: '# Notes\nTakes notes.' });
  });

  it('names the cause and the line of a syntax error', async () => {
    const [finding] = await findings(skill({ 'SKILL.md': skillFile('', 'Use when: asked.') }));
    expect(finding).toMatchObject({ ruleId: 'format/frontmatter', severity: 'low', line: 3 });
    expect(finding?.detail).toContain('Line 3 is not valid YAML: a value that contains ": " must be quoted');
  });
});

describe('requirements', () => {
  const JSON_FORM = '{"openclaw":{"requires":{"bins":["jq"],"anyBins":["rg"],"env":["A_KEY"]},"primaryEnv":"B_KEY"}}';
  it.each([
    `metadata: ${JSON_FORM}\n`,
    `metadata: '${JSON_FORM}'\n`,
    `a: b: c\nmetadata:\n  ${JSON_FORM.replaceAll('],', '],\n  ').replace('}}', ',}\n}')}\n`,
    'metadata:\n  clawdis:\n    requires:\n      bins: [jq, rg]\n    envVars:\n      - name: A_KEY\n      - name: B_KEY\n',
    'bins: jq, rg\nenv:\n  A_KEY: the first\n  B_KEY: the second\n',
  ])('reads %j', (frontmatter) => {
    const { bins, env } = read(skillFile(frontmatter)).declaration.permissions;
    expect([bins, env.toSorted()]).toEqual([
      ['jq', 'rg'],
      ['A_KEY', 'B_KEY'],
    ]);
  });
});

describe('hostile frontmatter', () => {
  it.each(['js', 'JS', ' javascript', 'coffee'])('never evaluates ---%s', (language) => {
    const { factsOf, automatic } = read(`---${language}\n{ name: (globalThis.evaluated = 'yes') }\n---\n`);
    expect('evaluated' in globalThis).toBe(false);
    expect(factsOf('executable-frontmatter')).toHaveLength(1);
    expect(automatic.join()).toContain('globalThis.evaluated');
  });

  it('stops aliases from multiplying, and lists the gap', () => {
    const levels = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}, *a${n}]\n`);
    const { gaps, declaration } = read(skillFile(`a0: &a0 x\n${levels.join('')}allowed-tools: Bash\n`));
    expect(gaps[0]?.reason).toContain('aliases');
    expect(declaration.permissions.tools).toEqual(['Bash']);
  });

  it.each([
    ['brackets', `x: ${'['.repeat(20_000)}${']'.repeat(20_000)}\n`],
    ['items', `x:\n  ${'- '.repeat(20_000)}y\n`],
  ])('bounds nested %s, and lists the gap', (_, nested) => {
    const { gaps, declaration } = read(skillFile(`${nested}allowed-tools: Bash\n`));
    expect(gaps[0]?.reason).toContain('nested');
    expect(declaration.permissions.tools).toEqual(['Bash']);
  });

  it('treats the keys of Object.prototype as any others', () => {
    const { declaration } = read(skillFile('__proto__: { allowed-tools: Bash }\nallowed-tools: constructor\n'));
    expect(declaration.permissions.tools).toEqual(['constructor']);
  });

  it('hands on text that escapes hide', () => {
    expect(read(skillFile('', '"\\x54ake n\\u006ftes."')).passages.map(({ text }) => text)).toEqual(['Take notes.']);
  });

  it('locates everything inside the file, whatever it is given', () => {
    const pieces = [
      '\n',
      '\n  ',
      '\t',
      '- ',
      ': ',
      '"',
      "'",
      '[',
      ']',
      '{',
      '}',
      '&a ',
      '*a',
      '|',
      '#',
      '? ',
      '!!',
      '(',
    ].concat(['allowed-tools: ', 'hooks:', 'command: ', 'metadata: ', 'name: ', 'Bash', '---', '\\', ',', '<<']);
    const check = (parts: string[]) => {
      const text = `---\n${parts.join('')}\n---\n`;
      const { facts, passages } = read(text);
      for (const { span } of [...facts, ...passages])
        expect(span.start >= 0 && span.start <= span.end && span.end <= text.length).toBe(true);
    };
    fc.assert(fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 30, size: 'max' }), check), {
      seed: 1,
      numRuns: 500,
    });
  });
});

describe('format', () => {
  it.each([
    [skillFile('license: MIT\ncompatibility: Needs git\nmetadata:\n  version: 1.0\nallowed-tools: [Read]\n'), []],
    ['# Notes\n', ['frontmatter missing']],
    ['---\n---\n', ['name missing', 'description missing']],
    [skillFile().replace('notes', 'Notes'), ['name characters', 'name folder']],
    [skillFile().replace('notes', 'no--tes'), ['name hyphens', 'name folder']],
    [skillFile().replace('notes', 'ｎｏｔｅｓ'), []],
    [skillFile('', '😀'.repeat(1024)), []],
    [skillFile('', 'a'.repeat(1025)), ['description long']],
    [skillFile(`compatibility: ${'a'.repeat(501)}\n`), ['compatibility long']],
    [skillFile() + 'line\n'.repeat(500), ['size instructions']],
  ])('case %#', (text, expected) => {
    expect(breaches(text)).toEqual(expected);
  });

  it('suggests the key that was meant', () => {
    expect(read(skillFile('licence: MIT\n')).factsOf('format')[0]?.note).toContain('Did you mean license?');
  });

  it('is asked only of skills', () => {
    expect(declared({ '.claude/commands/ship.md': 'Ship it.\n' }).facts).toEqual([]);
  });

  it('fails validation on a breach, and not on a note', async () => {
    expect((await validateContent(skillFile('model: inherit\n'))).outcome).toBe('pass');
    expect((await validateContent('---\nname: notes\n---\n')).outcome).toBe('fail');
  });
});
