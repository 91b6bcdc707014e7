// Only `require` loads a module synchronously, on first use, in a way that bundlers follow.
exports.loadAjv2020 = () => require("ajv/dist/2020.js").Ajv2020;
exports.loadAjvDraft07 = () => require("ajv").Ajv;
