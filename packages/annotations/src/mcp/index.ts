export { withAnnotations } from "./with-annotations.ts";
