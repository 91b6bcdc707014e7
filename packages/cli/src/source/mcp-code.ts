// A chunk of its own in the bundle.
export { captureMcp } from "@capture-schemas/capture";
