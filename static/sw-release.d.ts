/** The release's version, and each file's path with its integrity hash. */
declare const RELEASE: { version: string; files: Record<string, string> };
