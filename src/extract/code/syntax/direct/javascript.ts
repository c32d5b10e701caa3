import type { Node } from '../parsers.js';
import { JavaScriptDefinitions } from './javascript-definitions.js';
import { FUNCTION_KEYWORD } from './javascript-expressions.js';
import { UNEXPECTED, inField, leafAt } from './reader.js';

const SHEBANG = /#!.*/y;
const NAME = /[ \t]+(?!(?:in|instanceof|as|satisfies|from)\b)[a-zA-Z_$]/y;
const NAME_OR_LIST = /[ \t]*[{*]|[ \t]+(?!(?:as|from)\b)[a-zA-Z_$]/y;
const IMPORT_EXPRESSION = /\s*[(.]/y;

/** The tree of well-formed JavaScript or TypeScript. Undefined for anything else, and for JSX, decorators and the like. */
export function readJavaScript(source: string, typed: boolean): Node | undefined {
  return new JavaScriptReader(source, typed).read();
}

class JavaScriptReader extends JavaScriptDefinitions {
  protected program(): Node {
    this.end = Math.max(0, this.endOf(SHEBANG, 0));
    const statements = this.end > 0 ? [leafAt('hash_bang_line', 0, this.end)] : [];
    this.advance();
    while (!this.isKind('end')) this.addStatement(statements);
    return this.node('program', 0, statements);
  }

  protected block(): Node {
    const { start } = this;
    const statements: Node[] = [];
    this.expect('{');
    while (!this.eat('}')) this.addStatement(statements);
    return this.node('statement_block', start, statements);
  }

  private addStatement(statements: Node[]): void {
    if (!this.skipsTypeDeclaration()) statements.push(this.statement());
  }

  private skipsTypeDeclaration(): boolean {
    const isAlias = this.is('type');
    if (!this.typed || !(isAlias || this.is('interface')) || !this.precedes(NAME)) return false;
    this.advance();
    this.identifier();
    this.skipTypeList();
    if (isAlias) {
      this.expect('=');
      this.skipType();
      this.endStatement();
    } else {
      while (this.eat('extends') || this.eat(',')) this.skipType();
      this.skipBrackets();
    }
    return true;
  }

  private statement(): Node {
    const { start, token } = this;
    switch (token) {
      case '{':
        return this.block();
      case ';':
        return this.leaf('empty_statement');
      case 'const':
      case 'let':
      case 'var':
        this.advance();
        return this.ended('lexical_declaration', start, this.declarators(this.pattern()));
      case 'function':
        return this.function('function_declaration');
      case 'class':
        return this.class('class_declaration');
      case 'if':
        return this.if();
      case 'for':
        return this.for();
      case 'while':
        this.advance();
        return this.node('while_statement', start, [this.parenthesized(), this.statement()]);
      case 'do': {
        this.advance();
        const body = this.statement();
        this.expect('while');
        return this.ended('do_statement', start, [body, this.parenthesized()]);
      }
      case 'try':
        return this.try();
      case 'switch':
        return this.switch();
      case 'return':
      case 'throw':
      case 'break':
      case 'continue': {
        this.advance();
        const isBare = this.is(';') || this.is('}') || this.isKind('end') || this.startsLine();
        return this.ended(`${token}_statement`, start, isBare ? [] : [this.expressions()]);
      }
      case 'export':
        return this.export();
      default:
        if (token === 'import' && !this.precedes(IMPORT_EXPRESSION)) return this.import();
        if (token === 'async' && this.precedes(FUNCTION_KEYWORD)) return this.function('function_declaration');
        return this.ended('expression_statement', start, [this.expressions()]);
    }
  }

  private ended(type: string, start: number, children: Node[]): Node {
    this.endStatement();
    return this.node(type, start, children);
  }

  private declarators(first: Node): Node[] {
    const declarators: Node[] = [];
    for (let target = first; ; target = this.pattern()) {
      const parts = [inField('name', target)];
      if (this.typed && !this.startsLine()) this.eat('!');
      this.skipAnnotation();
      if (this.eat('=')) parts.push(inField('value', this.expression()));
      declarators.push(this.node('variable_declarator', target.start, parts));
      if (!this.eat(',')) return declarators;
    }
  }

  private if(): Node {
    const { start } = this;
    this.advance();
    const parts = [this.parenthesized(), this.statement()];
    if (this.eat('else')) parts.push(this.statement());
    return this.node('if_statement', start, parts);
  }

  private for(): Node {
    const { start } = this;
    this.advance();
    this.eat('await');
    this.expect('(');
    const target = this.eat('const') || this.eat('let') || this.eat('var') ? this.pattern() : undefined;
    if (target && (this.eat('of') || this.eat('in'))) {
      const right = inField('right', this.expressions());
      this.expect(')');
      return this.node('for_in_statement', start, [inField('left', target), right, inField('body', this.statement())]);
    }
    const parts = target ? [this.node('lexical_declaration', target.start, this.declarators(target))] : [];
    if (target) this.expect(';');
    while (parts.length < 2) {
      parts.push(this.is(';') ? this.node('empty_statement', this.start) : this.expressions());
      this.expect(';');
    }
    if (!this.is(')')) parts.push(this.expressions());
    this.expect(')');
    parts.push(this.statement());
    return this.node('for_statement', start, parts);
  }

  private try(): Node {
    const { start } = this;
    this.advance();
    const parts = [this.block()];
    if (this.eat('catch')) {
      const { last } = this;
      const clause = this.eat('(') ? [this.pattern()] : [];
      this.skipAnnotation();
      if (clause.length > 0) this.expect(')');
      clause.push(this.block());
      parts.push(this.node('catch_clause', last, clause));
    }
    if (this.eat('finally')) parts.push(this.block());
    return this.node('try_statement', start, parts);
  }

  private switch(): Node {
    const { start } = this;
    this.advance();
    const subject = this.parenthesized();
    const cases: Node[] = [];
    this.expect('{');
    while (!this.eat('}')) {
      const { start: from } = this;
      const parts = this.eat('case') ? [this.expressions()] : [];
      if (parts.length === 0) this.expect('default');
      this.expect(':');
      while (!this.is('case') && !this.is('default') && !this.is('}')) this.addStatement(parts);
      cases.push(this.node('switch_case', from, parts));
    }
    return this.node('switch_statement', start, [subject, this.node('switch_body', subject.end, cases)]);
  }

  private import(): Node {
    const { start } = this;
    const clause: Node[] = [];
    this.advance();
    if (this.isKind('quote')) return this.ended('import_statement', start, [this.moduleName()]);
    this.skipTypeKeyword();
    do {
      const { start: from } = this;
      if (this.is('{')) clause.push(this.specifiers('named_imports'));
      else if (this.eat('*')) {
        this.expect('as');
        clause.push(this.node('namespace_import', from, [this.identifier()]));
      } else clause.push(this.identifier());
    } while (this.eat(','));
    const imported = this.node('import_clause', start, clause);
    this.expect('from');
    return this.ended('import_statement', start, [imported, this.moduleName()]);
  }

  private export(): Node {
    const { start } = this;
    this.advance();
    if (this.skipsTypeDeclaration()) return this.node('export_statement', start);
    this.skipTypeKeyword();
    if (this.is('{') || this.is('*')) {
      const parts = this.eat('*') ? [] : [this.specifiers('export_clause')];
      if (this.eat('from')) parts.push(this.moduleName());
      return this.ended('export_statement', start, parts);
    }
    if (!this.is('default')) return this.node('export_statement', start, [inField('declaration', this.statement())]);
    const keyword = this.leaf('default', false);
    if (!this.is('class') && !this.is('function') && !(this.is('async') && this.precedes(FUNCTION_KEYWORD))) {
      return this.ended('export_statement', start, [keyword, inField('value', this.expression())]);
    }
    const declaration = this.statement();
    if (declaration.children[0]?.field !== 'name') throw UNEXPECTED;
    return this.node('export_statement', start, [keyword, inField('declaration', declaration)]);
  }

  private skipTypeKeyword(): void {
    if (this.typed && this.is('type') && this.precedes(NAME_OR_LIST)) this.advance();
  }

  private specifiers(type: string): Node {
    const { start } = this;
    const specifiers: Node[] = [];
    this.advance();
    while (!this.eat('}')) {
      const { start: from } = this;
      this.skipTypeKeyword();
      const parts = [inField('name', this.word('identifier'))];
      if (this.eat('as')) parts.push(inField('alias', this.word('identifier')));
      specifiers.push(this.node('specifier', from, parts));
      this.separator('}');
    }
    return this.node(type, start, specifiers);
  }

  private moduleName(): Node {
    if (!this.isKind('quote')) throw UNEXPECTED;
    return inField('source', this.leaf('string'));
  }
}
