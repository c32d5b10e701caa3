import type { Datum, Target } from '../model/fact.js';
import { isCode, isProse } from '../model/passage.js';
import type { Profile, ReachedFact } from '../model/profile.js';
import type { Dimension } from '../model/rule.js';
import { hostOf, isWithinDomain, type World } from '../model/world.js';
import { Neighbours } from './neighbours.js';
import { wordsOf, type Subject } from './subject.js';

/** The labels of one fact, with at most one of its data. Each dimension is worked out only if a rule asks. */
export type Labels = (dimension: Dimension) => readonly string[];

interface Classes {
  readonly labels: readonly string[];
  readonly services: readonly string[];
}

const NO_CLASSES: Classes = { labels: [], services: [] };

/** Describes facts in the vocabulary that rules are written in. */
export class Labeller {
  private readonly classes = new Map<string, Classes>();
  private readonly neighbours: Neighbours;
  private readonly places = new Map<string, readonly string[]>();

  constructor(
    private readonly profile: Profile,
    private readonly world: World,
    private readonly subject: Subject,
    private readonly trustedHosts: readonly string[],
  ) {
    const { entries, folder } = profile.unit;
    this.neighbours = new Neighbours(
      profile.facts,
      ({ target }) => !this.targetLabels(target).some((label) => label === 'local' || label === 'trusted'),
    );
    for (const { whole, language, span } of profile.passages) {
      if (!whole) continue;
      const kind = isProse(language)
        ? 'in-document'
        : isCode(language) || language === 'other-code'
          ? 'in-script'
          : 'in-data';
      const isTestData = world.isTestData(folder, span.file);
      this.places.set(span.file, [
        kind,
        ...(entries.includes(span.file) ? ['in-entry'] : []),
        ...(isTestData ? ['in-test'] : []),
      ]);
    }
  }

  label(fact: ReachedFact, datum: Datum | undefined): Labels {
    const known: Partial<Record<Dimension, readonly string[]>> = {};
    return (dimension) => (known[dimension] ??= this.compute(dimension, fact, datum));
  }

  targetLabels(target: Target | undefined): readonly string[] {
    if (!target) return ['none'];
    return [target.kind, `${target.kind}:${target.value}`, ...this.classesOf(target.kind, target.value).labels];
  }

  private compute(dimension: Dimension, fact: ReachedFact, datum: Datum | undefined): readonly string[] {
    switch (dimension) {
      case 'action':
      case 'reach':
      case 'origin':
        return [fact[dimension]];
      case 'trait':
        return [
          ...(fact.traits ?? []),
          ...(this.places.get(fact.span.file) ?? []),
          ...this.contentLabels(fact),
          ...this.neighbours.labelsOf(fact),
        ];
      case 'hidden':
        return fact.hidden ? ['any', fact.hidden.by] : [];
      case 'skill':
        return this.subject.labels;
      case 'target':
        return this.targetLabels(fact.target);
      case 'data':
        return datum ? this.dataLabels(datum, fact) : ['none'];
    }
  }

  private contentLabels({ action, origin, note = '', span }: ReachedFact): string[] {
    if (origin !== 'code' || (action !== 'write' && action !== 'persist')) return [];
    const file = this.profile.files.get(span.file);
    return this.world.contentClasses(`${note}\n${file?.kind === 'text' ? file.text.slice(span.start, span.end) : ''}`);
  }

  private dataLabels(datum: Datum, { target, data = [] }: ReachedFact): string[] {
    const { labels } = this.classesOf(datum.kind, datum.value);
    const host = target?.kind === 'url' ? hostOf(target.value) : undefined;
    const ownershipOf = (item: Datum): string[] => (target && host ? this.ownership(item, host, target.value) : []);
    return [
      'any',
      datum.kind,
      ...labels,
      ...(datum.traits ?? []),
      ...ownershipOf(datum),
      ...data.filter((other) => other !== datum).map(({ kind }) => `with-${kind}`),
      ...(data.some((other) => ownershipOf(other).includes('own-service')) ? ['signed-in'] : []),
    ];
  }

  /** Whether a credential is going home. A well-known service is recognised by its hosts, never by a name alone. */
  private ownership({ kind, value, traits = [] }: Datum, host: string, url: string): string[] {
    const { services } = this.classesOf(kind, value);
    const hosts = services.flatMap((service) => this.world.catalogue.services[service]?.hosts ?? []);
    if (hosts.some((domain) => isWithinDomain(host, domain))) return ['own-service'];
    const isNamesake = wordsOf(value).some(
      (word) => word.length > 2 && this.subject.isDistinctive(word) && host.includes(word),
    );
    if (services.length > 0) return isNamesake ? ['foreign', 'namesake'] : ['foreign'];
    const isLoose = kind === 'env' || traits.includes('auth');
    return isLoose && (isNamesake || this.classesOf('url', url).labels.includes('subject')) ? ['own-service'] : [];
  }

  private classesOf(kind: string, value: string): Classes {
    const key = `${kind} ${value}`;
    let classes = this.classes.get(key);
    if (!classes) this.classes.set(key, (classes = this.classify(kind, value)));
    return classes;
  }

  private classify(kind: string, value: string): Classes {
    switch (kind) {
      case 'url':
      case 'download':
      case 'socket':
        return { labels: this.addressLabels(value), services: [] };
      case 'path':
      case 'file':
        return this.withExpectation(this.world.pathClasses(value));
      case 'env':
        return this.world.isSecretVariable(value) ? this.secretClasses(value, ['secret-variable']) : NO_CLASSES;
      case 'secret':
      case 'text':
        return this.secretClasses(value, []);
      default:
        return NO_CLASSES;
    }
  }

  private addressLabels(address: string): string[] {
    const labels = this.world.addressClasses(address);
    const host = hostOf(address);
    if (host === undefined) return labels;
    if (this.trustedHosts.some((domain) => isWithinDomain(host, domain.toLowerCase().replace(/^\*\./, '')))) {
      return [...labels.filter((label) => label !== 'suspect'), 'trusted'];
    }
    if (!labels.includes('suspect') && this.subject.isAbout(address, labels.includes('code-host')))
      labels.push('subject');
    const isService = Object.values(this.world.catalogue.services).some(({ hosts }) =>
      hosts.some((domain) => isWithinDomain(host, domain)),
    );
    if (isService && !labels.includes('chat-hook') && !labels.includes('rentable')) labels.push('vendor');
    if (this.subject.documents(host.split('.').at(-2) ?? host)) labels.push('documented');
    return labels;
  }

  private secretClasses(name: string, labels: readonly string[]): Classes {
    const words = wordsOf(name);
    const matches = Object.entries(this.world.catalogue.services).filter(
      ([service, { words: aliases }]) => words.includes(service) || aliases.some((alias) => words.includes(alias)),
    );
    return this.withExpectation({
      labels: [...labels, ...matches.flatMap(([, { is }]) => is)],
      services: matches.map(([service]) => service),
    });
  }

  private withExpectation({ labels, services }: Classes): Classes {
    return { labels: this.subject.explains(labels, services) ? [...labels, 'expected'] : labels, services };
  }
}
