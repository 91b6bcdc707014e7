import type { WrapResult } from "@capture-schemas/project";
import { plural } from "@capture-schemas/schema-core/internal";
import type { Block, Document, Item } from "../../output/document.ts";

type File = WrapResult["files"][number];
type Server = File["servers"][number];

/** `ownPackage` is what npm needs to install this copy of the command. */
export function wrapReport({ files }: WrapResult, undo: boolean, ownPackage: string): Document {
  const sections = files.flatMap(({ file, servers }): Block[] =>
    servers.length > 0
      ? [{ section: { code: file }, blocks: [{ items: servers.map((each) => item(each, undo)) }] }]
      : [],
  );
  return { blocks: [...sections, { lines: closingLines(files, undo, ownPackage) }] };
}

function item({ name, status, reason, before, after }: Server, undo: boolean): Item {
  const line = (words: string): Item["text"] => [{ name }, `: ${words}`];
  if (status === "unchanged") return { text: line("already wrapped") };
  if (reason !== undefined) {
    const tone = status === "refused" ? "bad" : "faint";
    return { text: [line(""), { tone, text: undo ? "still wrapped." : "not wrapped." }, ` ${reason}`] };
  }
  return {
    text: line(status),
    details: [
      { tone: "faint", text: `- ${before}` },
      { tone: "good", text: `+ ${after}` },
    ],
  };
}

function closingLines(files: readonly File[], undo: boolean, ownPackage: string): string[] {
  const servers = files.flatMap((file) => file.servers);
  const isChanged = ({ after }: Server): boolean => after !== undefined;
  const changed = servers.filter(isChanged).length;
  const refused = servers.filter(({ status }) => status === "refused").length;
  const clients = new Set(files.filter((file) => file.servers.some(isChanged)).map(({ client }) => client));
  const signIns = servers.filter(({ mayNeedLogin }) => mayNeedLogin);
  return [
    changed > 0 &&
      `${undo ? "Unwrapped" : "Wrapped"} ${plural(changed, "server")}. Restart ${new Intl.ListFormat("en-GB").format(clients)} to use the new entries.`,
    changed === 0 && (undo && refused === 0 ? "No server is wrapped." : "Nothing was changed."),
    refused > 0 && !undo && `The lock is not enforced for ${plural(refused, "server")}.`,
    servers.some(({ needsInstall }) => needsInstall) &&
      `No wrapped server can start until capture-schemas is on the PATH. Run: npm install --global ${JSON.stringify(ownPackage)}`,
    ...signIns.map(
      ({ name, before }) =>
        `If ${name} needs a sign-in, each user runs "capture-schemas login ${before}" once. The proxy cannot use the client's own.`,
    ),
  ].flatMap((line) => line || []);
}
