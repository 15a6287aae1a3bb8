import { readFileSync } from 'node:fs';
import { getOpenApi } from '@synchronia/domain';
import { useTestServer } from '../../testing/test-server';

const server = useTestServer();
const served = async () => (await server.call(getOpenApi)).body;

test('docs/openapi.json is current: npm run -s synchronia -- openapi > docs/openapi.json', async () => {
  const checkedIn = readFileSync(
    new URL('../../../../../docs/openapi.json', import.meta.url),
    'utf8',
  );
  expect(JSON.parse(checkedIn)).toEqual(await served());
});

const filters = 'page category price[lte] noOfParticipants sort';

test.each([
  ['get', '/new-user/check-allowed-region/{latitude}/{longitude}', 'latitude longitude', 'public'],
  ['post', '/synchronia/contact-us/message', 'username email message', 'public'],
  ['post', '/new/user/email-check-exist', 'email', 'public'],
  [
    'post',
    '/user/create-new-account/login',
    'uid username isOnline lastActiveTimeStamp profileimage profession email about city latitude longitude',
    'session',
  ],
  ['get', '/login/user/details/{uid}', 'uid', 'session'],
  [
    'post',
    '/user/web-User/edit/{id}/0',
    'profileimage username profession about phonenumber',
    'session',
  ],
  ['get', '/deals/{distance}/{latitude}/{longitude}', filters, 'session'],
  ['get', '/deals/', `bsnId ${filters}`, 'session'],
  ['get', '/deals/explore-results', 'page keyword', 'session'],
  [
    'post',
    '/user/Notifications/delete-notification',
    'isDeleteAll userId notificationType',
    'session',
  ],
  ['get', '/users/notifications/{userId}', 'page', 'session'],
  ['get', '/miniusermodel/{distance}/{latitude}/{longitude}', 'page', 'session'],
  ['get', '/users/tasks/{userId}', 'page', 'session'],
  ['get', '/business/{id}/reviews', 'rating page', 'session'],
  ['get', '/business/stats/{id}/reviews', 'id', 'session'],
  ['get', '/business/get-by-id/{id}', 'id', 'session'],
  ['post', '/deals/like-reccomended-deal', 'isLike dealId userId', 'session'],
  ['post', '/deals/add-viewed-count', 'dealId userId', 'session'],
  ['get', '/users/{id}', 'id', 'session'],
  ['get', '/deal/{id}', 'id', 'session'],
])('%s %s keeps its path, its names and its access', async (method, path, names, access) => {
  const {
    parameters = [],
    requestBody,
    security,
  } = (await served()).paths[`/api/v1${path}`][method];
  const fields = Object.keys(requestBody?.content['application/json'].schema.properties ?? {});
  expect([...parameters.map(({ name }) => name), ...fields]).toEqual(
    expect.arrayContaining(names.split(' ')),
  );
  expect(security).toEqual(access === 'public' ? [] : undefined);
});

test('limits, defaults and shared entities come through', async () => {
  const { parameters, responses } = (await served()).paths['/api/v1/deals/'].get;
  expect(parameters).toContainEqual({
    name: 'page',
    in: 'query',
    required: false,
    schema: { type: 'integer', minimum: 1, maximum: 500, default: 1 },
  });
  expect(responses[200].content['application/json'].schema.properties.deals.items).toEqual({
    $ref: '#/components/schemas/Deal',
  });
});

test("a partner call asks for a key or a device, and not for a shopper's session", async () => {
  const { paths, components } = await served();
  expect(paths['/api/v1/partner/deals'].post.security).toEqual([
    { partnerKey: [] },
    { device: [] },
  ]);
  expect(components.securitySchemes.partnerKey).toMatchObject({ scheme: 'bearer' });
});
