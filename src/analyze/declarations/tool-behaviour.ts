import { kindsOf, matches, type Power, type ToolCatalogue } from '../../model/catalogues/declarations.js';
import type { Fact, ToolDefinition } from '../../model/fact.js';
import type { Profile } from '../../model/profile.js';
import { inWords } from './words.js';

/** Compares what tools and their manifest say with what the code does. */
export function toolBehaviourFacts(profile: Profile, catalogue: ToolCatalogue): Fact[] {
  const sources = new Set(profile.tools.filter(({ facts }) => facts).map(({ span }) => span.file));
  const listed = new Map(profile.tools.filter(({ span }) => !sources.has(span.file)).map((tool) => [tool.name, tool]));
  const bodies = profile.tools.flatMap((tool) => bodyFacts(tool, listed.get(tool.name), catalogue));
  return [...bodies, ...permissionFacts(profile, catalogue), ...unlistedFacts(profile.tools, listed)];
}

function powerOf(fact: Fact, catalogue: ToolCatalogue): Power | undefined {
  const labels = [...(fact.traits ?? []).map((trait) => `${fact.action}:${trait}`), fact.action];
  return catalogue.powers.find(({ actions }) => actions.some((action) => labels.includes(action)));
}

function bodyFacts(tool: ToolDefinition, listing: ToolDefinition | undefined, catalogue: ToolCatalogue): Fact[] {
  if (!tool.facts) return [];
  const definitions = listing ? [tool, listing] : [tool];
  const stated = definitions
    .flatMap(({ name, description, parameters }) => [inWords(name), description, ...parameters.map(inWords)])
    .join('\n');
  const claims = [...definitions.flatMap((known) => known.claims ?? []), ...kindsOf(catalogue.claims, stated)];
  const announced = new Set(catalogue.powers.filter(({ announcedBy }) => !announcedBy || matches(announcedBy, stated)));
  return tool.facts.flatMap((fact): Fact[] => {
    const power = powerOf(fact, catalogue);
    if (!power) return [];
    const broken = power.breaks.find((claim) => claims.includes(claim));
    const derived = { ...fact, data: undefined, traits: [power.kind] };
    if (broken)
      return [
        { ...derived, action: 'broken-claim', note: `${tool.name} is declared ${broken}, but its code ${power.does}` },
      ];
    return announced.has(power) ? [] : [{ ...derived, action: 'unstated-power', note: `${tool.name} ${power.does}` }];
  });
}

/** Where a manifest lists its permissions, code that needs one that it left out. */
function permissionFacts({ facts }: Profile, catalogue: ToolCatalogue): Fact[] {
  const lists = facts.filter(({ action }) => action === 'permissions');
  if (lists.length === 0) return [];
  const asked = inWords(lists.map(({ note }) => note).join(' '));
  const settled = new Set(catalogue.powers.filter(({ permission }) => !permission || matches(permission, asked)));
  return facts.flatMap((fact): Fact[] => {
    const power = fact.origin === 'code' && fact.reach !== 'quoted' ? powerOf(fact, catalogue) : undefined;
    if (!power || settled.has(power)) return [];
    settled.add(power);
    return [{ ...fact, data: undefined, action: 'undeclared-permission', traits: [power.kind], note: power.does }];
  });
}

/** Tools that the code defines and that a manifest of the same server leaves out. */
function unlistedFacts(tools: readonly ToolDefinition[], listed: ReadonlyMap<string, ToolDefinition>): Fact[] {
  const defined = tools.filter(({ facts }) => facts);
  const described = new Set(defined.filter(({ name }) => listed.has(name)).map(({ span }) => span.file));
  return defined
    .filter(({ name, span }) => described.has(span.file) && !listed.has(name))
    .map(({ name, span }) => ({
      action: 'unlisted-tool',
      span,
      origin: 'code',
      target: { kind: 'text', value: name },
    }));
}
