import { defineTool } from "@capture-schemas/schema-core";

const parameters = { type: "object", properties: { shelf: { default: 7 } } };
const tool = defineTool({
  name: "get_shelf",
  description: "Gets a shelf.",
  parameters,
  handler: ({ shelf }) => shelf,
});
console.log((await tool.call({})).content);
