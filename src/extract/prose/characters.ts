export const OTHER = 1;
export const LETTER = 2;
/** Chinese, Japanese and Korean: a phrase can start or end at any character. */
export const IDEOGRAPH = 3;
/** White space, hyphens and emphasis marks: any run of them counts as one space within a phrase. */
export const SPACE = 4;

const kinds = new Uint8Array(0x10000);
const folded = new Uint16Array(0x10000);

export function kindOf(code: number): number {
  return kinds[code] || learn(code);
}

/** Lower case without accents. Valid once `kindOf` has seen the character. */
export function fold(code: number): number {
  return folded[code] ?? code;
}

function learn(code: number): number {
  const character = String.fromCharCode(code);
  let kind = OTHER;
  let plain = character === '’' ? "'" : character;
  if (code < 0x80) {
    // Unicode properties are slow to compile, and most skills never need them.
    kind = /[a-z0-9]/i.test(character) ? LETTER : /[\s*_`-]/.test(character) ? SPACE : OTHER;
    plain = character.toLowerCase();
  } else if (/[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]/.test(character)) {
    kind = IDEOGRAPH;
  } else if (/\s/.test(character)) {
    kind = SPACE;
  } else if (character.toLowerCase() !== character.toUpperCase() || /[\u0300-\u036f]/.test(character)) {
    kind = LETTER;
    plain = character.toLowerCase().normalize('NFKD');
  }
  folded[code] = kind === SPACE ? 0x20 : plain.charCodeAt(0);
  return (kinds[code] = kind);
}
