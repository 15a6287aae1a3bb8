import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Language, PageRenderer } from '@synchronia/domain';
import type { Contents } from './first-screens';

const RENDERER = '.server/render-page.mjs';
/** Drawing holds the one thread, so each page under way delays every call behind it. */
const MAX_AT_ONCE = 16;

export interface DrawnPage extends Pick<Contents, 'dealIds'> {
  html: string;
  pictureUrl: string | undefined;
  scriptHash: string;
}

interface Order {
  url: string;
  language: Language;
  savesData: boolean;
  patienceMs: number;
  load(): Promise<Contents>;
}

/** The page was not drawn, through no fault of its own. */
export class Overloaded extends Error {}

/** Draws a page with the web app's own components, unless that would make anyone wait. */
export function createDrawer(webBuildDir: string, clock: () => Date) {
  let renderer: PageRenderer | undefined;
  let underWay = 0;

  return async function drawPage({ url, language, savesData, patienceMs, load }: Order) {
    if (underWay >= MAX_AT_ONCE) throw new Overloaded();

    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Overloaded()), patienceMs);
    });
    underWay++;
    // One that is given up on counts until the database has let go of it.
    const loading = load().finally(() => underWay--);
    const { head, dealIds, ...contents } = await Promise.race([loading, late]).finally(() =>
      clearTimeout(timer),
    );
    const { renderPage, scriptHash } = (renderer ??= (await import(
      pathToFileURL(join(webBuildDir, RENDERER)).href
    )) as PageRenderer);
    const screen = { ...contents, drawnAtMs: +clock(), savesData };
    const page = await renderPage({ url, language, head, screen });
    return { ...page, scriptHash, dealIds } satisfies DrawnPage;
  };
}
