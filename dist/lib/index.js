export { FileError, UsageError, checkTools, explainRule, render, scan, scanContent, validate, withoutExcerpts } from '../core/index.js';
