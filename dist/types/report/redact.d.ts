import type { Report } from '../model/report.js';
/**
 * The report for a reader that might obey it. Sentences are the scanner's own; of the author's text only names and
 * paths remain, and only those too short and plain to be a sentence. Fields are copied one by one, so that a field
 * added later is left out until it is known to be safe.
 */
export declare function withoutExcerpts(report: Report): Report;
