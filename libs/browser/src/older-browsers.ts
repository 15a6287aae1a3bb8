// What the app and its libraries use, and Chrome before 93 and Firefox before 92 lack.
Object.hasOwn ??= (object, key) => Object.prototype.hasOwnProperty.call(object, key);

if (!Array.prototype.at) {
  Object.defineProperty(Array.prototype, 'at', {
    writable: true,
    value(this: unknown[], index: number) {
      return this[index < 0 ? this.length + index : index];
    },
  });
}
