import { parse } from 'node-html-parser';
import { addBusiness } from '../../../testing/stock';
import { useTestServer } from '../../../testing/test-server';

const server = useTestServer();
const open = async ({ id }) => parse(await (await fetch(`${server.url}/b/${id}`)).text());

test("a business's public page shows its cover, address and landmark, as text", async () => {
  const cover = `covers/${'a'.repeat(32)}.webp`;
  const fields = { address: '<b>12 Moi Avenue</b>', city: 'Thika', landmark: 'By the bank', cover };
  const page = await open(await addBusiness(server.db, fields));
  expect(page.querySelector('article p').text).toBe('<b>12 Moi Avenue</b>, Thika\nBy the bank');
  expect(page.querySelector('img.cover').getAttribute('src')).toBe(`/api/v1/files/${cover}`);
  expect(JSON.parse(page.querySelector('script').rawText).address.streetAddress).toBe(
    fields.address,
  );

  expect((await open(await addBusiness(server.db))).querySelector('img.cover')).toBeNull();
});
