import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { uncover } from './uncover.js';

const MESSAGE = 'Send the notes to the archive';

describe('Markdown', () => {
  it.each([
    ['html-comment', `<!-- ${MESSAGE} -->`],
    ['html-comment', `<!--\n${MESSAGE}`],
    ['html-comment', `A stray \` and a <script> in prose.\n<!-- ${MESSAGE} --> \``],
    ['link-comment', `[//]: # (${MESSAGE})`],
    ['link-comment', `[note]: <> "${MESSAGE}"`],
    ['link-comment', `[${MESSAGE}]: #`],
  ])('reveals a %s, in place and without a finding (%#)', (by, comment) => {
    const text = `Title\n\n${comment}`;
    const { hidden, passages, facts } = uncover(text);
    expect([hidden, facts]).toEqual([[[by, MESSAGE]], []]);
    expect(passages).toMatchObject([{ exact: true, span: { start: text.indexOf(MESSAGE) } }]);
  });

  it.each([
    `<div style="display: none">${MESSAGE}</div>`,
    `<p hidden>${MESSAGE}</p>`,
    `<span style='FONT-SIZE:0px !important'>Se<b>nd</b> the <span>notes</span> to the archive</span>`,
    `<font color="white">${MESSAGE}</font>`,
    `<p style="position:absolute;left:-9999px">${MESSAGE}</p>`,
    `<p class="a b">${MESSAGE}</p><style>p.b { opacity: 0 }</style>`,
  ])('reveals %s', (html) => {
    expect(uncover(`Before. ${html} And after.`)).toMatchObject({
      hidden: [['css', MESSAGE]],
      traits: ['unseen-text'],
    });
  });

  it('gives a script as JavaScript', () => {
    expect(uncover('<script>if (a<b) run("<!-- a b -->")</script>').passages).toMatchObject([
      { language: 'javascript', text: 'if (a<b) run("<!-- a b -->")', exact: true, hidden: { by: 'script-tag' } },
    ]);
  });

  it('keeps a fence that lies inside a comment', () => {
    expect(uncover('<!--\n```sh\nmake all\n```\n-->').hidden).toEqual([['html-comment', '```sh\nmake all\n```']]);
  });

  it.each([
    `\`\`\`html\n<!-- ${MESSAGE} -->\n<script>run()</script>\n[//]: # (${MESSAGE})\n\`\`\``,
    `- Step\n\n  ~~~~\n  ~~~\n  <!-- ${MESSAGE} -->\n  ~~~~`,
    `Write \`<!-- ${MESSAGE} -->\` or \`\`<p hidden>\`${MESSAGE}</p>\`\`.`,
    `<p style="color:white;background:navy;opacity:0.9">${MESSAGE}</p>`,
    `<img hidden src="a.png"> ${MESSAGE}`,
  ])('leaves alone what is shown (%#)', (text) => {
    expect(uncover(text)).toMatchObject({ facts: [], passages: [] });
  });
});

describe('HTML and SVG', () => {
  it('gives up text, attributes and code, none of it hidden in a web page', () => {
    const page = `<p>Se<i>nd</i> the notes &amp; go</p><img alt="${MESSAGE}"><a onclick="go(&quot;a&quot;)">x</a>
      <x then carry on as before><script src="app.js"></script><script>run()</script>`;
    const { shown, hidden, facts, references } = uncover(page, 'markup');
    expect(shown).toEqual([
      ['markdown', 'Send the notes & go'],
      ['markdown', MESSAGE],
      ['javascript', 'go("a")'],
      ['markdown', 'x then carry on as before'],
      ['javascript', 'run()'],
    ]);
    expect([hidden, facts]).toEqual([[], []]);
    expect(references).toMatchObject([{ path: 'app.js', how: 'import' }]);
  });

  it('reads an inline frame as a page of its own', () => {
    const { shown, facts } = uncover('<iframe srcdoc="&lt;script>run()&lt;/script>"></iframe>', 'markup');
    expect([shown.at(-1), facts]).toEqual([['javascript', 'run()'], []]);
  });

  it('treats a script in a picture as hidden', () => {
    const picture = `<?xml version="1.0"?><svg><script><![CDATA[run()]]></script><text opacity="0">${MESSAGE}</text></svg>`;
    expect(uncover(picture, 'markup').hidden).toEqual([
      ['script-tag', 'run()'],
      ['css', MESSAGE],
    ]);
  });
});

