export { figuresRoutes } from './figures/figures.routes';
export { mailWeeklyFigures, moveWeeklyMail } from './figures/weekly-mail';
