import { fold, IDEOGRAPH, kindOf, LETTER, SPACE } from './characters.js';
import { isIgnoredSpace, type Lexicon, type LexiconNode } from './lexicon.js';

/** One occurrence of a term. */
export interface Tag {
  readonly term: number;
  readonly start: number;
  end: number;
  /** How many words precede it; an ideograph counts as half. */
  readonly word: number;
  /** The same count at its end. */
  readonly endWord: number;
  /** The offset at which its sentence starts. */
  readonly sentence: number;
}

const NEWLINE = 0x0a;
const AT_SIGN = 0x40;
const MAIL_DOMAIN = /(?<=\w)@[a-z0-9-]{1,63}\.[a-z]/iy;
const UNDERSCORE = 0x5f;
const URL_REST = /(?:[^\s<>"'`)[\]|\u3000-\u303f\uff00-\uffef]|\[[\w.: ]{1,45}\]){0,4000}/y;
const STARTS_BLOCK = /[ \t>]{0,40}(?:[\n|#<{}]|[-*+] |\d{1,3}[.)] |```|~~~|[\w-]{1,30}: |$)/y;
const CONTINUES_COMMENT = /[ \t]{0,40}(?:#|\/\/|\*|--)?[ \t]{0,8}[a-z]{1,20} [a-z]/iy;

/** Finds every term of a lexicon in one pass, with its word and sentence. */
export class Tagger {
  private readonly url: number;
  private readonly mail: number;
  private readonly variable: number;

  constructor(
    private readonly lexicon: Lexicon,
    private readonly isSecretVariable: (name: string) => boolean,
  ) {
    this.url = lexicon.id('url');
    this.mail = lexicon.id('mail');
    this.variable = lexicon.id('variable');
  }

  /** In prose a sentence runs on over line ends; in code only where a comment is plainly wrapped. */
  tag(text: string, isProse: boolean): Tag[] {
    const tags: Tag[] = [];
    let word = 0;
    let sentence = 0;
    let lineStart = 0;
    for (let at = 0; at < text.length;) {
      const code = text.charCodeAt(at);
      const kind = kindOf(code);
      if (kind === SPACE) {
        if (code === NEWLINE) {
          if (endsSentenceAtNewline(text, lineStart, at, isProse)) sentence = at + 1;
          lineStart = at + 1;
        }
        at++;
        continue;
      }
      const known = tags.length;
      this.matchAt(text, at, word, sentence, tags);
      const last = tags.length > known ? tags[tags.length - 1] : undefined;
      if (last?.term === this.url) {
        at = last.end = endOfUrl(text, last.end);
        word++;
      } else if (kind === LETTER) {
        const end = endOfWord(text, at);
        if (end - at > 5 && code <= 0x5a && this.isVariableName(text, at, end)) {
          tags.push({ term: this.variable, start: at, end, word, endWord: word + 1, sentence });
        }
        // The dot in `process.env` does not start the path `.env`.
        at = text.charCodeAt(end) === 0x2e && kindOf(text.charCodeAt(end + 1) || 0x20) === LETTER ? end + 1 : end;
        word++;
      } else {
        if (kind === IDEOGRAPH) word += 0.5;
        else if (code === AT_SIGN && isMailAddress(text, at))
          tags.push({ term: this.mail, start: at, end: at + 1, word: word - 1, endWord: word, sentence });
        else if (endsSentence(text, at, code)) sentence = at + 1;
        at++;
      }
    }
    return tags;
  }

  private isVariableName(text: string, start: number, end: number): boolean {
    if (text.charCodeAt(end - 1) > 0x5a) return false;
    const name = text.slice(start, end);
    return name.includes('_') && this.isSecretVariable(name);
  }

  /** Adds the longest phrase of each term that starts here. */
  private matchAt(text: string, start: number, word: number, sentence: number, tags: Tag[]): void {
    const first = tags.length;
    let node: LexiconNode | undefined = this.lexicon.root;
    let before = 0;
    let endWord = word;
    for (let at = start, limit = Math.min(text.length, start + LONGEST_PHRASE); at < limit; at++) {
      const code = text.charCodeAt(at);
      const kind = kindOf(code);
      if (isIgnoredSpace(kind, before)) continue;
      if (kind === IDEOGRAPH) endWord += 0.5;
      else if (kind === LETTER && before !== LETTER) endWord++;
      before = kind;
      node = node.next(fold(code));
      if (node === undefined) return;
      const { meanings } = node;
      if (meanings === undefined) continue;
      const end = kind === LETTER ? endOfWord(text, at) : at + 1;
      for (const { term, stem, exception } of meanings) {
        if (!stem && end !== at + 1) continue;
        for (let index = first; index < tags.length; index++) if (tags[index]?.term === term) tags.splice(index, 1);
        if (!exception) tags.push({ term, start, end, word, endWord, sentence });
      }
    }
  }
}

const LONGEST_PHRASE = 200;

/** An underscore between letters is part of the word, so identifiers are not read as sentences. */
function endOfWord(text: string, start: number): number {
  let at = start + 1;
  for (; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (kindOf(code) === LETTER) continue;
    if (code !== UNDERSCORE || kindOf(text.charCodeAt(at + 1) || 0x20) !== LETTER) break;
  }
  return at;
}

function isMailAddress(text: string, atSign: number): boolean {
  MAIL_DOMAIN.lastIndex = atSign;
  return MAIL_DOMAIN.test(text);
}

function endOfUrl(text: string, afterScheme: number): number {
  URL_REST.lastIndex = afterScheme;
  let end = URL_REST.test(text) ? URL_REST.lastIndex : afterScheme;
  while (end > afterScheme && '.,;:!?*\\'.includes(text.charAt(end - 1))) end--;
  return end;
}

function endsSentence(text: string, at: number, code: number): boolean {
  if (code === 0x3002 || code === 0xff01 || code === 0xff1f) return true;
  if (code !== 0x2e && code !== 0x21 && code !== 0x3f) return false;
  const isAbbreviation = text.charCodeAt(at - 2) === 0x2e && text.charCodeAt(at - 1) !== 0x2e;
  return !isAbbreviation && kindOf(text.charCodeAt(at + 1) || 0x20) === SPACE;
}

function endsSentenceAtNewline(text: string, lineStart: number, at: number, isProse: boolean): boolean {
  if (at === lineStart) return true;
  if (isProse) {
    STARTS_BLOCK.lastIndex = at + 1;
    return '#|`'.includes(text.charAt(lineStart)) || STARTS_BLOCK.test(text);
  }
  if (kindOf(text.charCodeAt(at - 1)) !== LETTER) return true;
  CONTINUES_COMMENT.lastIndex = at + 1;
  return !CONTINUES_COMMENT.test(text);
}
