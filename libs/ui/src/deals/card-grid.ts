export const CARD_GAP_PX = 16;
/** It fills whole rows of one to four columns, which is as many as the grid has. */
export const CARDS_IN_BLOCK = 12;

const columnMinimum = `max(256px, 25% - ${CARD_GAP_PX}px)`;

export const cardGrid = {
  display: 'grid',
  gap: `${CARD_GAP_PX}px`,
  alignContent: 'start',
  gridTemplateColumns: { xs: '100%', sm: `repeat(auto-fill, minmax(${columnMinimum}, 1fr))` },
};
