const ESCAPE = /\\(?:x([\da-fA-F]{1,2})|u\{([\da-fA-F]{1,6})\}|u([\da-fA-F]{4})|U([\da-fA-F]{8})|([0-7]{1,3})|([^]))/g;
const CONTROLS = new Map([
  ['n', '\n'],
  ['t', '\t'],
  ['r', '\r'],
  ['\n', ''],
]);
const LAST_CODE_POINT = 0x10ffff;

export function characterOf(code: number): string {
  return Number.isInteger(code) && code >= 0 && code <= LAST_CODE_POINT ? String.fromCodePoint(code) : '';
}

/** The backslash escapes that C, Python, JavaScript and `printf` share. An unknown one keeps its backslash. */
export function unescapeBackslashes(text: string): string {
  if (!text.includes('\\')) return text;
  return text.replace(ESCAPE, (whole: string, ...groups: (string | undefined)[]) => {
    const [byte, braced, short, long, octal, other] = groups;
    if (other !== undefined) return CONTROLS.get(other) ?? (/\w/.test(other) ? whole : other);
    return characterOf(octal ? parseInt(octal, 8) : parseInt(byte ?? braced ?? short ?? long ?? '', 16));
  });
}

const MOST_ALTERNATIVES = 256;

/** Expands `a{b,c}` to `ab` and `ac`. */
export function expandBraces(word: string): string[] {
  let results = [''];
  for (const [index, piece] of word.split(/\{([^{},]*,[^{}]*)\}/).entries()) {
    const options = index % 2 ? piece.split(',') : [piece];
    if (results.length * options.length > MOST_ALTERNATIVES) return [word];
    results = results.flatMap((result) => options.map((option) => result + option));
  }
  return results;
}
