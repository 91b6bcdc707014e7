import { isJsonObject, listOf } from "@capture-schemas/schema-core/internal";
import type { BlockContent } from "mdast";
import { descriptionBlocks } from "../description/blocks.ts";
import { descriptionCell } from "../description/cell.ts";
import {
  cellBreak,
  code,
  compactTable,
  type Inline,
  joined,
  nameList,
  paragraph,
  strong,
} from "../markdown/nodes.ts";
import { constraintSentence, valueCode } from "./constraints.ts";
import { type Field, listFields, type Place } from "./fields.ts";
import { pathText } from "./path.ts";
import { allowedValues, hasProperties, innerShapes, keyword, optionsOf, type Shape } from "./shape.ts";
import { typeLabel } from "./type-label.ts";

/** The old names of top-level parameters, by their present names. */
type FormerNames = ReadonlyMap<string, readonly string[]>;

/** A tool's input schema as a table of parameters, with any rules that concern them all. */
export function inputBlocks(schema: unknown, formerNames: FormerNames): BlockContent[] {
  if (schema === undefined) return [paragraph("This tool has no input schema.")];
  if (!isJsonObject(schema)) return [paragraph(["The input schema is malformed: ", valueCode(schema)])];
  const [whole, ...fields] = listFields(schema);
  const type = typeLabel(whole.shape);
  const blocks = fieldBlocks("Parameter", whole, fields, formerNames);
  if (!isPlainObject(whole.shape) && type !== "any")
    return [paragraph([strong("Takes"), ` ${type}`]), ...blocks];
  if (blocks.length > 0) return blocks;
  if (Object.keys(schema.properties ?? {}).length > 0) {
    return [paragraph(["The parameters are malformed: ", valueCode(schema.properties)])];
  }
  return [paragraph("No parameters.")];
}

/** A tool's output schema as its type and a table of fields. */
export function outputBlocks(schema: unknown): BlockContent[] {
  if (!isJsonObject(schema)) return [];
  const [whole, ...fields] = listFields(schema);
  const type = isPlainObject(whole.shape) && fields.length > 0 ? "" : ` ${typeLabel(whole.shape)}`;
  return [
    paragraph([strong("Returns"), type]),
    ...descriptionBlocks(keyword(whole.shape, "description")),
    ...fieldBlocks("Field", whole, fields),
  ];
}

function isPlainObject(shape: Shape): boolean {
  return hasProperties(shape) || typeLabel(shape) === "object";
}

// Constraints share the last column: in one of their own they squeeze descriptions to a few words a line.
function fieldBlocks(
  noun: string,
  whole: Field,
  fields: readonly Field[],
  formerNames?: FormerNames,
): BlockContent[] {
  const header = [noun, "Type", "Required", "Default", "Description and constraints"];
  const blocks: BlockContent[] =
    fields.length > 0
      ? [
          compactTable(
            header,
            fields.map((field) => cells(field, formerNames)),
          ),
        ]
      : [];
  const rules = constraintSentence(whole.shape);
  return rules.length > 0 ? [...blocks, paragraph(rules)] : blocks;
}

function cells(field: Field, formerNames: FormerNames | undefined): Inline[] {
  const { path, shape, required, option } = field;
  const formerly = (option === undefined && formerNames?.get(path.join("."))) || [];
  const defaultValue = keyword(shape, "default");
  return [
    option === undefined ? placeName(field) : strong(placeName(field)),
    typeLabel(shape),
    required === undefined ? "" : required ? "yes" : "no",
    defaultValue === undefined ? "" : valueCode(defaultValue),
    joined(notes(field, formerly), cellBreak),
  ];
}

function placeName({ path, option }: Place): Inline {
  if (option === undefined) return path.length === 0 ? "the top level" : code(pathText(path));
  return path.length === 0 ? `Option ${option}` : [code(pathText(path)), ` option ${option}`];
}

function notes({ shape, sameAs, cut }: Field, formerly: readonly string[]): Inline[] {
  const examples = listOf(keyword(shape, "examples"));
  return [
    keyword(shape, "deprecated") === true ? [strong("Deprecated.")] : [],
    ...descriptions(shape),
    constraintSentence(shape),
    formerly.length > 0 ? ["Formerly ", nameList(formerly), "."] : [],
    examples.length > 0 ? ["For example ", joined(examples.map(valueCode), ", "), "."] : [],
    sameAs.length > 0 ? ["Same fields as ", joined(sameAs.map(placeName), ", ", " and "), "."] : [],
    cut || isCut(shape) ? ["Too much to list here; see the schema."] : [],
  ].filter((note) => note.length > 0);
}

function isCut(shape: Shape): boolean {
  return shape.stop === "cut" || innerShapes(shape).some(isCut);
}

/** A value's own description, or else those of its branches and items. Described constants always show. */
function descriptions(shape: Shape): Inline[][] {
  const own = descriptionCell(keyword(shape, "description"));
  const options = new Set(shape.unions.flatMap(optionsOf));
  const inner = innerShapes(shape)
    .filter((child) => !options.has(child))
    .flatMap((child) => {
      const values = allowedValues(child);
      if (values.length !== 1) return own.length > 0 ? [] : descriptions(child);
      const text = descriptionCell(keyword(child, "description") ?? keyword(child, "title"));
      return text.length > 0 ? [[valueCode(values[0]), ": ", text]] : [];
    });
  return [own, ...inner];
}
