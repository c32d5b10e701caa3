import { z } from 'zod';
import type { ContentCatalogue } from '../../model/catalogues/content.js';

export const contentCatalogueSchema: z.ZodType<ContentCatalogue> = z.looseObject({});
