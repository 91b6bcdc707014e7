import { groupBy } from "@capture-schemas/schema-core/internal";
import { orElse } from "../../schema/effort.ts";
import { cached, derived } from "../../schema/sequences.ts";
import type { Session, Workspace } from "../../schema/workspace.ts";
import { alphabetOf } from "./alphabet.ts";
import { Automaton, type State } from "../../schema/automaton.ts";

export type Search = {
  readonly matching: readonly RegExp[];
  readonly failing: readonly RegExp[];
  /** Bounds on the length, in code points. */
  readonly min: number;
  readonly max: number;
};

/** A shortest such string, or none. Without `text`, `impossible` says whether it is proven that none exists. */
export type SearchResult = { readonly text?: string; readonly impossible: boolean };

const mostVisits = 400_000;
const searchesOf = derived((_session: Session) => new Map<string, SearchResult>());

export function searchString({ session, budget }: Workspace, search: Search): SearchResult {
  if (search.min > search.max) return { impossible: true };
  const key = JSON.stringify([
    search.matching.map(String),
    search.failing.map(String),
    search.min,
    search.max,
  ]);
  const result = cached(searchesOf(session), key, () =>
    orElse(
      () => breadthFirst(search),
      () => ({ impossible: false }),
    ),
  );
  // A search that gave up was a long one. It costs the same from the cache, so that tools do not affect each other.
  budget.spend(result.impossible || result.text !== undefined ? 500 : 100_000);
  return result;
}

type Visit = { readonly state: State; readonly before: string | undefined; readonly text: string };

function breadthFirst({ matching, failing, min, max }: Search): SearchResult {
  const automaton = new Automaton();
  const start = automaton.combine("all", [
    ...matching.map((expression) => automaton.compile(expression)),
    ...failing.map((expression) => automaton.not(automaton.compile(expression))),
  ]);
  const alphabet = alphabetOf([...automaton.sets.values()]);
  // Two visits to a state are alike unless an assertion can tell their last characters apart.
  const lookalikes = groupBy(alphabet, (last) => Array.from(automaton.setsBehind, (set) => set.test(last)));
  const classes = new Map<string | undefined, number>(
    lookalikes.flatMap((group, index) => group.map((last) => [last, index + 1] as const)),
  );
  const keyOf = ({ state, before }: Visit): number =>
    state.id * (lookalikes.length + 1) + (classes.get(before) ?? 0);
  const moves = new Map<number, State[]>();

  let layer: Visit[] = [{ state: start, before: undefined, text: "" }];
  const seen = new Set<number>();
  for (let length = 0, visits = 0; layer.length > 0 && length <= max; length++) {
    // Until the string is long enough, coming back to a state is progress.
    if (length < min) seen.clear();
    const nextLayer: Visit[] = [];
    for (const visit of layer) {
      const { state, before, text } = visit;
      if (length >= min && automaton.advance(state, { before, after: undefined }) === automaton.accept) {
        return { text, impossible: false };
      }
      if ((visits += alphabet.length) > mostVisits) return { impossible: false };
      const targets = cached(moves, keyOf(visit), () =>
        alphabet.map((after) => automaton.advance(state, { before, after })),
      );
      for (const [index, target] of targets.entries()) {
        const next = { state: target, before: alphabet[index], text: text + alphabet[index] };
        if (target === automaton.reject || seen.has(keyOf(next))) continue;
        seen.add(keyOf(next));
        nextLayer.push(next);
      }
    }
    layer = nextLayer;
  }
  return { impossible: automaton.exact };
}
