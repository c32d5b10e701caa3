import type { DeclarationCatalogue } from '../../model/catalogues/declarations.js';
import type { Fact } from '../../model/fact.js';
import type { Profile } from '../../model/profile.js';
import { automaticFacts } from './automatic.js';
import { dependencyFacts } from './dependencies.js';
import { toolBehaviourFacts } from './tool-behaviour.js';
import { toolDefinitionFacts } from './tool-definitions.js';

export { dependenciesOf } from './dependencies.js';

/** The facts that come from comparing a unit's declarations with each other and with what it does. */
export function deriveDeclarationFacts(profile: Profile, catalogue: DeclarationCatalogue): Fact[] {
  // A tool that is defined in a document is an illustration: no server offers it.
  const tools = profile.tools.filter(({ span }) => !/\.mdx?$/i.test(span.file));
  return [
    ...automaticFacts(profile, catalogue),
    ...toolDefinitionFacts(tools, catalogue.tools),
    ...toolBehaviourFacts({ ...profile, tools }, catalogue.tools),
    ...dependencyFacts(profile, catalogue.packages),
  ];
}
