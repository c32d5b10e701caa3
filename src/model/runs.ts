export interface Range {
  readonly start: number;
  readonly end: number;
}

/** A table by code unit: the ASCII characters that match, and any others given. */
export function alphabet(member: RegExp, others = ''): Uint8Array {
  const codes = Array.from(others, (character) => character.charCodeAt(0));
  const members = new Uint8Array(Math.max(127, ...codes) + 1);
  for (let code = 0; code < 128; code++) members[code] = Number(member.test(String.fromCharCode(code)));
  for (const code of codes) members[code] = 1;
  return members;
}

function isMember(members: Uint8Array, code: number): boolean {
  return code < members.length && members[code] === 1;
}

export function endOfRun(text: string, members: Uint8Array, from: number): number {
  let end = from;
  while (end < text.length && isMember(members, text.charCodeAt(end))) end++;
  return end;
}

/**
 * The next run of at least `length` members. Each window is read from its end, so one outsider skips all of it:
 * many times faster than a regular expression, which tries again at every letter of every word.
 */
export function nextRun(text: string, members: Uint8Array, length: number, from: number): Range | undefined {
  let start = from;
  while (start + length <= text.length) {
    let index = start + length - 1;
    while (index >= start && isMember(members, text.charCodeAt(index))) index--;
    if (index < start) return { start, end: endOfRun(text, members, start + length) };
    start = index + 1;
  }
  return undefined;
}
