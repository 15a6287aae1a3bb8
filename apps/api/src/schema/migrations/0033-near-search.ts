export const nearSearch = `
-- With a deal's cells beside its words, one scan finds a word near a place. Coarse cells are
-- negative, to keep the two grids apart.
drop index deals_search_idx;
create index on deals using gin (search, (array[fine_cell, -1 - coarse_cell])) where ended_at is null;

create index on stock_words (((ts_lexize('english_stem', word))[1]));
`;
