import { httpRequest, limits, uploadSheet } from '@synchronia/domain';

const PARTS = ['params', 'query', 'body'];
const CANDIDATES = [1, 'Some good text', 'someone@example.com', true, [], 2, 10, 1000, '/home'];
const nested = (levels) => '['.repeat(levels) + ']'.repeat(levels);

/** Input that the schemas accept. `known` gives real values by field name, such as ids. */
export function goodRequest(schemas, known) {
  const good = (schema, name) => {
    if (schema.fields) {
      const fields = Object.entries(schema.fields);
      return Object.fromEntries(fields.map(([key, field]) => [key, good(field, key)]));
    }
    // No made-up text is a cursor, and an empty one is none.
    if (name === 'after') return '';
    if (name === 'near') return '-1.2864,36.8172';
    const value = [known[name] ?? null, ...schema.describe().oneOf, ...CANDIDATES].find(
      (candidate) => candidate !== null && schema.isValidSync(candidate, { strict: true }),
    );
    if (value === undefined) throw new Error(`Add a good value for ${name} to the known ones.`);
    return value;
  };
  return Object.fromEntries(
    PARTS.filter((part) => schemas[part]).map((part) => [part, good(schemas[part])]),
  );
}

function badValues(field, name, part) {
  const isBody = part === 'body';
  // A password is any characters, and is never stored.
  const unstorable = /password/i.test(name)
    ? []
    : ['some\0text', ...(isBody ? ['some\ud800text'] : [])];
  const byType = {
    string: [...unstorable, 'xy'.repeat(isBody ? 25_000 : 900), ...(isBody ? [5, true] : [])],
    number: ['abc', 'NaN', 'Infinity', '0 1', '0x1', '1\0', 1e308, -1e308, true],
    boolean: ['maybe', 2],
    array: ['text', 5],
    object: ['text', 5],
  };
  return [
    ...(byType[field.type] ?? []),
    ...(isBody && !['object', 'array', 'mixed'].includes(field.type) ? [[], { toString: 1 }] : []),
    ...(isBody && !field.spec.nullable ? [null] : []),
    ...(part !== 'params' && !field.isValidSync(undefined) ? [undefined] : []),
  ];
}

/** Requests that each differ from a good one by one fault. `field` is the one to be named. */
export function* badRequests(contract, schemas, good) {
  const wire = (request) => {
    const { url, body } = httpRequest(contract, request);
    return { url, body: JSON.stringify(body) };
  };
  const { url, body } = wire(good);

  for (const part of PARTS) {
    for (const [name, field] of Object.entries(schemas[part]?.fields ?? {})) {
      const withValue = (value) => wire({ ...good, [part]: { ...good[part], [name]: value } });
      for (const value of badValues(field, name, part)) yield { ...withValue(value), field: name };
      if (part === 'query') {
        yield { url: `${url}&${encodeURIComponent(name)}=1`, body, field: name };
      }
      if (field.type === 'number') {
        // Past what a double holds, which no JavaScript value would be written as.
        const marked = withValue('MARK');
        const huge = (text) => text?.replace(/"?MARK"?/, '1e999');
        yield { url: huge(marked.url), body: huge(marked.body), field: name };
      }
      if (part === 'params')
        yield { url: withValue('MARK').url.replace('MARK', '%ED%A0%80'), body };
    }
  }
  yield { url: `${url}?${'x'.repeat(20_000)}`, body, status: 400 };
  // A sheet's content is judged afterwards, by its check.
  if (contract === uploadSheet) yield { url, body: '', type: 'text/csv', status: 400 };
  else if (contract.maxFileBytes) {
    for (const text of ['', '{}', 'x'.repeat(2 * limits.jsonBodyBytes)]) {
      for (const type of ['image/jpeg', 'nonsense']) yield { url, body: text, type, status: 415 };
    }
  }
  if (!schemas.body) return;

  for (const text of ['{"a":', "{'a':1}", '[]', '"text"', '5', nested(40_000)]) {
    yield { url, body: text, status: 400 };
  }
  yield { url, body: `{"extra":${nested(limits.jsonDepth)},${body.slice(1)}`, status: 400 };
  yield { url, body: body + ' '.repeat(limits.jsonBodyBytes), status: 413 };
  for (const type of ['text/plain', 'application/x-www-form-urlencoded', 'nonsense']) {
    yield { url, body, type, status: 415 };
  }
  if (schemas.body.isValidSync({})) return;
  for (const key of ['__proto__', 'constructor', 'toString']) {
    yield { url, body: `{"${key}":${body}}`, status: 400 };
  }
  for (const text of ['', 'null', '{}']) yield { url, body: text, status: 400 };
}

const ODD_JSON = [
  ...['"a\\u0000b"', '"a\\ud800b"', '1e999', '9'.repeat(400), '2147483648', '1e-320', nested(15)],
  '{"__proto__":{"polluted":1}}',
];
const ODD_TEXT = ['%ED%A0%80', '9'.repeat(400), '2147483648', '1e-320'];
const POLLUTING = ['"__proto__":{"polluted":1}', '"constructor":{"prototype":{"polluted":1}}'];

/**
 * Requests that a route may take or refuse, and must survive: odd values as each field, as an item
 * of a list and inside an object, keys that reach for a prototype, and repeated keys.
 */
export function* oddRequests(contract, schemas, good) {
  const wire = (request) => {
    const { url, body } = httpRequest(contract, request);
    return { url, body: JSON.stringify(body) };
  };
  const { url, body } = wire(good);

  for (const part of PARTS) {
    for (const [name, field] of Object.entries(schemas[part]?.fields ?? {})) {
      const holders = {
        array: [['MARK']],
        mixed: ['MARK', { url: 'MARK' }],
        object: Object.keys(field.fields ?? {}).map((key) => ({
          ...good[part][name],
          [key]: 'MARK',
        })),
      };
      for (const value of holders[field.type] ?? ['MARK']) {
        const marked = wire({ ...good, [part]: { ...good[part], [name]: value } });
        for (const odd of part === 'body' ? ODD_JSON : ODD_TEXT) {
          yield { url: marked.url.replace('MARK', odd), body: marked.body?.replace('"MARK"', odd) };
        }
      }
    }
  }
  const query = '__proto__[polluted]=1&__proto__=1&constructor=1&extra=1&extra=2';
  yield { url: `${url}${url.includes('?') ? '&' : '?'}${query}`, body };
  if (!schemas.body) return;
  for (const extra of [...POLLUTING, body.slice(1, -1)]) {
    yield { url, body: `{${extra},${body.slice(1)}` };
  }
}
