export const dataSaver = {
  title: 'Data saver',
  hint: 'Smaller pictures, and nothing downloaded until you ask for it.',
};
