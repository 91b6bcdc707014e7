import { readCatalog, type ReadOptions } from "@capture-schemas/capture";
import type { Catalog } from "@capture-schemas/schema-core";
import { warn } from "./output/terminal.ts";

/** Reads a CATALOG argument, with its warnings on stderr. */
export function loadCatalog(location: string, options: ReadOptions = {}): Promise<Catalog> {
  return readCatalog(location, { ...options, onWarning: warn });
}
