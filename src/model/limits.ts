const MIB = 1024 * 1024;

/** Passing any of these lists a gap under `unscanned`; the rest is still scanned. */
export const LIMITS = {
  textFileBytes: 16 * MIB,
  filesPerSkill: 20_000,
  bytesPerSkill: 512 * MIB,
  archiveDepth: 3,
  unpackedBytes: 256 * MIB,
  decodingDepth: 3,
  findingsPerSkill: 2000,
} as const;
