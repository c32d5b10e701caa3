// Apart from index.ts, because zod is too heavy for a plain scan to load.
export { reportSchema, ruleSchema } from '../verdict/stored-report.js';
