import { z } from 'zod';
import type { PhraseCatalogue } from '../../model/catalogues/phrases.js';

export const phraseCatalogueSchema: z.ZodType<PhraseCatalogue> = z.looseObject({});
