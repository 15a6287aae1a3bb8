import { io } from 'socket.io-client';

const opened = [];

export const closeSockets = () => opened.splice(0).forEach((socket) => socket.disconnect());

/** Resolves once connected, or rejects with the refusal. `heard(name)` lists that event's payloads. */
export function connectSocket(url, options = {}) {
  const socket = io(url, { transports: ['websocket'], reconnection: false, ...options });
  opened.push(socket);
  const events = [];
  socket.onAny((name, payload) => events.push({ name, payload }));
  socket.heard = (name) => events.filter((event) => event.name === name).map((e) => e.payload);
  return new Promise((resolve, reject) => {
    socket.once('connect', () => resolve(socket)).once('connect_error', reject);
  });
}
