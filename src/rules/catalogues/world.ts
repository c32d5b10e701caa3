import { z } from 'zod';
import type { WorldCatalogue } from '../../model/catalogues/world.js';

export const worldCatalogueSchema: z.ZodType<WorldCatalogue> = z.looseObject({});
