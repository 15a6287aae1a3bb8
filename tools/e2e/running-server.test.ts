import { runningServer } from './running-server';

const URL = 'http://127.0.0.1:3000';

test("a run takes the server's stores from the environment, and no other setting", () => {
  const env = { DATA_DIR: 'qa', INIT_CWD: '/srv', DATABASE_URL: 'postgres:///qa', SMTP_URL: 'x' };
  expect(runningServer(`${URL}/`, env, false)).toEqual({
    baseUrl: URL,
    settings: { DATA_DIR: '/srv/qa', DATABASE_URL: 'postgres:///qa', DEMO: '1' },
  });
});

test('a bad address and a missing DATA_DIR are each named', () => {
  for (const url of ['', '127.0.0.1:3000', `${URL}/home`]) {
    expect(() => runningServer(url, { DATA_DIR: 'qa' }, true)).toThrow('--base-url');
  }
  expect(() => runningServer(URL, {}, true)).toThrow('Set DATA_DIR');
});

test("the third party's Cypress runs only where there is nothing but loopback", () => {
  const env = { DATA_DIR: 'qa', CYPRESS_THIRD_PARTY: '1' };
  expect(() => runningServer(URL, env, false)).toThrow('only loopback');
  expect(runningServer(URL, env, true).baseUrl).toBe(URL);
});
