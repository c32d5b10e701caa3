import { z } from 'zod';
import type { CodeCatalogue } from '../../model/catalogues/code.js';

export const codeCatalogueSchema: z.ZodType<CodeCatalogue> = z.looseObject({});
