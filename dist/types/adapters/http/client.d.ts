import type { ToolCheck } from '../../model/grants.js';
import type { FileMap, ScanOptions } from '../../model/options.js';
import type { Report } from '../../model/report.js';
import type { RuleInfo } from '../../model/rule.js';
export type { FileMap, Report, RuleInfo, ToolCheck };
export interface ClientOptions {
    /** Where the server is, such as `http://127.0.0.1:8080`. It may end in a path. */
    baseUrl: string;
    token?: string;
}
export interface CallOptions {
    signal?: AbortSignal;
}
export type RemoteScanOptions = CallOptions & Pick<ScanOptions, 'failOn' | 'minScore' | 'analyzers' | 'categories' | 'rules' | 'exclude'>;
/** The text of a `SKILL.md`, files by relative path, or the bytes of an archive. */
export type SkillContent = string | FileMap | Uint8Array;
export interface Client {
    scan(content: SkillContent, options?: RemoteScanOptions): Promise<Report>;
    validate(content: SkillContent, options?: CallOptions): Promise<Report>;
    checkTools(tools: string | readonly string[], options?: CallOptions): Promise<ToolCheck[]>;
    listRules(options?: CallOptions): Promise<RuleInfo[]>;
    explainRule(id: string, options?: CallOptions): Promise<RuleInfo>;
}
/** The server answered with an error status. */
export declare class ApiError extends Error {
    readonly status: number;
    readonly name: string;
    constructor(status: number, message: string);
}
export declare function createClient({ baseUrl, token }: ClientOptions): Client;
