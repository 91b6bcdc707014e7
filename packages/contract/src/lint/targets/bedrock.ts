import { narrowerNameCharacters, toolNameCharacters, toolNameLength } from "../checks/names.ts";
import { objectRoot, plainRoot } from "../checks/root.ts";
import {
  filledDescription,
  inputSchemaPresent,
  namePresent,
  textDescription,
} from "../checks/tool-fields.ts";
import { validAsDeclared } from "../checks/validity.ts";
import { errors, evidence, type Target, warnings } from "../target.ts";
import { distinctTools, soundReferences } from "./common.ts";

const reference = "https://docs.aws.amazon.com/bedrock/latest/APIReference";
const converse = evidence("documentation", `${reference}/API_runtime_ToolSpecification.md`);

export const bedrock: Target = {
  name: "bedrock",
  summary: "Amazon Bedrock's Converse API. The narrower names of its agent API are a warning.",
  requirements: [
    ...errors(
      converse,
      toolNameCharacters({ marks: "_-" }),
      toolNameLength(64),
      namePresent,
      textDescription,
      filledDescription,
      inputSchemaPresent,
      validAsDeclared,
    ),
    ...errors(evidence("error message", "https://github.com/earendil-works/pi/issues/8279"), objectRoot()),
    ...soundReferences,
    ...distinctTools,
    ...warnings(
      evidence("documentation", `${reference}/API_agent_ToolSpecification.md`),
      narrowerNameCharacters("the agent API", { marks: "_", firstMarks: "" }, { marks: "_-" }),
    ),
    ...warnings(
      evidence("report", "https://github.com/zereight/gitlab-mcp/issues/550"),
      plainRoot(["oneOf", "anyOf", "allOf"]),
    ),
  ],
};
