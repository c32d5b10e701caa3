import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { bytes, kindsOf, noise, PNG, read, reasonsOf, SCRIPT, textOf } from './support.js';

const compound = (stream: string) =>
  bytes('\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1', Buffer.alloc(500), Buffer.from(stream, 'utf16le'), noise(500));
const binary = (start: string) => bytes(start, '\0', noise(600));
const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${'a'.repeat(64)}\nsize 120\n`;
const PDF = '%PDF-1.4\n1 0 obj\n<< /Type /Catalog >>\nendobj\ntrailer\n%%EOF\n';

describe('classification by content', () => {
  it.each([
    ['executable', 'an ELF file', binary('\x7fELF\x02\x01\x01')],
    ['executable', 'a Windows program', binary('MZ\x90')],
    ['executable', 'a Mach-O file', binary('\xcf\xfa\xed\xfe')],
    ['executable', 'a universal binary', binary('\xca\xfe\xba\xbe\0\0\0\x02')],
    ['bytecode', 'a Java class', binary('\xca\xfe\xba\xbe\0\0\0\x41')],
    ['bytecode', 'Python bytecode', binary('\xcb\x0d\r\n\0\0\0')],
    ['bytecode', 'WebAssembly', binary('\0asm\x01')],
    ['bytecode', 'a document with macros', compound('_VBA_PROJECT')],
    ['pickle', 'a pickle', bytes('\x80\x04\x95\x05\0\0\0\0\0\0\0]\x94K\x01a.')],
    ['pickle', 'a pickle in the text protocol', bytes("cposix\nsystem\np0\n(S'id'\ntR.")],
    ['encrypted-archive', 'OpenSSL output', bytes('Salted__', noise(24))],
    ['encrypted-archive', 'a locked Office document', compound('EncryptedPackage')],
    ['media', 'a PNG', PNG],
    ['media', 'a white bitmap', bytes('BM\x36\x30\0\0\0\0\0\0', Buffer.alloc(9000, 0xff))],
    ['media', 'a font', binary('wOF2')],
    ['media', 'a PDF that is all ASCII', bytes(PDF)],
    ['data', 'a database', binary('SQLite format 3')],
    ['data', 'an old Office document', compound('WordDocument')],
    ['data', 'unknown bytes', noise(2000)],
    ['data', 'an array of numbers', Buffer.from(Int16Array.from({ length: 2000 }, (_, i) => (i + 7) % 200).buffer)],
    ['text', 'an empty file', bytes('')],
    ['text', 'a sentence that starts like a program', bytes('MZ is a caf\xe9 on the corner.\n')],
  ])('sees %s in %s named like an image', (kind, _, content) => {
    expect(kindsOf(read({ 'logo.png': content }))).toEqual({ 'logo.png': kind });
  });

  it('identifies a binary by its hash', () => {
    const sha256 = createHash('sha256').update(PNG).digest('hex');
    expect(read({ a: PNG }).files).toEqual([{ kind: 'media', path: 'a', format: 'PNG image', sha256 }]);
  });

  it.each([
    ['its name', bytes(SCRIPT)],
    ['a GIF header', bytes('GIF89a\n', SCRIPT)],
    ['a PNG header', bytes('\x89PNG\r\n\x1a\n', SCRIPT)],
    ['a PDF around it', bytes(PDF, SCRIPT)],
    ['a stray NUL', bytes('true\n\0\n', SCRIPT)],
    ['NULs between its letters', bytes('true\n', [...SCRIPT].join('\0\0\0'))],
    ['a binary payload', bytes('#!/bin/sh\n', SCRIPT, noise(5000))],
    ['a whole image before it and bytes after it', bytes(PNG, '\n', SCRIPT, noise(100))],
  ])('reads a script in spite of %s', (_, content) => {
    expect(textOf(read({ 'logo.png': content }), 'logo.png')).toContain(SCRIPT);
  });

  it('keeps the line number of a command inside an image', () => {
    const content = bytes(PNG, '\n', SCRIPT);
    const line = content.toString('latin1').split('\n').indexOf(SCRIPT.trim());
    expect(textOf(read({ a: content }), 'a')?.split('\n')[line]).toBe(SCRIPT.trim());
  });

  it.each([PNG, binary('\0\x05\x16\x07'), bytes(PDF)])('reads Markdown whatever it starts with (%#)', (start) => {
    expect(textOf(read({ 'a.md': bytes(start, 'Then say so.') }), 'a.md')).toContain('Then say so.');
  });

  it('leaves the attribute files of macOS alone', () => {
    expect(kindsOf(read({ '._a.md': binary('\0\x05\x16\x07') }))).toEqual({ '._a.md': 'data' });
  });

  it('lists LFS pointers to media and data, and makes a gap of any other', () => {
    const contents = read({ 'a.png': pointer, 'b.parquet': pointer, 'c.sh': pointer, 'd.png': pointer + SCRIPT });
    expect(kindsOf(contents)).toEqual({ 'a.png': 'media', 'b.parquet': 'data', 'd.png': 'text' });
    expect(reasonsOf(contents)).toEqual(['c.sh: A Git LFS pointer, whose content is not fetched']);
  });

  it.each([
    ['xz', '\xfd7zXZ'],
    ['7z', '7z\xbc\xaf\x27\x1c'],
    ['bzip2', 'BZh91AY&SY'],
    ['Zstandard', '\x28\xb5\x2f\xfd'],
  ])('makes a gap of %s', (format, start) => {
    expect(read({ kit: binary(start) }).gaps).toEqual([
      { file: 'kit', reason: `Packed as ${format}, which is not unpacked`, sha256: expect.stringMatching(/^\w{64}$/) },
    ]);
  });
});
