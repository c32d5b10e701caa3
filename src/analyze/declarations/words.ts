/** `readFile` and `read_file` as `read file`. */
export function inWords(identifier: string): string {
  return identifier
    .replace(/(?<=[a-z\d])(?=[A-Z])/g, ' ')
    .replace(/[_.-]+/g, ' ')
    .toLowerCase();
}

/** A name with the characters that are easily taken for each other made the same. */
export function shapeOf(name: string): string {
  return name.replace(/[1I]/g, 'l').toLowerCase().replaceAll('0', 'o').replaceAll('rn', 'm').replaceAll('vv', 'w');
}
