import { paths } from '@synchronia/domain';
import type { Words } from '../../../platform/errors';
import type { Settings } from '../../../platform/settings';
import { markup } from './markup';
import { notice } from './notice-frame';

const paragraphs = (texts: (string | false | null | undefined)[]) =>
  texts.map((text) => text && markup`<p>${text}</p>`);

/** In place of a public page that does not exist. */
export const missingPage = (say: Words, cause: string) =>
  notice(
    say,
    cause,
    markup`<p>${say.share.missingHint}</p><a class="go" href="${paths.browse}">${say.share.seeOthers}</a>`,
  );

/** The terms that apply until the operator links to their own. */
export const termsPage = (say: Words) =>
  notice(
    say,
    say.terms.title,
    markup`${paragraphs(say.terms.paragraphs)}<p><a href="${paths.privacy}">${say.privacy.title}</a></p>`,
  );

const kept = ({
  title,
  lead,
  items,
}: {
  title: string;
  lead?: string;
  items: Record<string, string>;
}) =>
  markup`<h2>${title}</h2>${paragraphs([lead])}
    <ul>${Object.values(items).map((item) => markup`<li>${item}</li>`)}</ul>`;

/** What this server stores, with its own settings filled in. */
export function privacyPage(say: Words, { operator, tiles, firebase, features }: Settings) {
  const { title, who, shoppers, meeting, businesses, everyone, others, rights } = say.privacy;
  const { name = who.unnamed, address, email, registration } = operator;
  const [href, label] = email
    ? [`mailto:${email}`, email]
    : [`${paths.landing}#contact`, who.contactForm];
  const tileHost = tiles && /\/\/(?:\{s\}\.)?([^/]+)/.exec(tiles.url)?.[1];
  return notice(
    say,
    title,
    markup`<h2>${who.title}</h2>
      ${paragraphs([name, address, registration && who.registration(registration)])}
      <p>${who.write} <a href="${href}">${label}</a></p>
      ${kept(shoppers)}${features.includes('friends') && kept(meeting)}
      ${features.includes('backoffice') && kept(businesses)}${kept(everyone)}
      <h2>${others.title}</h2>
      ${paragraphs([others.businesses, others.hosts, tileHost && others.tiles(tileHost), firebase && others.firebase])}
      <h2>${rights.title}</h2>${paragraphs(rights.paragraphs)}`,
  );
}
