// The thread's entry when the server runs from source. A build puts the engine itself in its place.
import { register } from 'tsx/esm/api';

register();
await import('./embedded-engine');
