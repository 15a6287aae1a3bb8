import {
  type CallSchemas,
  type Contract,
  fieldErrors,
  type InputPart,
  messages,
} from '@synchronia/domain';
import { type AnyObjectSchema, ArraySchema, ObjectSchema, Schema, ValidationError } from 'yup';
import { invalidInput, type Wording } from '../../platform/errors';

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

const MOST_KNOWN_QUERIES = 1000;
const LONGEST_KNOWN_QUERY = 300;

/**
 * Parses the queries of one route. Most calls repeat one of a few, such as the feed's filters, and
 * Yup is slow over so many fields. No query's schema reads the clock.
 */
export function queryParser() {
  const known = new Map<string, object>();
  return (schema: AnyObjectSchema, input: unknown) => {
    const key = JSON.stringify(input ?? {});
    const query = known.get(key) ?? (parseInput('query', schema, input) as object);
    if (known.size === MOST_KNOWN_QUERIES) known.clear();
    if (key.length <= LONGEST_KNOWN_QUERY) known.set(key, query);
    return { ...query };
  };
}

/** Validates one part of a request, and answers 400 with the fields at fault. */
export function parseInput(part: InputPart, schema: AnyObjectSchema, input: unknown): unknown {
  const declared = keepDeclared(schema, part === 'query' ? readQuery(input) : (input ?? {}), part);
  try {
    return schema.validateSync(declared, { abortEarly: false });
  } catch (error) {
    if (!ValidationError.isError(error)) throw error;
    const faults = Object.keys(fieldErrors(error, messages)).map((path): [string, Wording] => [
      path || part,
      (say) => fieldErrors(error, say.app)[path] ?? '',
    ]);
    throw invalidInput(Object.fromEntries(faults));
  }
}

/** In a query an empty value is no value. */
function readQuery(query: unknown) {
  return Object.fromEntries(Object.entries(query ?? {}).filter(([, value]) => value !== ''));
}

/**
 * Keeps only what the schema declares, and checks its shape before Yup casts it. Yup would throw on
 * a key named `toString`, and would turn 5 or `true` into text without a word.
 */
function keepDeclared(schema: unknown, value: unknown, name: string): unknown {
  if (value === undefined || value === null || !(schema instanceof Schema)) return value;
  const wrongType = () =>
    invalidInput({ [name]: (say) => say.wrongType(say.app.fields.name(name), schema.type) });

  if (schema instanceof ObjectSchema) {
    if (typeof value !== 'object' || Array.isArray(value)) throw wrongType();
    const stray = Object.keys(value).find((key) => !Object.hasOwn(schema.fields, key));
    if (stray !== undefined && schema.spec.noUnknown) {
      throw invalidInput({ [stray]: (say) => say.unknownField(Object.keys(schema.fields)) });
    }
    const given = Object.entries(value).filter(([key]) => Object.hasOwn(schema.fields, key));
    return Object.fromEntries(
      given.map(([key, inner]) => [key, keepDeclared(schema.fields[key], inner, key)]),
    );
  }
  if (schema instanceof ArraySchema) {
    if (!Array.isArray(value)) throw wrongType();
    return value.map((item) => keepDeclared(schema.innerType, item, name));
  }
  if (schema.type === 'mixed') return value;
  if (typeof value === 'object' || (schema.type === 'string' && typeof value !== 'string')) {
    throw wrongType();
  }
  // Yup would read `1 2` as 12 and `0x10` as 16. NaN gets the field's own message.
  if (schema.type === 'number' && !DECIMAL.test(String(value))) return NaN;
  return value;
}

const loaded = new Map<Contract, Promise<CallSchemas>>();

/** A contract's own `schemas` has Node resolve a module each time. */
export function schemasOf(contract: Contract) {
  const schemas = loaded.get(contract) ?? contract.schemas();
  loaded.set(contract, schemas);
  return schemas;
}
