export type PhraseCatalogue = Record<string, unknown>;
