const MIB = 1024 * 1024;

export const LIMITS = {
  reportBytes: 256 * MIB,
  verdictsPerSubject: 2_000_000,
  nesting: 200,
  yamlBytes: 8 * MIB,
  yamlAliases: 1_000,
  archiveBytes: 512 * MIB,
  archiveEntries: 50_000,
  archiveLevels: 3,
  skillFileBytes: 16 * MIB,
  /** Characters that are taken from all the PDFs of one package. */
  pdfText: 16 * MIB,
  /** A file that is too large to inspect is still hashed, so that its package can be approved. */
  hashedFileBytes: 256 * MIB,
  /** Characters of scanned text that are kept for reading. */
  keptTextPerFile: MIB,
  keptTextPerPackage: 8 * MIB,
  keptTextPerDrop: 64 * MIB,
  keptTextPerWorkspace: 128 * MIB,
} as const;

/** Names a size limit in a message: "256 MiB". */
export function inMebibytes(bytes: number): string {
  return `${bytes / MIB} MiB`;
}
