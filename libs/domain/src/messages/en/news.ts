export const news = {
  updates: 'Updates',
  older: 'Show older updates',
  reply: 'Reply from the business',
};
