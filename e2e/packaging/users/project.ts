import { checkProject, refreshProject } from "@capture-schemas/project";

await refreshProject();
console.log((await checkProject()).ok);
