/** How much harm a grant allows if it is misused. It is not a finding's severity, which also weighs how common it is. */
export declare const GRANT_RISKS: readonly ["high", "medium", "low", "none"];
export type GrantRisk = (typeof GRANT_RISKS)[number];
/** What one entry of `allowed-tools` lets an agent do without asking. */
export interface ToolCheck {
    /** The grant as written: `Bash(git diff *)`. */
    tool: string;
    risk: GrantRisk;
    /** One sentence. */
    permits: string;
    /** How to narrow it. */
    advice?: string;
}
