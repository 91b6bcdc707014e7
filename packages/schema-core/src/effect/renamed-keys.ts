import * as Option from "effect/Option";
import * as AST from "effect/SchemaAST";
import { ownValue } from "../json.ts";
import { runLink } from "./layers.ts";

// One copy for each struct, since a recursive shape is known by meeting the same object again.
const copies = new WeakMap<object, AST.AST>();

/**
 * `encodeKeys` builds its input from stripped copies of the decoded struct's fields. This is that input with
 * the fields themselves, and so with their defaults and descriptions. Any other input is returned as it is.
 */
export function withWholeFields(input: AST.AST, link: AST.Link, decoded: AST.AST): AST.AST {
  if (!AST.isObjects(input) || !AST.isObjects(decoded)) return input;
  const fields = input.propertySignatures.flatMap((from, index) => {
    const to = decoded.propertySignatures[index];
    return to && AST.toEncoded(to.type) === from.type ? { from, to, probe: Symbol("probe") } : [];
  });
  const isStripped = fields.some(({ from, to }) => from.type !== to.type);
  if (!isStripped || fields.length < input.propertySignatures.length) return input;

  // The link carries no mark, so it is known by handing each value on unchanged.
  const probes = Object.fromEntries(fields.map(({ from, probe }) => [from.name, probe]));
  const renamed = Option.getOrUndefined(runLink(link, Option.some(probes)));
  if (!fields.every(({ to, probe }) => ownValue(renamed, String(to.name)) === probe)) return input;

  const whole = fields.map(({ from, to }) => new AST.PropertySignature(from.name, to.type));
  const copy = copies.get(input.propertySignatures) ?? new AST.Objects(whole, input.indexSignatures);
  copies.set(input.propertySignatures, copy);
  return copy;
}
