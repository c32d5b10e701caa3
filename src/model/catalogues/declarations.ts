export type DeclarationCatalogue = Record<string, unknown>;
