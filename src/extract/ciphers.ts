const BASE32 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567';

export function fromBase32(encoded: string): Buffer {
  const digits = encoded.toUpperCase().replace(/[^A-Z2-7]/g, '');
  const bytes = Buffer.alloc(Math.floor((digits.length * 5) / 8));
  for (let index = 0, written = 0, bits = 0, held = 0; index < digits.length; index++) {
    bits = (bits << 5) | BASE32.indexOf(digits.charAt(index));
    held += 5;
    if (held >= 8) bytes[written++] = bits >>> (held -= 8);
  }
  return bytes;
}

export function rotate13(text: string): string {
  return text.replace(/[a-z]/gi, (letter) =>
    String.fromCharCode(letter.charCodeAt(0) + (letter.toLowerCase() < 'n' ? 13 : -13)),
  );
}

/** By code point, so that no surrogate pair is split. */
export function backwards(text: string): string {
  return Array.from(text).reverse().join('');
}
