export { addViews } from './likes/likes';
