import type { dataSaver as english } from '../data-saver';

export const dataSaver: typeof english = {
  title: 'Okoa data',
  hint: 'Picha ndogo zaidi, na hakuna kinachopakuliwa hadi ukiombe.',
};
