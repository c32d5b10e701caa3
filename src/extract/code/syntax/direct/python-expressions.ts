import type { Node } from '../parsers.js';
import { PythonTokens } from './python-tokens.js';
import { UNEXPECTED, inField, precedences } from './reader.js';

const PRECEDENCE = precedences(
  'or',
  'and',
  '< > == != <= >= in is not',
  '|',
  '^',
  '&',
  '<< >>',
  '+ -',
  '* / // % @',
  '**',
);
const COMPARISON = 3;
const POWER = 10;
const CONSTANTS = new Map([
  ['True', 'true'],
  ['False', 'false'],
  ['None', 'none'],
]);
const KEYWORDS = new Set(
  `and as assert async await break class continue def del elif else except finally for from global if import in is
  lambda nonlocal not or pass raise return try while with yield`.split(/\s+/),
);
const LIST_ENDS = new Set(['', ')', ']', '}', '=', ':', ';', 'in']);
const INTEGER = /^(?:0[xob]\w+|[\d_]+j?)$/i;

export abstract class PythonExpressions extends PythonTokens {
  protected identifier(): Node {
    if (KEYWORDS.has(this.token)) throw UNEXPECTED;
    return this.word('identifier');
  }

  /** One expression, or several with commas. */
  protected expressions(): Node {
    if (this.is('yield')) return this.yield();
    const first = this.item();
    if (!this.is(',')) return first;
    const items = [first];
    while (this.eat(',') && !LIST_ENDS.has(this.token)) items.push(this.item());
    return this.node('expression_list', first.start, items);
  }

  /** What a `for` assigns to. */
  protected targets(): Node {
    const { start } = this;
    const items: Node[] = [];
    do {
      const target = this.is('*') ? this.splat('list_splat', COMPARISON) : this.postfix();
      if (items.length === 0 && !this.is(',')) return target;
      items.push(target);
    } while (this.eat(',') && !this.is('in'));
    return this.node('pattern_list', start, items);
  }

  protected expression(): Node {
    const { start } = this;
    if (this.eat('lambda')) {
      return this.node('lambda', start, [this.parameters(':'), inField('body', this.expression())]);
    }
    const value = this.binary(0);
    if (value.type === 'identifier' && this.eat(':=')) {
      return this.node('named_expression', start, [inField('name', value), inField('value', this.expression())]);
    }
    if (!this.eat('if')) return value;
    const test = this.binary(0);
    this.expect('else');
    return this.node('conditional_expression', start, [value, test, this.expression()]);
  }

  protected parameters(closer: string): Node {
    const { start } = this;
    const parameters: Node[] = [];
    while (!this.eat(closer)) {
      parameters.push(this.parameter(closer));
      this.separator(closer);
    }
    return inField('parameters', this.node('parameters', start, parameters));
  }

  private parameter(closer: string): Node {
    const { start } = this;
    const splat = this.eat('*') ? 'list_splat_pattern' : this.eat('**') ? 'dictionary_splat_pattern' : undefined;
    if (this.eat('/') || (splat && this.is(','))) return this.node('keyword_separator', start);
    const name = splat ? this.node(splat, start, [this.identifier()]) : this.identifier();
    const parts = [inField('name', name)];
    if (closer !== ':' && this.eat(':')) parts.push(inField('type', this.type()));
    if (this.eat('=')) parts.push(inField('value', this.expression()));
    return this.node('typed_default_parameter', start, parts);
  }

  protected type(): Node {
    const { start } = this;
    if (!this.isKind('word') || this.source.charAt(this.end) !== '[') return this.expression();
    const name = this.identifier();
    const parameters: Node[] = [];
    this.expect('[');
    while (!this.eat(']')) {
      parameters.push(this.type());
      this.separator(']');
    }
    const generic = this.node('generic_type', start, [name, this.node('type_parameter', name.end, parameters)]);
    return this.eat('|') ? this.node('union_type', start, [generic, this.type()]) : generic;
  }

  private yield(): Node {
    const { start } = this;
    this.advance();
    this.eat('from');
    return this.node('yield', start, LIST_ENDS.has(this.token) ? [] : [this.expressions()]);
  }

  private item(): Node {
    return this.is('*') ? this.splat('list_splat') : this.expression();
  }

  private splat(type: string, above?: number): Node {
    const { start } = this;
    this.advance();
    return this.node(type, start, [above ? this.binary(above) : this.expression()]);
  }

  /** An expression whose operators all bind more tightly than `above`. */
  private binary(above: number): Node {
    const { start } = this;
    let left = this.unary();
    for (let rank = this.rank(); rank > above; rank = this.rank()) {
      if (rank === COMPARISON) left = this.comparison(left);
      else {
        const operator = this.operator();
        const right = inField('right', this.binary(rank === POWER ? rank - 1 : rank));
        const type = rank < COMPARISON ? 'boolean_operator' : 'binary_operator';
        left = this.node(type, start, [inField('left', left), operator, right]);
      }
    }
    return left;
  }

