import { existsSync } from 'node:fs';
import { testEnvironment } from './test-environment';

it("keeps a test file's data folders until a later file asks for one", async () => {
  const { testPath } = expect.getState();
  expect.setState({ testPath: 'earlier.test.ts' });
  const earlier = [await testEnvironment(), await testEnvironment()];
  const areThere = (envs) => envs.map(({ DATA_DIR }) => existsSync(DATA_DIR));
  expect(areThere(earlier)).toEqual([true, true]);

  expect.setState({ testPath });
  expect(areThere([...earlier, await testEnvironment()])).toEqual([false, false, true]);
});
