import { whatsappLink } from '../businesses/outside-links';

/** A link, and the words that go with it. */
export interface SharedLink {
  url: string;
  text: string;
}

export const whatsappShareLink = ({ text, url }: SharedLink) => whatsappLink('', `${text} ${url}`);
