export type CodeCatalogue = Record<string, unknown>;
