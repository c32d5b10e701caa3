import type { Node } from '../parsers.js';
import { Reader, UNEXPECTED, UNREADABLE, isDigit, isWordStart } from './reader.js';

const SPACE = /(?:[ \t\r\n]|\/\/.*(?!.)|\/\*[^*]*\*+(?:[^/*][^*]*\*+)*\/)*/y;
const WORD = /#?[\w$]+/y;
const NUMBER = /(?:0[xob][\da-f_]+|(?:\d[\d_]*(?:\.[\d_]*)?|\.\d[\d_]*)(?:e[-+]?\d+)?)n?(?![\w$])/iy;
const STRING = /"[^"\\\n]*(?:\\(?:\r\n|[^\r])[^"\\\n]*)*"|'[^'\\\n]*(?:\\(?:\r\n|[^\r])[^'\\\n]*)*'/y;
/** A `>` is always taken alone, as it may close a list of types. Comments in HTML's style are left to the grammar. */
const SYMBOL =
  /(?!<!--|-->|\/\*)(?:[()[\]{},;:~`>]|\.(?:\.\.)?|=>|\?\.(?!\d)|\+\+|--|[=!]==|(?:\*\*|<<|&&|\|\||\?\?|[-+*/%&|^<=!])=?|\?)/y;
const TYPE_PREFIXES = new Set(['keyof', 'typeof', 'readonly', 'unique', 'infer', 'asserts', 'new', '-']);
const CLOSERS = new Map([
  ['(', ')'],
  ['[', ']'],
  ['{', '}'],
  ['<', '>'],
]);
/** What may stand in a type between brackets, besides words, literals and more brackets. */
const TYPE_SYMBOLS = new Set(', ; : ? . ... | & => = -'.split(' '));
const MAY_RUN = /\((?!\) =>)|`|=(?!>)|\b(?:new|delete)\b/;

/** Tokens, and TypeScript's types, which lowering has no use for and which are only skipped. */
export abstract class JavaScriptTokens extends Reader {
  /** How much has been read in vain. Trying one reading and then another could otherwise take exponential time. */
  private wasted = 0;

  constructor(
    source: string,
    protected readonly typed: boolean,
  ) {
    super(source);
  }

  protected abstract template(): Node;

  protected advance(): void {
    const { source } = this;
    let from = (this.last = this.end);
    let code = source.charCodeAt(from);
    if (code === 32) code = source.charCodeAt(++from);
    if (code <= 32 || code === 47) code = source.charCodeAt((from = this.endOf(SPACE, from)));
    if (from >= source.length) {
      this.kind = 'end';
      this.token = '';
      this.start = this.end = from;
    } else if (isWordStart(code) || code === 36 || code === 35) this.scan('word', WORD, from);
    else if (code === 34 || code === 39) this.scan('quote', STRING, from);
    else if (isDigit(code) || (code === 46 && isDigit(source.charCodeAt(from + 1)))) this.scan('number', NUMBER, from);
    else this.scan('symbol', SYMBOL, from);
  }

  protected startsLine(): boolean {
    for (let at = this.last; at < this.start; at++) if (this.source.charCodeAt(at) === 10) return true;
    return false;
  }

  /** Whether the text after the current token matches a sticky pattern. */
  protected precedes(pattern: RegExp): boolean {
    return this.endOf(pattern, this.end) >= 0;
  }

  /** Reads on, and goes back if that fails or gives nothing. */
  protected attempt<Result>(read: () => Result | undefined): Result | undefined {
    const { kind, token, start, end, last } = this;
    try {
      const result = read();
      if (result) return result;
    } catch (error) {
      if (error !== UNEXPECTED) throw error;
    }
    if ((this.wasted += this.end - start) > 2 * this.source.length) throw UNREADABLE;
    this.kind = kind;
    this.token = token;
    this.start = start;
    this.end = end;
    this.last = last;
    return undefined;
  }

  protected skipAnnotation(): void {
    if (this.typed && this.eat(':')) this.skipType();
  }

  protected skipTypeList(): void {
    if (this.typed && this.is('<')) this.skipBrackets();
  }

  protected skipType(): void {
    if (this.is('|') || this.is('&')) this.advance();
    do this.skipSimpleType();
    while (this.eat('|') || this.eat('&'));
    if (this.startsLine()) return;
    if (this.eat('is')) this.skipType();
    else if (this.eat('extends')) {
      this.skipType();
      if (!this.eat('?')) return;
      this.skipType();
      this.expect(':');
      this.skipType();
    }
  }

  private skipSimpleType(): void {
    while (TYPE_PREFIXES.has(this.token)) {
      this.advance();
      if (this.startsLine()) throw UNEXPECTED;
    }
    this.skipTypeList();
    if (this.is('(')) {
      this.skipBrackets();
      if (this.eat('=>')) this.skipType();
    } else if (this.eat('import') || CLOSERS.has(this.token)) this.skipBrackets();
    else if (this.is('`')) this.template();
    else if (this.isKind('symbol') || this.isKind('end')) throw UNEXPECTED;
    else this.advance();
    for (;;) {
      if (this.eat('.')) this.word('type_identifier');
      else if ((this.is('[') || this.is('<')) && !this.startsLine()) this.skipBrackets();
      else return;
    }
  }

  /** Skips brackets that hold only types. */
  protected skipBrackets(): void {
    const closer = CLOSERS.get(this.token);
    if (!closer) throw UNEXPECTED;
    this.advance();
    while (!this.eat(closer)) {
      if (CLOSERS.has(this.token)) this.skipBrackets();
      else if (this.is('`')) this.template();
      else if (this.isKind('end') || (this.isKind('symbol') && !TYPE_SYMBOLS.has(this.token))) throw UNEXPECTED;
      else this.advance();
    }
  }

  /** In `a < b > (c)`, TypeScript sees a call if what is between the angle brackets can be types. */
  protected skipsTypeArguments(): boolean {
    if (!this.typed || !this.is('<')) return false;
    const { start } = this;
    const isSkipped = this.attempt(() => {
      this.advance();
      do this.skipType();
      while (this.eat(','));
      return this.eat('>') && (this.is('(') || this.is('`'));
    });
    // Types are skipped loosely, so nothing that could run as an operand of `<` may be taken for one.
    if (isSkipped && MAY_RUN.test(this.source.slice(start, this.last))) throw UNREADABLE;
    return isSkipped ?? false;
  }
}
