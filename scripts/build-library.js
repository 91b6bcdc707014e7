// Builds the library in the current folder into dist/, with one entry for each path in its `exports`.
// What it imports from `dependencies` and `peerDependencies` stays outside. Any other package is bundled, so a library
// of which we use only a sliver goes in `devDependencies`. So does jsonc-parser, whose main file breaks a user's bundle.
import { readFileSync, rmSync } from "node:fs";
import { isBuiltin } from "node:module";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";
import { dts } from "rolldown-plugin-dts";
import license from "rollup-plugin-license";

const readManifest = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
const packageOf = (id) => /^(?:@[^/]+\/)?[\w-][\w.-]*(?=\/|$)/.exec(id)?.[0];

const manifest = readManifest(".");
const installed = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
const siblings = installed
  .filter((name) => name.startsWith("@capture-schemas/"))
  .map((name) => readManifest(`node_modules/${name}`));
// Its paths lead workspace names to source.
const tsconfig = fileURLToPath(new URL("../tsconfig.json", import.meta.url));

/** An entry `./shared/ID` is our bundled copy of the module ID, which the packages above this one use too. */
const sharedBy = ({ exports }) =>
  Object.keys(exports).flatMap((path) => /^\.\/shared\/(.*)/.exec(path)?.[1] ?? []);

function entries(isWanted) {
  const wanted = Object.entries(manifest.exports).filter(([, target]) => target.default && isWanted(target));
  return Object.fromEntries(
    wanted.map(([path, target]) => {
      const name = target.default.replace(/^\.\/dist\/|\.js$/g, "");
      return [name, path.startsWith("./shared/") ? path.slice("./shared/".length) : `./src/${name}.ts`];
    }),
  );
}

const oneCopy = {
  name: "one-copy",
  resolveId(id) {
    const owner = siblings.find((sibling) =>
      sharedBy(sibling).some((shared) => packageOf(shared) === packageOf(id)),
    );
    if (owner === undefined) return null;
    if (!sharedBy(owner).includes(id)) this.error(`Add "./shared/${id}" to the exports of ${owner.name}.`);
    return { id: `${owner.name}/shared/${id}`, external: true };
  },
};

/** Internal entries have no declarations, so the types that a public one takes from them are copied into it. */
function hasDeclarations(id) {
  if (!id.startsWith("@capture-schemas/")) return true;
  const sibling = siblings.find(({ name }) => name === packageOf(id));
  return sibling?.exports[`.${id.slice(sibling.name.length)}`]?.types !== undefined;
}

const isOutside = (id) => isBuiltin(id) || installed.includes(packageOf(id));
const selfContained = {
  name: "self-contained",
  generateBundle(_, chunks) {
    const needed = Object.values(chunks).flatMap(({ imports = [] }) =>
      imports.filter((id) => !(id in chunks)),
    );
    const missing = needed.filter((id) => !installed.includes(packageOf(id)));
    if (missing.length > 0)
      this.error(`The public types need ${missing.join(", ")}, which users may not have.`);
  },
};

const common = {
  platform: "node",
  tsconfig,
  // A module that one entry loads lazily may well be imported by another.
  checks: { ineffectiveDynamicImport: false },
  onLog: (level, log, report) => report(log.code === "UNRESOLVED_IMPORT" ? "error" : level, log),
};

rmSync("dist", { recursive: true, force: true });
await build({
  ...common,
  input: entries(() => true),
  external: isOutside,
  resolve: { mainFields: ["module", "main"] },
  plugins: [oneCopy, license({ thirdParty: { output: "dist/THIRD-PARTY-NOTICES.txt" } })],
  output: {
    dir: "dist",
    chunkFileNames: "chunks/[name]-[hash].js",
    minifyInternalExports: false,
    comments: { jsdoc: false },
  },
});
await build({
  ...common,
  input: entries((target) => target.types),
  external: (id) => packageOf(id) !== undefined && hasDeclarations(id),
  treeshake: { moduleSideEffects: false },
  plugins: [dts({ tsconfig, oxc: true, emitDtsOnly: true }), selfContained],
  output: { dir: "dist", chunkFileNames: "chunks/[name]-[hash].js", minifyInternalExports: false },
});
