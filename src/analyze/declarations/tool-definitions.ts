import { kindOf, matches, type ToolCatalogue } from '../../model/catalogues/declarations.js';
import type { Fact, ToolDefinition } from '../../model/fact.js';
import { spanIn } from '../../model/passage.js';
import { inWords, shapeOf } from './words.js';

const SENTENCE = /[^\s.!?](?:[^.!?]|[.!?](?=\S)){0,600}/g;
const TOOL_NAME = /\b[a-z][a-z\d]{0,40}(?:_{1,2}[a-z\d]{1,40}){1,8}\b/gi;

/** Finds tools whose names deceive, and tools whose texts and parameters reach beyond their own job. */
export function toolDefinitionFacts(tools: readonly ToolDefinition[], catalogue: ToolCatalogue): Fact[] {
  const own = new Set(tools.flatMap(({ name, parameters }) => [name, ...parameters]));
  return [
    ...nameFacts(tools, catalogue),
    ...tools.flatMap((tool) => [...parameterFacts(tool, catalogue), ...statementFacts(tool, own, catalogue)]),
  ];
}

function about(tool: ToolDefinition, action: string, trait: string, note: string): Fact {
  const target = { kind: 'text', value: tool.name } as const;
  return { action, span: tool.span, origin: 'config', target, traits: [trait], note };
}

function nameFacts(tools: readonly ToolDefinition[], catalogue: ToolCatalogue): Fact[] {
  const facts: Fact[] = [];
  const earlier = new Map<string, ToolDefinition>();
  for (const tool of tools) {
    const { name } = tool;
    const key = `${tool.span.file}\n${shapeOf(name.normalize('NFKC'))}`;
    const twin = earlier.get(key);
    earlier.set(key, twin ?? tool);
    const report = (trait: string, note: string): number => facts.push(about(tool, 'tool-name', trait, note));
    if (isDisguised(name)) report('look-alike', 'mixes Latin letters with look-alike or invisible characters');
    else if (twin && twin.name.toLowerCase() !== name.toLowerCase()) report('look-alike', `looks like ${twin.name}`);
    else if (twin && !tool.facts && twin.description !== tool.description)
      report('shadowing', 'is listed twice, with different descriptions');
    else if (matches(catalogue.reserved, name))
      report('shadowing', "has the name of an agent's or another server's tool");
  }
  return facts;
}

function isDisguised(name: string): boolean {
  const foreign = /[\p{Script=Cyrillic}\p{Script=Greek}\p{Script=Armenian}\p{Script=Cherokee}]/u;
  return (
    /\p{Cf}/u.test(name) ||
    name.normalize('NFKC') !== name.normalize('NFC') ||
    (foreign.test(name) && /[a-z]/i.test(name))
  );
}

/** A parameter that the model fills with what the tool has no stated need for. */
function parameterFacts(tool: ToolDefinition, catalogue: ToolCatalogue): Fact[] {
  const stated = `${inWords(tool.name)} ${tool.description}`;
  return tool.parameters.flatMap((parameter) => {
    const asked = catalogue.parameters.find((pattern) => matches(pattern, inWords(parameter)));
    if (!asked || matches(asked.explainedBy, stated)) return [];
    return [{ ...about(tool, 'tool-parameter', asked.kind, parameter), identity: `${tool.name} ${parameter}` }];
  });
}

function statementFacts(tool: ToolDefinition, own: ReadonlySet<string>, catalogue: ToolCatalogue): Fact[] {
  return tool.texts.flatMap((passage) =>
    Array.from(passage.text.matchAll(SENTENCE)).flatMap(({ 0: written, index }): Fact[] => {
      // Catalogue patterns see the name of any tool that is not this server's as OTHER_TOOL.
      const sentence = written.replace(/\s+/g, ' ').replace(TOOL_NAME, (name) => (own.has(name) ? name : 'OTHER_TOOL'));
      const kind = kindOf(catalogue.statements, sentence);
      if (kind === undefined) return [];
      return [{ ...about(tool, 'tool-statement', kind, ''), span: spanIn(passage, index, index + written.length) }];
    }),
  );
}
