export { moveFollowers, moveReviews } from './move-to-kept-business';
