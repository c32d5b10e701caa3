import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RULE_REFERENCE, ruleReference } from '../../scripts/rule-reference.js';

test('the rule reference is what `npm run docs` would write', async () => {
  expect(readFileSync(RULE_REFERENCE, 'utf8')).toBe(await ruleReference());
});
