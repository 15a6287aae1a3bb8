import type { Messages } from '../messages/en/catalogue';
import { profile as english } from '../messages/en/profile';

/** What a new account stores, in English whatever its owner's language. */
export const accountDefaults = {
  profileimage: '',
  profession: english.defaultProfession,
  about: english.defaultAbout,
  city: 'User City',
};

type Described = { profession: string; about: string };

/** A profile's own words, with a default that was never changed put in the language of `messages`. Do not save that back. */
export const shownProfile = (
  { profession, about }: Described,
  { profile }: Messages,
): Described => ({
  profession: profession === accountDefaults.profession ? profile.defaultProfession : profession,
  about: about === accountDefaults.about ? profile.defaultAbout : about,
});
