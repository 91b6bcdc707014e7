import { fileURLToPath } from "node:url";
import { defineConfig } from "rolldown";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  input: here("src/main.ts"),
  platform: "node",
  // Its paths lead workspace names to source, so an install from git needs no other build.
  tsconfig: here("../../tsconfig.json"),
  // Some CommonJS builds load their parts in ways that a bundler cannot follow.
  resolve: { mainFields: ["module", "main"] },
  moduleTypes: { ".html": "text" },
  output: { dir: here("dist"), cleanDir: true, minify: true },
});
