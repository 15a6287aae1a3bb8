import { conversationLimits, type Language, limits } from '@synchronia/domain';

const USUAL = {
  en: {
    label: 'Sample label',
    headline: 'Sample lunch for two',
    business: 'Sample Kitchen',
    person: 'Sample Shopper',
    friend: 'Sample Friend',
    profession: 'Sample teacher',
    place: 'Sample Town',
    sentence: 'This is a sample sentence.',
    paragraph:
      'This sample text is made up. It stands where someone would write a few lines of their own.',
    message: 'A sample message: shall we meet at four?',
    email: 'sample@example.test',
  },
  sw: {
    label: 'Lebo ya mfano',
    headline: 'Mfano wa chakula cha watu wawili',
    business: 'Jiko la Mfano',
    person: 'Mnunuzi wa Mfano',
    friend: 'Rafiki wa Mfano',
    profession: 'Mwalimu wa mfano',
    place: 'Mji wa Mfano',
    sentence: 'Hii ni sentensi ya mfano.',
    paragraph:
      'Maandishi haya ya mfano yamebuniwa. Yako mahali ambapo mtu angeandika mistari yake michache.',
    message: 'Ujumbe wa mfano: tukutane saa kumi?',
    email: 'mfano@example.test',
  },
};

/** The made-up text of a story. */
export type Words = typeof USUAL.en;

const UNBROKEN = { en: 'Sample'.repeat(8), sw: 'Mfano'.repeat(10) };

/** With `isLong`, each is about as long as the server allows, and starts with one unbroken word. */
export function wordsFor(language: Language, isLong: boolean): Words {
  const usual = USUAL[language];
  if (!isLong) return usual;
  const filled = (text: string, length: number) =>
    `${UNBROKEN[language]} 🎉 `.padEnd(length, `${text} `).trim();
  return {
    label: filled(usual.label, 90),
    headline: filled(usual.headline, limits.headlineLength),
    business: filled(usual.business, limits.businessNameLength),
    person: filled(usual.person, limits.usernameLength),
    friend: filled(usual.friend, limits.usernameLength),
    profession: filled(usual.profession, limits.professionLength),
    place: filled(usual.place, limits.cityLength),
    sentence: filled(usual.sentence, limits.headlineLength),
    paragraph: filled(usual.paragraph, limits.aboutLength),
    message: filled(usual.message, conversationLimits.messageLength),
    email: `${UNBROKEN[language].toLowerCase()}@example.test`,
  };
}
