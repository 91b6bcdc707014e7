export { readCatalog } from "./read/read-catalog.ts";
