import { io, type Socket } from 'socket.io-client';
import { toFailure } from '../../contracts/failure';
import type { ClientEvents, ServerEvents } from '../../realtime/realtime-events';
import type { Platform } from '../platform';

const SOCKET_TIMINGS = {
  reconnectionDelay: 1000,
  reconnectionDelayMax: 5000,
  timeout: 20_000,
};

/** A socket that keeps reconnecting until it is closed, or the server says the session is over. */
export function openSocket({ baseUrl, identity }: Platform, onSessionOver: () => void) {
  let retry: ReturnType<typeof setTimeout> | undefined;
  let isClosed = false;

  const socket: Socket<ServerEvents, ClientEvents> = io(baseUrl || undefined, {
    ...SOCKET_TIMINGS,
    transports: ['websocket'],
    forceNew: true,
    // Asked at each connect, since a token may last only an hour.
    auth: (send) => void identity.getToken().then((token) => send({ token }), onRefused),
  });

  // Socket.IO itself retries only after a network fault.
  function reconnectIn(delayMs: number) {
    if (isClosed) return;
    socket.disconnect();
    clearTimeout(retry);
    retry = setTimeout(() => socket.connect(), delayMs);
  }

  function onRefused(refusal: unknown) {
    const { status } = toFailure(refusal);
    if (status !== 401 && status !== 403) reconnectIn(SOCKET_TIMINGS.reconnectionDelayMax);
    else if (!isClosed) onSessionOver();
  }

  socket.on('connect_error', (error) => {
    if (!socket.active) onRefused(Reflect.get(error, 'data'));
  });
  // The token stopped verifying. Only a fresh one can tell its expiry from the session's end.
  socket.on('disconnect', (reason) => {
    if (reason === 'io server disconnect') reconnectIn(SOCKET_TIMINGS.reconnectionDelay);
  });

  function close() {
    isClosed = true;
    clearTimeout(retry);
    socket.disconnect();
  }

  return { socket, close };
}
