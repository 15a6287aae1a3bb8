import type { SchemaFieldDescription } from 'yup';

export type JsonSchema = Record<string, unknown>;

export const isRequired = (field: SchemaFieldDescription) =>
  'optional' in field && (!field.optional || field.type === 'object');

/** What a Yup schema says of itself, as JSON Schema. Rules that are code are left out. */
export function toJsonSchema(field: SchemaFieldDescription): JsonSchema {
  if (!('tests' in field) || field.type === 'mixed' || field.type === 'lazy') return {};
  const type = field.type === 'tuple' ? 'array' : field.type;
  const test = (name: string) => field.tests.find((candidate) => candidate.name === name);
  const [min, max] = [test('min')?.params?.min, test('max')?.params?.max];
  const jsonType = test('integer') ? 'integer' : type;

  return {
    type: field.nullable ? [jsonType, 'null'] : jsonType,
    enum: field.oneOf.length ? field.oneOf : undefined,
    default: type === 'object' ? undefined : field.default,
    ...(type === 'number' && { minimum: min, maximum: max }),
    ...(type === 'string' && { minLength: min, format: test('email') && 'email' }),
    ...(type === 'array' && { minItems: min, maxItems: max }),
    ...contentsOf(field),
    ...field.meta,
  };
}

function contentsOf(field: SchemaFieldDescription): JsonSchema {
  if ('fields' in field) {
    const fields = Object.entries(field.fields);
    return {
      required: fields.filter(([, inner]) => isRequired(inner)).map(([name]) => name),
      properties: Object.fromEntries(fields.map(([name, inner]) => [name, toJsonSchema(inner)])),
    };
  }
  const inner = 'innerType' in field ? field.innerType : undefined;
  if (Array.isArray(inner)) return { prefixItems: inner.map(toJsonSchema) };
  return inner ? { items: toJsonSchema(inner) } : {};
}
