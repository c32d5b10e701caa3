import { z } from 'zod';
import type { ContentCatalogue } from '../../model/catalogues/content.js';

const text = z.string().min(1);

export const contentCatalogueSchema: z.ZodType<ContentCatalogue> = z.strictObject({
  secrets: z.array(
    z.strictObject({ name: text, kind: z.enum(['provider', 'private-key', 'password', 'assigned']), regex: text }),
  ),
  placeholders: z.array(text.lowercase()),
  lookAlikes: z.record(z.string().regex(/^[A-Za-z]$/), text),
  symbols: text,
  signatures: z.array(
    z.strictObject({
      name: text,
      kind: z.enum(['executable', 'module', 'archive', 'inert']),
      hex: z.string().regex(/^(?:[0-9a-f]{2}){2,16}$/),
    }),
  ),
  commonWords: z.array(z.string().regex(/^[a-z]{3,20}$/)).min(1),
  decoders: z.array(z.strictObject({ regex: text })),
});
