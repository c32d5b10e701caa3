import type { Node } from '../parsers.js';
import { JavaScriptExpressions } from './javascript-expressions.js';
import { UNEXPECTED, inField } from './reader.js';

const MODIFIERS = new Set('static async get set public private protected readonly override'.split(' '));
const PARAMETER_MODIFIERS = new Set(['public', 'private', 'protected', 'readonly']);
const KEY_START = /[ \t]+[\w$#*['"]|\*/y;

/** Functions, classes, objects and patterns. */
export abstract class JavaScriptDefinitions extends JavaScriptExpressions {
  protected endStatement(): void {
    if (!this.eat(';') && !this.is('}') && !this.isKind('end') && !this.startsLine()) throw UNEXPECTED;
  }

  protected function(type: string): Node {
    const { start } = this;
    this.eat('async');
    this.expect('function');
    this.eat('*');
    const parts = this.isKind('word') ? [inField('name', this.identifier())] : [];
    parts.push(this.signature(), inField('body', this.block()));
    return this.node(type, start, parts);
  }

  /** Gives the parameters, and skips the types around them. */
  protected signature(): Node {
    const { start } = this;
    const parameters: Node[] = [];
    this.skipTypeList();
    this.expect('(');
    while (!this.eat(')')) {
      parameters.push(this.parameter());
      this.separator(')');
    }
    this.skipAnnotation();
    return inField('parameters', this.node('formal_parameters', start, parameters));
  }

  private parameter(): Node {
    const { start } = this;
    const parts: Node[] = [];
    while (PARAMETER_MODIFIERS.has(this.token) && this.precedes(KEY_START))
      parts.push(this.leaf('accessibility_modifier'));
    parts.push(inField('pattern', this.pattern()));
    if (this.typed) this.eat('?');
    this.skipAnnotation();
    if (this.eat('=')) parts.push(inField('value', this.expression()));
    return this.node('required_parameter', start, parts);
  }

  protected pattern(): Node {
    const { start } = this;
    if (this.eat('...')) return this.node('rest_pattern', start, [this.pattern()]);
    const closer = this.eat('[') ? ']' : this.eat('{') ? '}' : undefined;
    if (!closer) return this.identifier();
    const parts: Node[] = [];
    while (!this.eat(closer)) {
      if (this.eat(',')) continue;
      parts.push(closer === ']' || this.is('...') ? this.withDefault(this.pattern()) : this.propertyPattern());
      this.separator(closer);
    }
    return this.node(closer === ']' ? 'array_pattern' : 'object_pattern', start, parts);
  }

  private propertyPattern(): Node {
    const key = this.key();
    if (!this.eat(':')) return this.withDefault(this.shorthand(key));
    return this.node('pair_pattern', key.start, [
      inField('key', key),
      inField('value', this.withDefault(this.pattern())),
    ]);
  }

  private withDefault(target: Node): Node {
    if (!this.eat('=')) return target;
    return this.node('assignment_pattern', target.start, [
      inField('left', target),
      inField('right', this.expression()),
    ]);
  }

  private shorthand(key: Node): Node {
    if (key.type !== 'property_identifier') throw UNEXPECTED;
    return this.node('shorthand_property_identifier', key.start);
  }

  private key(): Node {
    const { start } = this;
    if (this.isKind('quote')) return this.leaf('string');
    if (this.isKind('number')) return this.leaf('number');
    if (!this.eat('[')) return this.word('property_identifier');
    const computed = this.expression();
    this.expect(']');
    return this.node('computed_property_name', start, [computed]);
  }

  private modifiedKey(): Node {
    while (MODIFIERS.has(this.token) && this.precedes(KEY_START)) this.advance();
    this.eat('*');
    return this.key();
  }

  private method(start: number, key: Node): Node | undefined {
    if (!this.is('(') && !this.is('<')) return undefined;
    return this.node('method_definition', start, [
      inField('name', key),
      this.signature(),
      inField('body', this.block()),
    ]);
  }

  protected object(): Node {
    const { start } = this;
    const entries: Node[] = [];
    this.advance();
    while (!this.eat('}')) {
      entries.push(this.entry());
      this.separator('}');
    }
    return this.node('object', start, entries);
  }

  private entry(): Node {
    const { start } = this;
    if (this.eat('...')) return this.node('spread_element', start, [this.expression()]);
    const key = this.modifiedKey();
    if (this.eat(':')) return this.node('pair', start, [inField('key', key), inField('value', this.expression())]);
    return this.method(start, key) ?? this.shorthand(key);
  }

  protected class(type: string): Node {
    const { start } = this;
    this.advance();
    const parts = this.isKind('word') && !this.is('extends') ? [inField('name', this.identifier())] : [];
    this.skipTypeList();
    if (this.eat('extends')) parts.push(this.node('class_heritage', this.start, [this.postfix(true)]));
    this.skipTypeList();
    if (this.typed && this.eat('implements')) {
      do this.skipType();
      while (this.eat(','));
    }
    const { start: opening } = this;
    const members: Node[] = [];
    this.expect('{');
    while (!this.eat('}')) if (!this.eat(';')) members.push(this.member());
    parts.push(inField('body', this.node('class_body', opening, members)));
    return this.node(type, start, parts);
  }

  private member(): Node {
    const { start } = this;
    const key = this.modifiedKey();
    if (this.typed && !this.eat('?')) this.eat('!');
    const method = this.method(start, key);
    if (method) return method;
    const parts = [inField('name', key)];
    this.skipAnnotation();
    if (this.eat('=')) parts.push(inField('value', this.expression()));
    const definition = this.node('field_definition', start, parts);
    this.endStatement();
    return definition;
  }
}
