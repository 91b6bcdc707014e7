export { hasMarkers, updateReadme } from "./document/update-readme.ts";
export type { RenderOptions, UpdateOptions } from "./options.ts";
export { renderTools } from "./render-tools.ts";
