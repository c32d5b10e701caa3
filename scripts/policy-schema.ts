import { mkdirSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { policyJsonSchema } from '../src/verdict/policy-schema.js';

const filepath = 'schema/policy.schema.json';
mkdirSync('schema', { recursive: true });
const style = await resolveConfig(filepath);
writeFileSync(filepath, await format(JSON.stringify(policyJsonSchema(), null, 2), { ...style, filepath }));
