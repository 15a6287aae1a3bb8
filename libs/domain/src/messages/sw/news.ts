import type { news as english } from '../en/news';

export const news: typeof english = {
  updates: 'Habari',
  older: 'Onyesha habari za zamani',
  reply: 'Jibu la biashara',
};
