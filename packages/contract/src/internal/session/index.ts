// The session, for the proxy. It is not public API. A server waits for this to load, so repair is loaded only when needed.
export type { Masks } from "../../lock/forms.ts";
export { lockStage } from "../../lock/stage.ts";
export { type Sighting, warningsOf } from "../../lock/view.ts";
export { parseExact, stringifyExact } from "../../repair/calls/exact-json.ts";
export { type Delivery, type DrivenSession, driveSession, onceEach } from "../../session/drive.ts";
export type { Side } from "../../session/exchange.ts";
export { hideStage, leftOutBy } from "../../session/hide.ts";
export { errorAnswer, isRequest, messagesIn, ownWords } from "../../session/messages.ts";
export type { Stage } from "../../session/stage.ts";

export function loadRepair(): Promise<typeof import("../../repair/transport/stage.ts")> {
  return import("../../repair/transport/stage.ts");
}
