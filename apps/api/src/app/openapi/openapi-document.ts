import {
  type Access,
  accountSchema,
  allContracts,
  businessSchema,
  type CallSchemas,
  type Contract,
  dealSchema,
  partnerDealSchema,
  personSchema,
} from '@synchronia/domain';
import { SESSION_COOKIE } from '../../platform/http/credentials';
import { isRequired, type JsonSchema, toJsonSchema } from './json-schema';
import type { Command } from 'commander';
import type { CommandContext } from '../../platform/doors';

const asJson = (schema: JsonSchema) => ({ 'application/json': { schema } });

const errorResponse = {
  description: 'A refusal: 400, 401, 403, 404, 409, 413, 415, 429 or 503.',
  content: asJson({
    type: 'object',
    required: ['code', 'message'],
    properties: {
      code: { type: 'string' },
      message: { type: 'string', description: 'Fit to show a shopper.' },
      fields: { type: 'object', additionalProperties: { type: 'string' } },
    },
  }),
};

const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  in: 'header',
  required: false,
  description: 'A repeat with the same key gets the first answer again.',
  schema: { type: 'string', minLength: 1, maxLength: 255 },
};

const ENTITIES = {
  Account: accountSchema,
  Business: businessSchema,
  Deal: dealSchema,
  PartnerDeal: partnerDealSchema,
  Person: personSchema,
};

/** Where it differs from the document's own, which is a shopper's session. */
const SECURITY: Partial<Record<Access, object[]>> = {
  public: [],
  till: [{ partnerKey: [] }, { device: [] }],
  partner: [{ partnerKey: [] }, { device: [] }],
  device: [{ device: [] }],
  owner: [{ device: [] }],
  operator: [{ device: [] }],
};

/** OpenAPI 3.1 for every contract in the domain library. */
export async function openApiDocument() {
  const paths: Record<string, Record<string, unknown>> = {};
  const contracts = Object.entries(allContracts()).sort(([a], [b]) => (a < b ? -1 : 1));
  for (const [operationId, contract] of contracts) {
    const operation = { operationId, ...describeOperation(contract, await contract.schemas()) };
    paths[contract.path] = { ...paths[contract.path], [contract.method.toLowerCase()]: operation };
  }
  const schemas = Object.fromEntries(
    Object.entries(ENTITIES).map(([name, schema]) => [name, toJsonSchema(schema.describe())]),
  );

  return {
    openapi: '3.1.0',
    info: { title: 'Synchronia', version: '1' },
    security: [{ bearer: [] }, { cookie: [] }],
    paths: withReferences(paths, schemas),
    components: {
      schemas,
      responses: { Error: errorResponse },
      securitySchemes: {
        bearer: { type: 'http', scheme: 'bearer' },
        cookie: { type: 'apiKey', in: 'cookie', name: SESSION_COOKIE },
        device: {
          type: 'http',
          scheme: 'bearer',
          description: 'From `POST /api/v1/staff/sessions`.',
        },
        partnerKey: {
          type: 'http',
          scheme: 'bearer',
          description: 'From `synchronia keys issue`.',
        },
      },
    },
  };
}

function describeOperation(contract: Contract, schemas: CallSchemas) {
  const { summary, access, maxFileBytes, takesIdempotencyKey } = contract;
  const parameters: object[] = (['params', 'query'] as const).flatMap((part) =>
    Object.entries(schemas[part]?.describe().fields ?? {}).map(([name, field]) => ({
      name,
      in: part === 'params' ? 'path' : 'query',
      required: isRequired(field),
      schema: toJsonSchema(field),
    })),
  );
  if (takesIdempotencyKey) parameters.push(IDEMPOTENCY_KEY);
  const content = maxFileBytes
    ? { 'application/octet-stream': { schema: { maxLength: maxFileBytes } } }
    : schemas.body && asJson(toJsonSchema(schemas.body.describe()));

  return {
    summary,
    security: SECURITY[access],
    parameters: parameters.length ? parameters : undefined,
    requestBody: content && { required: !schemas.body?.isValidSync({}), content },
    responses: {
      200: { description: 'Done.', content: asJson(toJsonSchema(schemas.answer.describe())) },
      default: { $ref: '#/components/responses/Error' },
    },
  };
}

/** Swaps each copy of a named schema for a reference, so that generated clients share one type. */
function withReferences(paths: object, schemas: Record<string, JsonSchema>): unknown {
  const names = new Map(
    Object.entries(schemas).map(([name, schema]) => [JSON.stringify(schema), name]),
  );
  return JSON.parse(JSON.stringify(paths), (_, value: unknown) => {
    const name = names.get(JSON.stringify(value));
    return name ? { $ref: `#/components/schemas/${name}` } : value;
  });
}

export function addOpenApiCommand(program: Command, { terminal }: CommandContext) {
  program
    .command('openapi')
    .description("print the API's OpenAPI document")
    .action(async () => {
      terminal.out(`${JSON.stringify(await openApiDocument(), null, 2)}\n`);
    });
}
