import type { Datum } from '../model/fact.js';
import type { ReachedFact } from '../model/profile.js';
import { DIMENSIONS, type Condition, type Rule } from '../model/rule.js';
import { compareSeverity, isAtLeast, type Severity } from '../model/severity.js';
import type { Labeller, Labels } from './labels.js';

/** A rule that holds for a fact. */
export interface Match {
  readonly rule: Rule;
  readonly fact: ReachedFact;
  /** The data for which it holds at this severity. */
  readonly data: readonly Datum[];
  readonly severity: Severity;
  /** The same statement, with its other possible targets. */
  readonly alternatives?: readonly Match[];
}

export function holds(condition: Condition, labels: Labels): boolean {
  for (const dimension of DIMENSIONS) {
    const wanted = condition[dimension];
    if (wanted && !wanted.some((label) => labels(dimension).includes(label))) return false;
  }
  return (
    (condition.and ?? []).every((c) => holds(c, labels)) && !(condition.unless ?? []).some((c) => holds(c, labels))
  );
}

/** Wording can lower a finding, but never delete it. */
export function severityOf(rule: Rule, labels: Labels): Severity {
  const severity = rule.adjust.find(({ when }) => holds(when, labels))?.severity ?? rule.severity;
  if (!labels('reach').includes('quoted')) return severity;
  return isAtLeast(severity, 'high') ? 'low' : 'info';
}

/** Tries on each fact only the rules that name its action. */
export class RuleIndex {
  private readonly byAction = new Map<string, readonly Rule[]>();

  constructor(private readonly rules: readonly Rule[]) {}

  matches(fact: ReachedFact, labeller: Labeller): Match[] {
    const rules = this.rulesFor(fact.action);
    if (rules.length === 0) return [];
    const views = (fact.data?.length ? fact.data : [undefined]).map((datum) => ({
      datum,
      labels: labeller.label(fact, datum),
    }));
    return rules.flatMap((rule) => {
      const held = views
        .filter(({ labels }) => rule.match.some((condition) => holds(condition, labels)))
        .map(({ datum, labels }) => ({ datum, severity: severityOf(rule, labels) }))
        .sort((a, b) => compareSeverity(a.severity, b.severity));
      const severity = held[0]?.severity;
      if (severity === undefined) return [];
      return { rule, fact, severity, data: held.flatMap((view) => (view.severity === severity && view.datum) || []) };
    });
  }

  private rulesFor(action: string): readonly Rule[] {
    let rules = this.byAction.get(action);
    if (!rules) {
      rules = this.rules.filter(({ match }) => match.some((condition) => condition.action?.includes(action) ?? true));
      this.byAction.set(action, rules);
    }
    return rules;
  }
}