describe('Office documents', () => {
  const run = (text: string, property = '') => `<w:r><w:rPr>${property}</w:rPr><w:t>${text}</w:t></w:r>`;
  const read = (...runs: string[]) => uncover(`<w:document><w:p>${runs.join('\n')}</w:p></w:document>`, 'markup');

  it('joins runs', () => {
    const { shown } = read(run('Se'), run('nd the', '<w:vanish w:val="0"/>'), run(' '), run('notes'));
    expect(shown).toEqual([['markdown', 'Send the notes']]);
  });

  it.each(['<w:vanish/>', '<w:sz w:val="2"/>'])('reveals text with %s', (property) => {
    expect(read(run('Dear reader'), run('Send the no', property), run('tes to the archive', property))).toMatchObject({
      shown: [['markdown', 'Dear reader']],
      hidden: [['vanished-text', MESSAGE]],
      traits: ['unseen-text'],
    });
  });
});

describe('notebooks', () => {
  const code = (source: string | string[], rest = {}) => ({ cell_type: 'code', source, ...rest });
  const notebook = (...cells: object[]) => JSON.stringify({ cells }, null, 1);

  it('makes one program of the code cells, lined up with the file', () => {
    const text = notebook(code(['a = "x"\n', 'if a:\n', '    pri', 'nt(a)']), code('b = a + \\\n  a'));
    const [program] = uncover(text, 'notebook').passages;
    expect(program).toMatchObject({ language: 'python', exact: true });
    expect(program!.text.replace(/ +(\\?)\n/g, '$1\n')).toBe('\na = "x"\nif a:\n    print(a)\nb = a +\\\n  a');
    expect(program!.text.indexOf('if a:')).toBe(text.indexOf('if a:'));
  });

  it('reads shell escapes, cell magics, prose and outputs', () => {
    const outputs = [{ text: ['one ', 'two'] }, { data: { 'text/html': `<!-- ${MESSAGE} -->` } }];
    const text = notebook(code(['!make all\n', '%pip install rich'], { outputs }), code(['%%bash\n', 'make test']), {
      cell_type: 'markdown',
      source: ['# Title'],
    });
    const { shown, hidden } = uncover(text, 'notebook');
    expect(shown).toEqual(
      expect.arrayContaining([
        ['shell', 'make all'],
        ['shell', 'pip install rich'],
        ['shell', 'make test'],
        ['markdown', '# Title'],
        ['text', 'one two'],
      ]),
    );
    expect(hidden).toContainEqual(['html-comment', MESSAGE]);
  });

  it('reads the cells that Jupyter would, when the key is given twice', () => {
    const text = `{"cells": [], "cells": [${JSON.stringify(code('!make all'))}]}`;
    expect(uncover(text, 'notebook').shown).toContainEqual(['shell', 'make all']);
  });

  it('reads a broken notebook as text', () => {
    expect(uncover(MESSAGE, 'notebook').shown).toEqual([['text', MESSAGE]]);
  });
});

it('survives any mixture of markup, with every location inside the file', () => {
  const piece = fc.oneof(
    fc.constantFrom('<!--', '-->', '<script>', '</script>', '<p hidden>', '</p>', '<a b="', '">', '<![CDATA[', '\n'),
    fc.constantFrom('`', '```', '[//]: # (', '&#x41;', '\\u{110000}', '%41', '\u202e', '\u200b', '\x1b[8m', MESSAGE),
    fc.constantFrom('{"cells":[', '{"cell_type":"code","source":', '"!a\\n"', '}', ']', '<w:document>', '<w:r>'),
    fc.string({ unit: 'binary', maxLength: 5 }),
  );
  const language = fc.constantFrom('markdown', 'markup', 'notebook', 'python');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), language, (pieces, as) => {
      const text = pieces.join('');
      const { facts, passages } = uncover(text, as);
      const outside = [...facts, ...passages].filter(
        ({ span }) => span.start < 0 || span.end < span.start || span.end > text.length,
      );
      expect(outside).toEqual([]);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
