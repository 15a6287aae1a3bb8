import { Toasts, useToast } from '@synchronia/design';
import {
  type Contract,
  FALLBACK_COORDINATES,
  type Language,
  type RequestOf,
  type StaffRole,
} from '@synchronia/domain';
import {
  businessMessages,
  type BusinessPlatform,
  callAsDevice,
  createBusinessStore,
  joinByLink,
  loadBusinessTranslation,
  useNotices,
} from '@synchronia/domain/business';
import { renderHook } from '@testing-library/react';
import type { ReactNode } from 'react';
import { Provider } from 'react-redux';
import { openLine } from '../client/line';
import { server } from '../client/phone';
import { renderElement } from '../design';
import { runCommand } from '../server/command';

interface Options {
  office?: BusinessPlatform['office'];
  language?: Language;
  /** The storage of a device, for the same one after a reload. */
  stored?: Map<string, string>;
}

/** A back-office device that is not signed in: the real store, on a line that can be made to fail. */
export async function openDevice({
  office = 'staff',
  language = 'en',
  stored = new Map(),
}: Options = {}) {
  const storage = {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, value: string) => void stored.set(key, value),
    removeItem: (key: string) => void stored.delete(key),
  };
  const line = openLine();
  const messages = language === 'en' ? businessMessages : await loadBusinessTranslation(language);
  const store = createBusinessStore({
    ...{ office, baseUrl: server.url, storage, tokenStorage: storage, messages },
    transport: line.transport,
    getLocation: async () => FALLBACK_COORDINATES,
  });
  const wrapper = ({ children }: { children: ReactNode }) => (
    <Provider store={store}>{children}</Provider>
  );

  return {
    ...{ store, line, stored },
    call: <Call extends Contract>(contract: Call, request: RequestOf<Call>) =>
      store.dispatch(callAsDevice(contract, request)),
    renderHook: <Props, Result>(useHook: (props: Props) => Result, initialProps?: Props) =>
      renderHook(useHook, { initialProps, wrapper }),
    /** Draws a screen with its toasts, at the address `at`. Gives a `user` to work it with. */
    render: (element: ReactNode, at?: string) =>
      renderElement(element, {
        ...{ messages, at },
        around: (children) =>
          wrapper({
            children: (
              <Toasts>
                <Notices />
                {children}
              </Toasts>
            ),
          }),
      }),
  };
}

function Notices() {
  useNotices(useToast());
  return null;
}

const tokenFrom = async (args: string[]) =>
  (JSON.parse(await runCommand(server, [...args, '--json'])) as { token: string }).token;

/** The token of a new link, as the operator's command makes it. `flags` are that command's. */
export const staffLink = (businessId: string, role: StaffRole = 'owner', ...flags: string[]) =>
  tokenFrom(['staff', 'invite', businessId, '--role', role, ...flags]);

async function joined(token: string, options: Options) {
  const device = await openDevice(options);
  const failure = await device.store.dispatch(joinByLink(token));
  if (failure) throw new Error(`The device could not join: ${failure.message}`);
  return device;
}

/** A device of a new person of the business. */
export const staffDevice = async (
  businessId: string,
  { role, ...options }: Options & { role?: StaffRole } = {},
) => joined(await staffLink(businessId, role), options);

/** A device that is signed in to the console. */
export const operatorDevice = async (options: Options = {}) =>
  joined(await tokenFrom(['operators', 'invite', 'Wanjiru']), { ...options, office: 'operator' });
