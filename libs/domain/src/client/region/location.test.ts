import { jest } from '@jest/globals';
import { messagesFor } from '../../messages/messages-for';
import { switchLanguage } from '../profile/account';
import { createClientStore } from '../store';
import { chooseArea, followDevice, knownPosition, locate, restoreLocation } from './location';

const LAST = { latitude: -1.2871234, longitude: 36.8185678 };
const KISUMU = { name: 'Kisumu', county: 'Kisumu', latitude: -0.102, longitude: 34.762 };

async function openStore(getLocation) {
  const kept = new Map([['lastPosition', JSON.stringify(LAST)]]);
  const storage = {
    getItem: (key) => kept.get(key) ?? null,
    setItem: (key, value) => void kept.set(key, value),
    removeItem: (key) => void kept.delete(key),
  };
  const store = createClientStore({ identity: {}, storage, getLocation });
  await store.dispatch(restoreLocation());
  return { ...store, kept, known: () => knownPosition(store.getState().location, null) };
}

const failing = (code) => () => Promise.reject({ code, message: "The browser's words" });

afterEach(() => jest.useRealTimers());

test.each([
  [2, 'Your device could not find its location just now.'],
  [3, 'We did not get your location in time.'],
])('error %d keeps the last position, and is told in our words', async (code, message) => {
  const { dispatch, known, kept } = await openStore(failing(code));
  await expect(dispatch(locate())).rejects.toThrow(message);
  expect(known()).toEqual({ latitude: -1.287, longitude: 36.819 });
  expect(kept.has('lastPosition')).toBe(true);
});

test("a denial is told in the store's language, where the browser's own words are English", async () => {
  const { dispatch } = await openStore(failing(1));
  await dispatch(switchLanguage(messagesFor('sw')));
  await expect(dispatch(locate())).rejects.toThrow('Hujaruhusu tovuti hii kutumia mahali ulipo.');
});

test('a denial erases the last position', async () => {
  const { dispatch, known, kept } = await openStore(failing(1));
  await expect(dispatch(locate())).rejects.toMatchObject({ message: "The browser's words" });
  expect([known(), kept.size]).toEqual([null, 0]);
});

test.each([1, 2, 3])('"Use my location" keeps the chosen area after error %d', async (code) => {
  const { dispatch, getState, kept } = await openStore(failing(code));
  await dispatch(chooseArea(KISUMU));
  await dispatch(followDevice()).catch(() => undefined);
  expect([getState().location.area, kept.has('chosenArea')]).toEqual([KISUMU, true]);
});

test('"Use my location" clears the area when the device answers, however late', async () => {
  jest.useFakeTimers();
  const slow = () => new Promise((resolve) => setTimeout(resolve, 60_000, LAST));
  const { dispatch, getState } = await openStore(slow);
  await dispatch(chooseArea(KISUMU));
  dispatch(followDevice()).catch(() => undefined);
  await jest.advanceTimersByTimeAsync(59_000);
  expect(getState().location.area).toEqual(KISUMU);
  await jest.advanceTimersByTimeAsync(1000);
  expect(getState().location.area).toBeNull();
});
