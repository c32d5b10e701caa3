import type { Node } from '../parsers.js';
import { PythonExpressions } from './python-expressions.js';
import { UNEXPECTED, inField } from './reader.js';

const AUGMENTED = new Set('+= -= *= /= //= %= **= @= &= |= ^= <<= >>='.split(' '));
const TRAILING_COMMENT = /[ \t]*#[^\n]*/y;
const COMMENT_LINE = /(?:[ \t\r]*\n)+([ \t]*)#[^\n]*/y;

/** The tree of well-formed Python. Undefined for anything else, and for `match` and `type` statements. */
export function readPython(source: string): Node | undefined {
  return new PythonReader(source).read();
}

class PythonReader extends PythonExpressions {
  protected program(): Node {
    this.nextLine();
    const statements = this.indent < 0 ? [] : this.statements();
    if (this.indent >= 0) throw UNEXPECTED;
    return this.node('module', 0, statements);
  }

  /** The statements that are indented as the current line is. */
  private statements(): Node[] {
    const { indent } = this;
    const statements: Node[] = [];
    while (this.indent === indent) {
      const compound = this.compound(this.start);
      if (compound) statements.push(compound);
      else this.line(statements);
    }
    if (this.indent > indent) throw UNEXPECTED;
    return statements;
  }

  private line(statements: Node[]): Node[] {
    do statements.push(this.simple());
    while (this.eat(';') && !this.isKind('newline'));
    if (!this.isKind('newline')) throw UNEXPECTED;
    this.nextLine();
    return statements;
  }

  private block(): Node {
    const { indent: outer } = this;
    this.expect(':');
    const isIndented = this.isKind('newline');
    if (isIndented) this.nextLine();
    if (isIndented && this.indent <= outer) throw UNEXPECTED;
    const { start, indent } = this;
    const statements = isIndented ? this.statements() : this.line([]);
    this.last = Math.max(this.last, this.endOf(TRAILING_COMMENT, this.last));
    if (isIndented) this.takeComments(indent);
    return inField('body', this.node('block', start, statements));
  }

  /** The comments after a block belong to it for as long as they are indented as deeply. */
  private takeComments(indent: number): void {
    for (;;) {
      COMMENT_LINE.lastIndex = this.last;
      if ((COMMENT_LINE.exec(this.source)?.[1]?.length ?? -1) < indent) return;
      this.last = COMMENT_LINE.lastIndex;
    }
  }

  private compound(start: number): Node | undefined {
    const { indent } = this;
    if (this.is('@')) return this.decorated();
    const isAsync = this.eat('async');
    if (this.eat('def')) return this.function(start);
    if (this.eat('with')) return this.node('with_statement', start, [this.withClause(), this.block()]);
    if (this.eat('for')) {
      const left = inField('left', this.targets());
      this.expect('in');
      const parts = [left, inField('right', this.expressions()), this.block()];
      return this.node('for_statement', start, this.clauses(parts, indent));
    }
    if (isAsync) throw UNEXPECTED;
    if (this.eat('try')) return this.node('try_statement', start, this.clauses([this.block()], indent));
    if (this.eat('class')) {
      const parts = [inField('name', this.identifier())];
      if (this.is('(')) parts.push(inField('superclasses', this.arguments()));
      parts.push(this.block());
      return this.node('class_definition', start, parts);
    }
    const type = this.eat('if') ? 'if_statement' : this.eat('while') ? 'while_statement' : undefined;
    return type && this.node(type, start, this.clauses([this.expression(), this.block()], indent));
  }

  /** Adds the `elif`, `except`, `else` and `finally` clauses that continue a statement. */
  private clauses(parts: Node[], indent: number): Node[] {
    const isLoop = parts[0]?.field === 'left';
    while (this.indent === indent) {
      const { start } = this;
      const head: Node[] = [];
      if (isLoop && (parts.length > 3 || !this.is('else'))) break;
      if (this.eat('elif')) head.push(this.expression());
      else if (this.eat('except')) {
        this.eat('*');
        if (!this.is(':')) head.push(this.aliased());
      } else if (!this.eat('else') && !this.eat('finally')) break;
      head.push(this.block());
      parts.push(inField('alternative', this.node('clause', start, head)));
    }
    return parts;
  }

