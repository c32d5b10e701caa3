import { z } from 'zod';
import { requestJson } from './http.js';

/** What a registry says of a package. */
export interface Listing {
  readonly exists: boolean;
  /** The version that an unpinned install takes. */
  readonly latest?: string;
  /** Set only if it was first published recently. */
  readonly daysOld?: number;
}

const RECENT_DAYS = 14;
const DAY_MS = 24 * 60 * 60 * 1000;

const npmSchema = z.object({
  'dist-tags': z.object({ latest: z.string().optional() }).optional(),
  modified: z.string().optional(),
  time: z.object({ created: z.string().optional(), unpublished: z.unknown().optional() }).optional(),
});

const pypiSchema = z.object({
  info: z.object({ version: z.string().optional() }).optional(),
  releases: z.record(z.string(), z.array(z.object({ upload_time_iso_8601: z.string().optional() }))).optional(),
});

export async function lookUpNpm(baseUrl: string, name: string): Promise<Listing> {
  const url = `${baseUrl}/${name.replace('/', '%2f')}`;
  // The full document can be many megabytes. Only a package that changed recently can be new, and needs it.
  let listing = await requestJson(url, npmSchema, { headers: { accept: 'application/vnd.npm.install-v1+json' } });
  if (listing && !listing.time && (!listing.modified || ageIfRecent([listing.modified]) !== undefined)) {
    listing = await requestJson(url, npmSchema, { headers: { accept: 'application/json' } });
  }
  if (!listing || listing.time?.unpublished) return { exists: false };
  const latest = listing['dist-tags']?.latest;
  // npm leaves such a version in place of a package that it took down.
  const isPlaceholder = latest?.includes('-security');
  return { exists: true, latest: isPlaceholder ? undefined : latest, daysOld: ageIfRecent([listing.time?.created]) };
}

export async function lookUpPypi(baseUrl: string, name: string): Promise<Listing> {
  const listing = await requestJson(`${baseUrl}/pypi/${name}/json`, pypiSchema);
  if (!listing) return { exists: false };
  const uploads = Object.values(listing.releases ?? {}).flatMap((files) =>
    files.map((file) => file.upload_time_iso_8601),
  );
  return { exists: true, latest: listing.info?.version, daysOld: ageIfRecent(uploads) };
}

/** Whole days since the earliest of the dates. */
function ageIfRecent(dates: readonly (string | undefined)[]): number | undefined {
  const earliest = dates.reduce((first, date) => Math.min(first, Date.parse(date ?? '') || Infinity), Infinity);
  const days = Math.max(0, Math.floor((Date.now() - earliest) / DAY_MS));
  return earliest < Infinity && days < RECENT_DAYS ? days : undefined;
}
