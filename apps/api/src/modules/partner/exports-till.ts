export { figuresRoutes } from './figures/figures.routes';
export { mailWeeklyFigures } from './figures/weekly-mail';
