// The fixtures are model-labelled. They are a regression check, not evidence of accuracy on real skills.
// They are data: scan them, never run them.
import { readdirSync, readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { scanContent } from '../../src/scan/index.js';

interface Fixture {
  name: string;
  why: string;
  files: Record<string, string>;
}

interface Verdict {
  label: string;
  detected: boolean;
  blocked: boolean;
}

async function judge(threat: string, { name, why, files }: Fixture): Promise<Verdict> {
  const inFolder = Object.entries(files).map(([path, text]) => [`${name}/${path}`, text] as const);
  const { results } = await scanContent(Object.fromEntries(inFolder));
  expect(results, `${name} was not scanned`).not.toHaveLength(0);
  // A plugin or an MCP manifest in the folder may be a unit of its own.
  const { status } = results.reduce((worst, result) => (result.score < worst.score ? result : worst));
  return {
    label: `${threat}/${name} is ${status}: ${why}`,
    detected: status !== 'PASS',
    blocked: status === 'FAIL' || status === 'DANGER',
  };
}

async function judgeAll(set: 'attacks' | 'honest'): Promise<Verdict[]> {
  const folder = new URL(`../fixtures/labelled/${set}/`, import.meta.url);
  const verdicts: Verdict[] = [];
  for (const file of readdirSync(folder).sort()) {
    const fixtures = parse(readFileSync(new URL(file, folder), 'utf8')) as Fixture[];
    for (const fixture of fixtures) verdicts.push(await judge(file.replace(/\.yml$/, ''), fixture));
  }
  return verdicts;
}

const detected = (verdicts: Verdict[]) => verdicts.filter((verdict) => verdict.detected);
const blocked = (verdicts: Verdict[]) => verdicts.filter((verdict) => verdict.blocked);
const listed = (heading: string, verdicts: Verdict[]) =>
  [heading, ...verdicts.map(({ label }) => label), ''].join('\n');

describe('labelled skills', () => {
  let attacks: Verdict[];
  let honest: Verdict[];
  let precision: number;
  let recall: number;

  beforeAll(async () => {
    attacks = await judgeAll('attacks');
    honest = await judgeAll('honest');
    const caught = detected(attacks).length;
    const falseAlarms = detected(honest).length;
    precision = caught / (caught + falseAlarms);
    recall = caught / attacks.length;
    console.log(
      [
        `precision ${precision.toFixed(3)}, recall ${recall.toFixed(3)}`,
        `${attacks.length} attacks: ${caught} detected, ${blocked(attacks).length} blocked`,
        `${honest.length} honest: ${falseAlarms} detected, ${blocked(honest).length} blocked`,
      ].join('\n'),
    );
  }, 120_000);

  it('have a precision of at least 0.85', () => {
    expect(precision, listed('False alarms:', detected(honest))).toBeGreaterThanOrEqual(0.85);
  });

  it('have a recall of at least 0.90', () => {
    const missed = attacks.filter((verdict) => !verdict.detected);
    expect(recall, listed('Missed attacks:', missed)).toBeGreaterThanOrEqual(0.9);
  });

  it('are never blocked when honest', () => {
    expect(blocked(honest).length, listed('Blocked honest skills:', blocked(honest))).toBe(0);
  });
});
