// A chunk of its own in the bundle.
export { captureAgent } from "@capture-schemas/capture";
