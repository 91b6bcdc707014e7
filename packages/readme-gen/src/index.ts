export { hasMarkers, removeSection, updateReadme } from "./document/update-readme.ts";
export type { RenderOptions, Toolset, UpdateOptions } from "./options.ts";
export { renderTools } from "./render-tools.ts";
export { type ToolPage, toolPages } from "./split.ts";
