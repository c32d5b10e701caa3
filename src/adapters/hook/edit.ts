import type { EditRequest, Replacement } from './request.js';

/** A file's text once the tool has run. `text` has `\n` line endings. */
export function applyChange(text: string, change: EditRequest['change']): string {
  return typeof change === 'string' ? change : change.reduce(replace, text);
}

function replace(text: string, replacement: Replacement): string {
  const [from = '', to = ''] = [replacement.from, replacement.to].map((part) => part.replaceAll('\r\n', '\n'));
  // The agents' editors fall back on matching curly quotes with straight ones. Offsets stay the same.
  const [haystack, needle] = text.includes(from) ? [text, from] : [straighten(text), straighten(from)];
  let at = from === '' ? -1 : haystack.indexOf(needle);
  // An editor may be more lenient still, so new text is scanned even when its place is not found.
  if (at < 0) return text === '' ? to : `${text}\n${to}`;

  let edited = '';
  let done = 0;
  while (at >= 0) {
    edited += text.slice(done, at) + to;
    done = at + from.length;
    at = replacement.all ? haystack.indexOf(needle, done) : -1;
  }
  return edited + text.slice(done);
}

function straighten(text: string): string {
  return text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
}
