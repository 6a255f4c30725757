// Stands in for the package of this name. simple-rest wants it for lists and custom calls, and the app's data
// provider writes those itself.
exports.stringify = () => {
  throw new Error('query-string is left out of the build. See scripts/lib/trim.js.');
};
