export type ContentCatalogue = Record<string, unknown>;
