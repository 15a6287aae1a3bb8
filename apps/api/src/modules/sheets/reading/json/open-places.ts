import { isFields } from '../../understanding/place-cells';
import type { ReadRows } from '../open-source';
import { MAX_ROWS, tooManyRows } from '../unusable-file';
import type { ReadEntries } from './json-entries';

type Fields = Record<string, unknown>;

const isElement = (entry: Fields) => ['node', 'way', 'relation'].some((it) => it === entry.type);

/** The ids of the nodes that alone can say where a tagged way lies. */
const wantedNodes = ({ tags, nodes, center, geometry }: Fields): unknown[] =>
  tags && Array.isArray(nodes) && !center && !geometry ? nodes : [];

/** A list of places, Overpass elements or GeoJSON features. */
export function openPlaces(readEntries: ReadEntries): ReadRows {
  let nodes: Map<unknown, unknown> | undefined;

  return async function* () {
    let count = 0;
    for await (const { row, entry } of readEntries()) {
      const fields = isFields(entry) ? entry : {};
      // An element with no tags is only a part of another's outline.
      if (isElement(fields) && !fields.tags && !fields.metadata && !fields.name) continue;
      if (++count > MAX_ROWS) throw tooManyRows();
      const ids = wantedNodes(fields);
      if (ids.length) nodes ??= await findNodes(readEntries);
      const geometry = ids.map((id) => nodes?.get(id));
      yield { row, place: ids.length ? { ...fields, geometry } : entry };
    }
  };
}

/** Two passes, as nodes may come before or after their way, and only the wanted ones are kept. */
async function findNodes(readEntries: ReadEntries) {
  const nodes = new Map<unknown, unknown>();
  for await (const { entry } of readEntries()) {
    if (isFields(entry)) for (const id of wantedNodes(entry)) nodes.set(id, undefined);
    if (nodes.size > 10 * MAX_ROWS) throw tooManyRows();
  }
  for await (const { entry } of readEntries()) {
    if (!isFields(entry) || entry.type !== 'node' || !nodes.has(entry.id)) continue;
    nodes.set(entry.id, { lat: entry.lat, lon: entry.lon });
  }
  return nodes;
}
