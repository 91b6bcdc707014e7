import type { Catalog } from "@capture-schemas/schema-core";
import { type ServerList, serverLists } from "@capture-schemas/schema-core/internal";
import type { Masks } from "./forms.ts";
import { type Locked, lockedIn } from "./locked.ts";

/** Something that the server showed. With a `definition`, in the form of a lock, it is not in the lock. */
export type Sighting = {
  /** Absent for a tool. */
  readonly subject?: ServerList["subject"] | "instructions";
  readonly name: string;
  readonly definition?: unknown;
  /** Why the client goes without it or without a part, if it does not simply get the locked one. */
  readonly withheld?: "new" | "broken" | "parameter" | undefined;
};

export type LockSettings = {
  /** The lock as it is now, or undefined while it cannot be read. */
  readonly catalog: () => Catalog | undefined;
  readonly masks: Masks;
  /** Sentences that tell the user how to see what changed. With them, a tool of ours says when something is withheld. */
  readonly advice?: string | undefined;
  /** Tools that the user leaves out on purpose. Nobody is told of them. */
  readonly isLeftOut?: ((name: string) => boolean) | undefined;
  readonly onSeen?: ((sightings: readonly Sighting[]) => void) | undefined;
};

/** The name of the one tool or prompt of our own, which is listed while something is withheld. */
export const noticeName = "capture_schemas_notice";

const nothing: Catalog = { tools: [], server: { capabilities: {} } };

/** What the parts of the lock's stage share: the present lock, and whether anything is withheld under it. */
export class LockView {
  readonly settings: LockSettings;
  /** For each kind of thing that is withheld, the lock that withheld it. */
  readonly #withheld = new Map<string, Locked>();

  constructor(settings: LockSettings) {
    this.settings = settings;
  }

  get locked(): Locked {
    return lockedIn(this.settings.catalog() ?? nothing);
  }

  /** What the user is to be told, if anything is withheld. */
  get notice(): string | undefined {
    const { catalog, advice } = this.settings;
    if (!advice) return undefined;
    if (!catalog())
      return `All of this server's tools are withheld, because its lock cannot be read. ${advice}`;
    return [...this.#withheld.values()].includes(this.locked)
      ? `Part of what this server offers is withheld, because it differs from the reviewed lock. ${advice}`
      : undefined;
  }

  /** Takes all that the server shows of one kind. */
  report(kind: string, sightings: readonly Sighting[]): void {
    if (sightings.some(({ withheld }) => withheld)) this.#withheld.set(kind, this.locked);
    else this.#withheld.delete(kind);
    if (this.settings.catalog()) this.settings.onSeen?.(sightings);
  }

  /** A refusal is made of our own words alone. Even the name that was asked for may be one that the server made up. */
  refuse(reason: string): { readonly refusal: string } {
    return { refusal: [reason, this.settings.advice].filter(Boolean).join(" ") };
  }
}

const outcomes = {
  new: "is not in the lock, so it is withheld",
  broken: "no longer works as it was locked, so it is withheld",
  parameter: "has lost a parameter, so it is served without it",
  served: "differs from the lock, so the locked one is served",
};

/** Lines for a log about what differs from the lock. A release may reword every tool, so those are only counted. */
export function warningsOf(sightings: readonly Sighting[]): string[] {
  const withheld = sightings.filter((sighting) => sighting.withheld);
  const served = sightings.filter((sighting) => !sighting.withheld && sighting.definition !== undefined);
  if (served.length <= 3) return [...served, ...withheld].map(warningOf);
  return [
    `${served.length} definitions differ from the lock, so the locked ones are served.`,
    ...withheld.map(warningOf),
  ];
}

function warningOf({ subject, name, withheld }: Sighting): string {
  const noun = serverLists.find((list) => list.subject === subject)?.noun ?? "tool";
  const thing =
    subject === "instructions"
      ? "The text of the instructions"
      : `The ${noun} ${JSON.stringify(name.slice(0, 200))}`;
  return `${thing} ${outcomes[withheld ?? "served"]}.`;
}