  private aliased(): Node {
    const value = this.expression();
    return this.eat('as') ? this.node('as_pattern', value.start, [value, inField('alias', this.expression())]) : value;
  }

  private withClause(): Node {
    const { start } = this;
    const items: Node[] = [];
    do items.push(this.aliased());
    while (this.eat(','));
    return this.node('with_clause', start, items);
  }

  private decorated(): Node {
    const { start, indent } = this;
    const parts: Node[] = [];
    while (this.is('@')) {
      const { start: from } = this;
      this.advance();
      const applied = this.expression();
      if (!this.isKind('newline')) throw UNEXPECTED;
      this.last = Math.max(this.last, this.endOf(TRAILING_COMMENT, this.last));
      parts.push(this.node('decorator', from, [applied]));
      this.nextLine();
      if (this.indent !== indent) throw UNEXPECTED;
    }
    const definition = this.compound(this.start);
    if (!definition?.type.endsWith('_definition')) throw UNEXPECTED;
    parts.push(inField('definition', definition));
    return this.node('decorated_definition', start, parts);
  }

  private function(start: number): Node {
    const name = inField('name', this.identifier());
    this.expect('(');
    const parameters = this.parameters(')');
    if (this.eat('->')) this.type();
    return this.node('function_definition', start, [name, parameters, this.block()]);
  }

  private simple(): Node {
    const { start, token } = this;
    switch (token) {
      case 'import':
      case 'from':
        return this.imports();
      case 'return':
      case 'del':
        this.advance();
        return this.node(`${token}_statement`, start, this.isOver() ? [] : [this.expressions()]);
      case 'pass':
      case 'break':
      case 'continue':
      case 'raise':
      case 'assert':
      case 'global':
      case 'nonlocal': {
        const parts: Node[] = [];
        this.advance();
        while (!this.isOver() && (parts.length === 0 || this.eat(',') || this.eat('from')))
          parts.push(this.expression());
        return this.node(`${token}_statement`, start, parts);
      }
      default: {
        const value = this.assignment();
        return this.node('expression_statement', start, value.type === 'expression_list' ? value.children : [value]);
      }
    }
  }

  private isOver(): boolean {
    return this.isKind('newline') || this.is(';');
  }

  private assignment(): Node {
    const left = this.expressions();
    if (AUGMENTED.has(this.token)) {
      const parts = [inField('left', left), this.operator(), inField('right', this.expressions())];
      return this.node('augmented_assignment', left.start, parts);
    }
    if (!this.is('=') && !this.is(':')) return left;
    const parts = [inField('left', left)];
    if (this.eat(':')) this.type();
    if (this.eat('=')) parts.push(inField('right', this.assignment()));
    return this.node('assignment', left.start, parts);
  }

  private imports(): Node {
    const { start } = this;
    const parts: Node[] = [];
    if (this.eat('from')) {
      const { start: from } = this;
      while (this.is('.') || this.is('...')) this.advance();
      if (!this.is('import')) this.dottedName();
      parts.push(inField('module_name', this.node('dotted_name', from)));
    }
    const isFuture = this.source.startsWith('from __future__ ', start);
    this.expect('import');
    if (this.is('*')) parts.push(this.leaf('wildcard_import'));
    else {
      const isBracketed = this.eat('(');
      do {
        const name = inField('name', this.dottedName());
        const alias = this.eat('as') && inField('alias', this.identifier());
        parts.push(alias ? inField('name', this.node('aliased_import', name.start, [name, alias])) : name);
      } while (this.eat(',') && !this.is(')'));
      if (isBracketed) this.expect(')');
    }
    return isFuture
      ? this.node('future_import_statement', start, parts.slice(1))
      : this.node('import_statement', start, parts);
  }

  private dottedName(): Node {
    const { start } = this;
    const names = [this.identifier()];
    while (this.eat('.')) names.push(this.identifier());
    return this.node('dotted_name', start, names);
  }
}
