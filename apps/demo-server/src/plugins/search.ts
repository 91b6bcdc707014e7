import * as z from "zod";
import type { Plugin } from "../tools/plugins.ts";

export const search: Plugin<{ query: string; limit: number }> = {
  name: "search_todos",
  description: "Finds to-dos, open or done, by the words in their title and comments.",
  parameters: z.object({
    query: z.string().regex(/\S/u).describe("Words that must all occur, in any order and case."),
    limit: z.int().min(1).max(50).default(10).describe("The most to return."),
  }),
  run({ query, limit }, todos) {
    const words = query.toLowerCase().split(/\s+/);
    const matches = todos.filter(({ title, comments }) => {
      const text = [title, ...comments].join("\n").toLowerCase();
      return words.every((word) => text.includes(word));
    });
    return { todos: matches.slice(0, limit), total: matches.length };
  },
};
