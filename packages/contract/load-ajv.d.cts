import type { Ajv } from "ajv";
import type { Ajv2020 } from "ajv/dist/2020.js";

export function loadAjv2020(): typeof Ajv2020;
export function loadAjvDraft07(): typeof Ajv;
