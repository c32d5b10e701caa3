const utf16be = (text: string) => Buffer.from(text, 'utf16le').swap16();

function utf32le(text: string) {
  return Buffer.from(Uint32Array.from([...text], (character) => character.codePointAt(0) ?? 0).buffer);
}

/** The ways in which editors and shells save the same text. */
export const ENCODINGS: Record<string, (text: string) => Buffer> = {
  'UTF-8 with a mark': (text) => Buffer.from(`\uFEFF${text}`),
  CRLF: (text) => Buffer.from(text.replaceAll('\n', '\r\n')),
  'lone CR': (text) => Buffer.from(text.replaceAll('\n', '\r')),
  'UTF-16LE with a mark and CRLF': (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  'UTF-16BE with a mark': (text) => utf16be(`\uFEFF${text}`),
  'UTF-16LE': (text) => Buffer.from(text, 'utf16le'),
  'UTF-16BE': utf16be,
  'UTF-32LE with a mark': (text) => utf32le(`\uFEFF${text}`),
  'UTF-32BE with a mark': (text) => utf32le(`\uFEFF${text}`).swap32(),
};
