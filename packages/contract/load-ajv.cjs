// Only `require` loads a module synchronously, on first use, in a way that bundlers follow.
exports.loadAjv = () => require("ajv/dist/2020.js").Ajv2020;
