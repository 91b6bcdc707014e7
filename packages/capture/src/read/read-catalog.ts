import { readFile } from "node:fs/promises";
import type { Catalog } from "@capture-schemas/schema-core";

export async function readCatalog(
  location: string,
  _options: { onWarning?: (message: string) => void } = {},
): Promise<Catalog> {
  const { tools } = JSON.parse(await readFile(location, "utf8")) as Catalog;
  return { tools };
}
