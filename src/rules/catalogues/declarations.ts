import { z } from 'zod';
import type { DeclarationCatalogue } from '../../model/catalogues/declarations.js';

export const declarationCatalogueSchema: z.ZodType<DeclarationCatalogue> = z.looseObject({});
