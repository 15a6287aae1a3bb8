import fc from 'fast-check';

/** `FUZZ_RUNS` and `FUZZ_SEED` scale a fuzz. A slow property takes only a `share` of the runs. */
export const fuzzOptions = (share = 1) => ({
  numRuns: Math.ceil(Number(process.env.FUZZ_RUNS ?? 150) * share),
  seed: Number(process.env.FUZZ_SEED ?? 7),
  // Shrinking a file takes minutes, and the seed repeats it.
  endOnFailure: true,
});

export const FUZZ_TIMEOUT_MS = 60_000 + fuzzOptions().numRuns * 200;

export const oddText = fc.oneof(
  fc.constantFrom(
    ...['', ' ', '\0', 'a\0b', '\ud800', 'a\udfff', '\ufeff', '\u202e', '\x1b[2J', '\r\n', 'ﷺ'],
    ...['__proto__', 'constructor', 'toString', 'hasOwnProperty', 'length', 'null', 'true'],
    ...['"', '""', "'", '\\', ',', ';', '\t', '=1+1', '#REF!', '%', '../..', 'https://\0'],
  ),
  fc.constantFrom(
    ...['0', '-0', '-1', '1.5', '1e308', '1e999', '-1e999', '1e-320', 'NaN', '0x10', '2147483648'],
    ...['9'.repeat(400), '9999999999.99', '1000000000', '0.001', '2999-12-31', '1000-01-01'],
  ),
  fc.string({ unit: 'binary', maxLength: 12 }),
  fc
    .tuple(
      fc.constantFrom('a', ' ', '9', '(', '[', ',', 'ﷺ', '😀', '\u0301\u0316', 'mo,', '0:00-'),
      fc.constantFrom(25, 80, 500, 40_000),
    )
    .map(([unit, count]) => unit.repeat(count)),
);

const share = fc.noBias(fc.nat(9999)).map((n) => n / 10_000);
const pick = (items, at) => Math.floor(at * items.length);
const few = (item) => fc.array(item, { minLength: 1, maxLength: 3 });

const BYTE_EDITS = {
  flip: (bytes, at, to) => bytes.map((byte, i) => (i === at ? byte ^ (1 << (to % 8)) : byte)),
  end: (bytes, at) => bytes.subarray(0, at),
  cut: (bytes, at, to) => Buffer.concat([bytes.subarray(0, at), bytes.subarray(at + (to % 40))]),
  splice: (bytes, at, to) => Buffer.concat([bytes.subarray(0, at), bytes.subarray(to)]),
  insert: (bytes, at, _, text) =>
    Buffer.concat([bytes.subarray(0, at), Buffer.from(text), bytes.subarray(at)]),
  max: (bytes, at) => Buffer.from(bytes).fill(255, at, Math.min(at + 4, bytes.length)),
};

/** A function that damages bytes. */
export const byteMutation = few(
  fc.tuple(fc.constantFrom(...Object.keys(BYTE_EDITS)), share, share, oddText),
).map((edits) =>
  named(edits, (original) =>
    edits.reduce(
      (bytes, [name, at, to, text]) =>
        BYTE_EDITS[name](bytes, pick(bytes, at), pick(bytes, to), text),
      Buffer.from(original),
    ),
  ),
);

/** A function that puts some `replacement` in place of a few matches of `pattern` in a text. */
export const tokenMutation = (pattern, replacement) =>
  few(fc.tuple(share, replacement)).map((edits) =>
    named(edits, (original) =>
      edits.reduce((text, [at, token]) => {
        const matches = [...text.matchAll(pattern)];
        const { index = 0, 0: old = '' } = matches[pick(matches, at)] ?? {};
        return text.slice(0, index) + token + text.slice(index + old.length);
      }, original),
    ),
  );

const nested = (open, close) => (depth) => `${open.repeat(depth)}1${close.repeat(depth)}`;
const depth = fc.constantFrom(2, 9, 90, 20_000);

/** Swaps keys and values for others of any type, and mostly leaves the JSON well formed. */
export const jsonMutation = fc.oneof(
  tokenMutation(
    /"[^"\\]*"/g,
    oddText.map((text) => JSON.stringify(text)),
  ),
  tokenMutation(
    /(?<=[:[,]\s?)(?:"[^"\\]*"(?!:)|-?[\d.]+(?=[,\]}])|\{[^{}]*\}|\[[^[\]]*\])/g,
    fc.oneof(
      oddText.map((text) => JSON.stringify(text)),
      fc.json({ maxDepth: 2 }),
      fc.constantFrom('1e999', '-1e999', '1e308', '9'.repeat(400), '[1e999,-1e999]', '[null]'),
      fc.constantFrom('{"__proto__":null}', '{"__proto__":{"polluted":1}}', '{"toString":1}'),
      depth.map(nested('[', ']')),
      depth.map(nested('{"geometry":', '}')),
    ),
  ),
);

/** So that a failure prints the edits. */
const named = (edits, mutate) =>
  Object.assign(mutate, {
    [fc.toStringMethod]: () => JSON.stringify(edits).replace(/(.{1,6}?)\1{20,}/g, '$1…'),
  });
