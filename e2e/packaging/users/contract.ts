import { diffCatalogs } from "@capture-schemas/contract";
import { repairTool } from "@capture-schemas/contract/repair";

const before = { name: "books.get", description: "Gets a book.", inputSchema: { type: "object" } };
const after = { ...before, description: "Gets one book.", inputSchema: { type: "object", required: ["id"] } };
const { changes } = diffCatalogs({ tools: [before] }, { tools: [after] });
console.log(
  changes.find(({ level }) => level === "breaking")?.level,
  repairTool(before, { targets: ["openai"] }).tool.name,
);
