import type { SchemaNode } from "./nodes.ts";

export type Traversal = {
  /** Each node that was reached, after all that it leads to. */
  readonly order: readonly SchemaNode[];
  /** The nodes whose `$ref` closes a cycle. */
  readonly cycles: ReadonlySet<SchemaNode>;
};

/** The schemas that a node applies: those under the accepted keywords, and its reference's target. */
export function successors(
  { children, target }: SchemaNode,
  follows: (keyword: string) => boolean,
): SchemaNode[] {
  const inner = children.filter(({ keyword = "" }) => follows(keyword));
  return typeof target === "object" ? [...inner, target] : inner;
}

/** A definition applies only where a reference leads to it. */
export function isApplied(keyword: string): boolean {
  return keyword !== "$defs" && keyword !== "definitions";
}

/** Visits each node once, depth first. It keeps its own stack, since a chain of references has no bound. */
export function traverse(starts: readonly SchemaNode[], follows: (keyword: string) => boolean): Traversal {
  const order: SchemaNode[] = [];
  const cycles = new Set<SchemaNode>();
  const states = new Map<SchemaNode, "open" | "done">();
  const stack: { node: SchemaNode; pending: SchemaNode[]; lastRef: SchemaNode | undefined }[] = [];
  const enter = (node: SchemaNode, lastRef?: SchemaNode): void => {
    states.set(node, "open");
    stack.push({ node, pending: successors(node, follows).reverse(), lastRef });
  };

  for (const start of starts) {
    if (!states.has(start)) enter(start);
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const next = top.pending.pop();
      if (next === undefined) {
        states.set(top.node, "done");
        order.push(top.node);
        stack.pop();
        continue;
      }
      const lastRef = next === top.node.target ? top.node : top.lastRef;
      if (!states.has(next)) enter(next, lastRef);
      else if (states.get(next) === "open" && lastRef) cycles.add(lastRef);
    }
  }
  return { order, cycles };
}
