export type WorldCatalogue = Record<string, unknown>;
