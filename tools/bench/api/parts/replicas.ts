import { installBeside } from '@synchronia/testing';
import type { Row } from '../../report';
import type { Databases } from '../data/open-databases';
import { mixedLoad } from '../mixed-load';
import { serveShop } from '../served-shop';

export async function replicas({ large }: Databases, product: string): Promise<Row[]> {
  const site = installBeside(product, large.url);
  const { server: first, shopper } = await serveShop(site);
  const rows = await mixedLoad('one replica', [first.url], shopper);
  const { server: second } = await serveShop(site);
  rows.push(...(await mixedLoad('two replicas', [first.url, second.url], shopper)));
  await Promise.all([first.stop(), second.stop()]);
  return rows;
}
