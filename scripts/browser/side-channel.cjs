// Stands in for the package of this name, which brings 10 KB of support for browsers without WeakMap.
// Its one user, qs, calls only get, set and has, with objects for keys.
module.exports = () => new WeakMap();
