export const MONTHS = 'Jan Feb Mac Apr Mei Jun Jul Ago Sep Okt Nov Des';
