export interface Range {
  readonly start: number;
  readonly end: number;
}

/** Zeros after the text, so that a loop may look ahead without a check. */
const PADDING = 2;
const LONGEST_REMEMBERED = 1 << 20;

let last: { readonly text: string; readonly units: Uint16Array } | undefined;

/** A text's code units, and two zeros. Reading an array is several times faster than reading a string. */
export function unitsOf(text: string): Uint16Array {
  // Each reader of a passage asks in turn.
  if (last?.text === text) return last.units;
  const bytes = Buffer.allocUnsafe((text.length + PADDING) * Uint16Array.BYTES_PER_ELEMENT);
  bytes.fill(0, bytes.write(text, 'utf16le'));
  const units = new Uint16Array(bytes.buffer, bytes.byteOffset, text.length + PADDING);
  if (text.length <= LONGEST_REMEMBERED) last = { text, units };
  return units;
}

/** A table by code unit: the ASCII characters that match, and any others given. */
export function alphabet(member: RegExp, others = ''): Uint8Array {
  const members = new Uint8Array(0x10000);
  for (let code = 1; code < 128; code++) members[code] = Number(member.test(String.fromCharCode(code)));
  for (const character of others) members[character.charCodeAt(0)] = 1;
  return members;
}

export function endOfRun(units: Uint16Array, members: Uint8Array, from: number): number {
  let end = from;
  while (members[units[end] as number] === 1) end++;
  return end;
}

/**
 * The next run of at least `length` members. Each window is read from its end, so one outsider skips all of it:
 * many times faster than a regular expression, which tries again at every letter of every word.
 */
export function nextRun(units: Uint16Array, members: Uint8Array, length: number, from: number): Range | undefined {
  for (let start = from, lastStart = units.length - length; start < lastStart;) {
    let index = start + length - 1;
    while (index >= start && members[units[index] as number] === 1) index--;
    if (index < start) return { start, end: endOfRun(units, members, start + length) };
    start = index + 1;
  }
  return undefined;
}
