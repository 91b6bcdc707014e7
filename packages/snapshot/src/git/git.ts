import { existsSync } from "node:fs";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import {
  limitExceeded,
  limits,
  messageOf,
  ownValue,
  systemCode,
} from "@capture-schemas/schema-core/internal";
import type { EntryKind, Folder } from "../folder.ts";
import { lockName, promptName } from "../format/lock-format.ts";
import { runGit } from "./run-git.ts";

type GitObject = { readonly id: string; readonly type: string; readonly size: number };
type Git = (args: readonly string[], lines?: readonly string[]) => Promise<Buffer>;

/** The folder, or the bytes of the file, that `GITREF:PATH` names. */
export async function readFromGit(
  ref: string,
  path: string,
  cwd: string,
  signal: AbortSignal | undefined,
): Promise<Folder | Uint8Array> {
  const label = `${ref}:${path}`;
  const git: Git = (args, lines = []) =>
    runGit(cwd, args, { lines, signal }).then(
      (bytes) => Buffer.from(bytes),
      (cause: unknown) => {
        signal?.throwIfAborted();
        throw gitFailure(label, cause);
      },
    );
  const object = await findObject(git, ref, path, cwd);
  if (object.type === "tree") return readTree(git, object, label);
  if (object.size > limits.bytes) throw limitExceeded("bytes", label);
  return git(["cat-file", "blob", object.id]);
}

/** A path means what it does on disk. One that is nowhere below this folder is tried from the repository's root. */
async function findObject(git: Git, ref: string, path: string, cwd: string): Promise<GitObject> {
  const fromHere = (isAbsolute(path) ? relative(cwd, path) : path).split(sep).join("/");
  const names = [
    `${ref}^{tree}`,
    `${ref}:./${fromHere}`,
    ...(existsSync(resolve(cwd, path)) ? [] : [`${ref}:${fromHere}`]),
  ];
  // Names go in on standard input, where none can pass for an option.
  const answers = (await git(["cat-file", "--batch-check"], names)).toString().split("\n");
  const [commit, here, fromRoot] = answers.map((line) => {
    const [, id, type, size] = /^([0-9a-f]+) (\w+) (\d+)$/.exec(line) ?? [];
    return id && type ? { id, type, size: Number(size) } : undefined;
  });
  const found = here ?? fromRoot;
  if (found) return found;
  throw commit
    ? new CaptureSchemasError("FILE_NOT_FOUND", `${path} does not exist in ${ref}.`, {
        remedy: "Check the path, and that it was committed there.",
      })
    : new CaptureSchemasError(
        "FILE_NOT_FOUND",
        `${ref}:${path} is not a file, and git knows no ref "${ref}".`,
        {
          remedy: "Check its spelling, or fetch it. A shallow checkout in CI holds one commit only.",
        },
      );
}

async function readTree(git: Git, tree: GitObject, label: string): Promise<Folder> {
  const listing = (await git(["ls-tree", "--full-tree", "--long", "-z", tree.id])).toString();
  const entries = [...listing.matchAll(/(\d+) \w+ (\w+) +(\S+)\t([^\0]+)\0/g)].map(
    ([, mode = "", id = "", size, name = ""]) => {
      const kind: EntryKind = mode.startsWith("100") ? "file" : mode === "120000" ? "link" : "other";
      return { name, kind, id, size: Number(size) };
    },
  );
  const wanted = entries.filter(
    ({ name, kind, size }) =>
      kind === "file" &&
      size <= limits.bytes &&
      (name === lockName || name === promptName || name.endsWith(".json")),
  );
  const output = await git(
    ["cat-file", "--batch"],
    wanted.map(({ id }) => id),
  );

  // Each object comes as a header line, its bytes and a newline.
  const contents = new Map<string, Uint8Array>();
  let offset = 0;
  for (const { name, size } of wanted) {
    const start = output.indexOf("\n", offset) + 1;
    contents.set(name, output.subarray(start, start + size));
    offset = start + size + 1;
  }
  return {
    label,
    entries: new Map(entries.map(({ name, kind }) => [name, kind])),
    bytes: (name) => {
      const bytes = contents.get(name);
      if (bytes === undefined) throw limitExceeded("bytes", join(label, name));
      return bytes;
    },
  };
}

function gitFailure(label: string, cause: unknown): CaptureSchemasError {
  if (systemCode(cause) === "ENOENT") {
    return new CaptureSchemasError(
      "COMMAND_NOT_FOUND",
      `${label} is not a file, and git is not on PATH to read it as GITREF:PATH.`,
      { remedy: "Check the path, or install git.", cause },
    );
  }
  const stderr = ownValue(cause, "stderr");
  const reason = Buffer.isBuffer(stderr) ? stderr.toString().trim() : messageOf(cause);
  return new CaptureSchemasError(
    "FILE_NOT_FOUND",
    `${label} is not a file, and git could not read it: ${reason}`,
    { remedy: "Check the path. GITREF:PATH works inside a git repository.", cause },
  );
}
