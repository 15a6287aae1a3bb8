import type { Language } from '../messages/languages';
import type { Account } from '../profile/profile.schemas';
import type { Area, Coordinates } from '../region/coordinates';

/** One entry of a store's cache. */
export interface CachedAnswer {
  endpointName: string;
  /** The request, exactly as the screen's hook makes it. */
  arg: object;
  value: unknown;
}

/** Where a shopper is browsing. With neither, they are at their account's position. */
export interface BrowsingPlace {
  area: Area | null;
  position: Coordinates | null;
}

/** What a server drew a page from, and hands to the device so that it can draw the same. */
export interface FirstScreen {
  drawnAtMs: number;
  answers: CachedAnswer[];
  savesData: boolean;
  /** Absent from a public page. */
  shopper?: BrowsingPlace & {
    identity: { uid: string; email: string; name: string };
    account: Account;
  };
}

/** What the web app's build gives the server. */
export interface PageRenderer {
  /** Of the one inline script in its pages, as a content security policy names it. */
  scriptHash: string;
  /** The whole page at `url`. `head` is HTML, and holds the title. */
  renderPage(page: {
    url: string;
    language: Language;
    head: string;
    screen: FirstScreen;
  }): Promise<{
    html: string;
    /** The first picture, if every phone takes the same file. */
    pictureUrl: string | undefined;
  }>;
}
