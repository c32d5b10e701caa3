import type { Node } from '../parsers.js';
import { JavaScriptTokens } from './javascript-tokens.js';
import { UNEXPECTED, UNREADABLE, inField, precedences } from './reader.js';

const PRECEDENCE = precedences(
  '??',
  '||',
  '&&',
  '|',
  '^',
  '&',
  '== != === !==',
  '< > <= >= in instanceof as satisfies',
  '<< >> >>>',
  '+ -',
  '* / %',
  '**',
);
const POWER = 12;
const AUGMENTED = new Set('+= -= *= /= %= **= &= |= ^= <<= >>= >>>= &&= ||= ??='.split(' '));
const UNARY = new Set('! - + ~ typeof void delete'.split(' '));
const CONSTANTS = new Set('true false null undefined this super'.split(' '));
const KEYWORDS = new Set(
  `break case catch class const continue debugger default delete do else enum export extends finally for function if
  import in instanceof new return switch throw try typeof var void while with`.split(/\s+/),
);
const CLOSERS = new Set(['', ')', ']', '}', ',', ';', ':']);
const GREATER = />{1,3}=?/y;
const REGEX = /\/(?:[^\\/[\n]|\\.|\[(?:[^\\\]\n]|\\.)*\])+\/[a-z]*/y;
const TEMPLATE_TEXT = /[^`\\$]*(?:(?:\\[^]|\$(?!\{))[^`\\$]*)*/y;
const ARROW = /[ \t]*=>/y;
const PARAMETER_START = /\s*(?:[){[/]|\.\.\.|[\w$]+\s*(?:[,:/]|\?[:,)]|=(?!=)|\)\s*[=:]))/y;
const ASYNC_ARROW = /[ \t]*(?:[(<]|[\w$]+[ \t]*=>)/y;
export const FUNCTION_KEYWORD = /[ \t]+function\b/y;

export abstract class JavaScriptExpressions extends JavaScriptTokens {
  protected abstract block(): Node;
  protected abstract function(type: string): Node;
  protected abstract class(type: string): Node;
  protected abstract object(): Node;
  protected abstract signature(): Node;

  protected identifier(): Node {
    if (KEYWORDS.has(this.token)) throw UNEXPECTED;
    return this.word('identifier');
  }

  protected expressions(): Node {
    const first = this.expression();
    if (!this.is(',')) return first;
    const parts = [first];
    while (this.eat(',')) parts.push(this.expression());
    return this.node('sequence_expression', first.start, parts);
  }

  protected expression(): Node {
    const { start } = this;
    if (this.eat('yield')) {
      const isBare = this.startsLine() || (!this.eat('*') && CLOSERS.has(this.token));
      return this.node('yield_expression', start, isBare ? [] : [this.expression()]);
    }
    const head = this.arrowHead();
    if (head) {
      const body = inField('body', this.is('{') ? this.block() : this.expression());
      return this.node('arrow_function', start, [head, body]);
    }
    const left = this.binary(0);
    if (this.eat('?')) {
      const consequence = inField('consequence', this.expression());
      this.expect(':');
      const parts = [inField('condition', left), consequence, inField('alternative', this.expression())];
      return this.node('ternary_expression', start, parts);
    }
    if (!this.is('=') && !AUGMENTED.has(this.token)) return left;
    // Here a pattern has been read as an expression, which differs in its defaults.
    if ((left.type === 'array' || left.type === 'object') && this.source.slice(start, left.end).includes('='))
      throw UNEXPECTED;
    const type = this.is('=') ? 'assignment_expression' : 'augmented_assignment_expression';
    return this.node(type, start, [inField('left', left), this.operator(), inField('right', this.expression())]);
  }

  /** Takes the parameters and the `=>` of an arrow function, if one starts here. */
  private arrowHead(): Node | undefined {
    const isAsync = this.is('async') && this.precedes(ASYNC_ARROW);
    const isLikely = this.isKind('word')
      ? isAsync || this.precedes(ARROW)
      : this.is('<') || (this.is('(') && this.precedes(PARAMETER_START));
    if (!isLikely) return undefined;
    return this.attempt(() => {
      if (isAsync) this.advance();
      const head = this.isKind('word') ? inField('parameter', this.identifier()) : this.signature();
      return this.eat('=>') ? head : undefined;
    });
  }

  /** An expression whose operators all bind more tightly than `above`. */
  private binary(above: number): Node {
    const { start } = this;
    for (let left = this.unary(); ;) {
      if (this.is('>')) this.scan('symbol', GREATER, this.start);
      const rank = PRECEDENCE.get(this.token) ?? 0;
      if (rank <= above) return left;
      if (this.is('as') || this.is('satisfies')) {
        if (!this.typed || this.startsLine()) throw UNEXPECTED;
        this.advance();
        this.skipType();
        left = this.node('as_expression', start, [left]);
      } else {
        const operator = this.operator();
        const right = inField('right', this.binary(rank === POWER ? rank - 1 : rank));
        left = this.node('binary_expression', start, [inField('left', left), operator, right]);
      }
    }
  }

  private unary(): Node {
    const { start, token } = this;
    if (this.eat('await')) return this.node('await_expression', start, [this.unary()]);
    if (UNARY.has(token) || token === '++' || token === '--') {
      const parts = [this.operator(), inField('argument', this.unary())];
      return this.node(UNARY.has(token) ? 'unary_expression' : 'update_expression', start, parts);
    }
    const value = this.postfix(true);
    if ((!this.is('++') && !this.is('--')) || this.startsLine()) return value;
    return this.node('update_expression', start, [inField('argument', value), this.operator()]);
  }

  protected postfix(mayCall: boolean): Node {
    const { start } = this;
    for (let value = this.atom(); ;) {
      const isOptional = this.eat('?.');
      if (this.eat('.') || (isOptional && this.isKind('word'))) {
        const property = inField('property', this.word('property_identifier'));
        value = this.node('member_expression', start, [inField('object', value), property]);
      } else if (this.eat('[')) {
        const index = inField('index', this.expressions());
        this.expect(']');
        value = this.node('subscript_expression', start, [inField('object', value), index]);
      } else if (this.is('`') || (mayCall && (this.is('(') || this.skipsTypeArguments()))) {
        const given = inField('arguments', this.is('`') ? this.template() : this.list('arguments', ')'));
        value = this.node('call_expression', start, [inField('function', value), given]);
      } else if (isOptional) throw UNEXPECTED;
      else if (this.typed && this.is('!') && !this.startsLine()) this.advance();
      else return value;
    }
  }

  private list(type: string, closer: string): Node {
    const { start } = this;
    const items: Node[] = [];
    this.advance();
    while (!this.eat(closer)) {
      if (closer === ']' && this.eat(',')) continue;
      const { start: from } = this;
      items.push(this.eat('...') ? this.node('spread_element', from, [this.expression()]) : this.expression());
      this.separator(closer);
    }
    return this.node(type, start, items);
  }

  private atom(): Node {
    const { start, token } = this;
    if (this.isKind('quote')) return this.leaf('string');
    if (this.isKind('number')) return this.leaf('number');
    switch (token) {
      case '(':
        return this.parenthesized();
      case '[':
        return this.list('array', ']');
      case '{':
        return this.object();
      case '`':
        return this.template();
      case '/':
      case '/=':
        this.scan('quote', REGEX, start);
        return this.leaf('regex');
      case 'function':
        return this.function('function_expression');
      case 'async':
        return this.precedes(FUNCTION_KEYWORD) ? this.function('function_expression') : this.identifier();
      case 'class':
        return this.class('class');
      case 'new':
      case 'import':
        this.advance();
        if (this.eat('.')) return this.node('meta_property', start, [this.word('property_identifier')]);
        return token === 'new' ? this.construction(start) : this.node('import', start);
      default:
        return CONSTANTS.has(token) ? this.leaf(token) : this.identifier();
    }
  }

  private construction(start: number): Node {
    const parts = [inField('constructor', this.postfix(false))];
    if (this.is('(') || this.skipsTypeArguments()) parts.push(inField('arguments', this.list('arguments', ')')));
    return this.node('new_expression', start, parts);
  }

  protected parenthesized(): Node {
    const { start } = this;
    this.expect('(');
    const inner = this.expressions();
    this.expect(')');
    return this.node('parenthesized_expression', start, [inner]);
  }

  protected template(): Node {
    const { start, source } = this;
    const holes: Node[] = [];
    let at = this.endOf(TEMPLATE_TEXT, this.end);
    while (source.startsWith('${', at)) {
      this.end = at + 2;
      this.advance();
      const inner = this.expressions();
      if (!this.is('}')) throw UNEXPECTED;
      this.last = this.end;
      holes.push(this.node('template_substitution', at, [inner]));
      at = this.endOf(TEMPLATE_TEXT, this.end);
    }
    if (source.charAt(at) !== '`') throw UNREADABLE;
    this.end = at + 1;
    this.advance();
    return this.node('template_string', start, holes);
  }
}
