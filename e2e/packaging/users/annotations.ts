import { assertToolCounts, inferAnnotations } from "@capture-schemas/annotations";

assertToolCounts({ tools: [{ name: "get_book" }] }, { read: 1 });
console.log(inferAnnotations("get_book").kind);
