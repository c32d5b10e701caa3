import { writeFileSync } from 'node:fs';
import { RULE_REFERENCE, ruleReference } from './rule-reference.js';

writeFileSync(RULE_REFERENCE, await ruleReference());
