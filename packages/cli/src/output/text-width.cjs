// string-width takes longer to load than a short command takes to run, so it is loaded only for text that needs it.
exports.textWidth = (text) => (/^[ -~]*$/.test(text) ? text.length : require("string-width").default(text));
