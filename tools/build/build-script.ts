import { buildIfStale } from '../bootstrap/build.mjs';

await buildIfStale(['api', 'web']);
