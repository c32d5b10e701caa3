/** Worst first. */
export declare const SEVERITIES: readonly ["critical", "high", "medium", "low", "info"];
export type Severity = (typeof SEVERITIES)[number];
export declare const CONFIDENCES: readonly ["high", "medium", "low"];
export type Confidence = (typeof CONFIDENCES)[number];
/** Sorts the worse severity first. */
export declare function compareSeverity(a: Severity, b: Severity): number;
export declare function isAtLeast(severity: Severity, threshold: Severity): boolean;
