import { renderTools } from "@capture-schemas/readme-gen";

console.log(
  renderTools({ tools: [{ name: "get_book", description: "Gets a **book**." }] }, { style: "reference" }),
);
