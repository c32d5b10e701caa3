import type { Report } from '../model/report.js';
import { type Format, type RenderOptions } from './options.js';
export { FORMATS, type Format, type RenderOptions } from './options.js';
/** In every format, text that came from a skill stays text. */
export declare function render(report: Report, format: Format, options?: RenderOptions): string;