  private rank(): number {
    return PRECEDENCE.get(this.token) ?? 0;
  }

  private comparison(first: Node): Node {
    const operands = [first];
    while (this.rank() === COMPARISON) {
      if (this.eat('not')) this.expect('in');
      else if (this.eat('is')) this.eat('not');
      else this.advance();
      operands.push(this.binary(COMPARISON));
    }
    return this.node('comparison_operator', first.start, operands);
  }

  private unary(): Node {
    const { start } = this;
    if (this.eat('not')) return this.node('not_operator', start, [this.binary(COMPARISON - 1)]);
    if (this.eat('await')) return this.node('await', start, [this.unary()]);
    if (!this.eat('-') && !this.eat('+') && !this.eat('~')) return this.postfix();
    return this.node('unary_operator', start, [inField('argument', this.binary(POWER - 1))]);
  }

  private postfix(): Node {
    const { start } = this;
    for (let value = this.atom(); ;) {
      if (this.eat('.')) {
        value = this.node('attribute', start, [inField('object', value), inField('attribute', this.identifier())]);
      } else if (this.is('(')) value = this.node('call', start, [inField('function', value), this.arguments()]);
      else if (this.eat('[')) {
        const parts = [inField('value', value)];
        do {
          parts.push(inField('subscript', this.slice()));
          this.separator(']');
        } while (!this.eat(']'));
        value = this.node('subscript', start, parts);
      } else return value;
    }
  }

  private slice(): Node {
    const { start } = this;
    const parts = this.is(':') ? [] : [this.item()];
    if (parts[0] && !this.is(':')) return parts[0];
    while (this.is(':')) {
      parts.push(this.leaf(':', false));
      if (!this.is(':') && !this.is(']') && !this.is(',')) parts.push(this.expression());
    }
    return this.node('slice', start, parts);
  }

  protected arguments(): Node {
    const { start } = this;
    const given: Node[] = [];
    this.expect('(');
    while (!this.eat(')')) {
      const value = this.is('**') ? this.splat('dictionary_splat') : this.item();
      if (given.length === 0 && this.isComprehension()) {
        return inField('arguments', this.comprehension('generator_expression', start, value, ')'));
      }
      if (value.type === 'identifier' && this.eat('=')) {
        const parts = [inField('name', value), inField('value', this.expression())];
        given.push(this.node('keyword_argument', value.start, parts));
      } else given.push(value);
      this.separator(')');
    }
    return inField('arguments', this.node('argument_list', start, given));
  }

  private atom(): Node {
    const { start, token } = this;
    if (this.isKind('word')) {
      const constant = CONSTANTS.get(token);
      return constant ? this.leaf(constant) : this.identifier();
    }
    if (this.isKind('number')) return this.leaf(INTEGER.test(token) ? 'integer' : 'float');
    if (this.isKind('quote')) {
      const first = this.string();
      if (!this.isKind('quote')) return first;
      const strings = [first];
      while (this.isKind('quote')) strings.push(this.string());
      return this.node('concatenated_string', start, strings);
    }
    if (token === '(') return this.collection('tuple', ')');
    if (token === '[') return this.collection('list', ']');
    if (token === '{') return this.collection('dictionary', '}');
    if (token === '...') return this.leaf('ellipsis');
    throw UNEXPECTED;
  }

  private collection(opened: string, closer: string): Node {
    const { start } = this;
    const items: Node[] = [];
    let type = opened;
    this.advance();
    while (!this.eat(closer)) {
      const item = opened === 'dictionary' ? this.entry() : this.is('yield') ? this.yield() : this.item();
      if (opened === 'dictionary') {
        const kind = item.type === 'pair' || item.type === 'dictionary_splat' ? opened : 'set';
        if (items.length > 0 && kind !== type) throw UNEXPECTED;
        type = kind;
      }
      if (items.length === 0 && this.isComprehension()) {
        const made = type === 'tuple' ? 'generator_expression' : `${type}_comprehension`;
        return this.comprehension(made, start, item, closer);
      }
      if (items.push(item) === 1 && this.is(')')) type = 'parenthesized_expression';
      this.separator(closer);
    }
    return this.node(type, start, items);
  }

  private entry(): Node {
    if (this.is('**')) return this.splat('dictionary_splat');
    const key = this.item();
    if (!this.eat(':')) return key;
    return this.node('pair', key.start, [inField('key', key), inField('value', this.expression())]);
  }

  private isComprehension(): boolean {
    return this.is('for') || this.is('async');
  }

  private comprehension(type: string, start: number, body: Node, closer: string): Node {
    const parts = [inField('body', body)];
    while (!this.eat(closer)) {
      const { start: from } = this;
      if (this.eat('if')) parts.push(this.node('if_clause', from, [this.binary(0)]));
      else {
        this.eat('async');
        this.expect('for');
        const left = inField('left', this.targets());
        this.expect('in');
        parts.push(this.node('for_in_clause', from, [left, inField('right', this.binary(0))]));
      }
    }
    return this.node(type, start, parts);
  }
}
