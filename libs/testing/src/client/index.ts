export {
  /** The message of a call that a phone's line refuses. */
  REFUSAL,
} from './line';
export {
  /** The email and password of a new shopper, whose email is confirmed. */
  newLogin,
  /** A visitor's phone: the real store, on a line to the server that can be made to fail. */
  openPhone,
  /** The server that a run's hooks and components share. */
  server,
  /** Imports `rows` at a spot of their own. Gives a shopper's `phone` there, the `deals`, and `restock`. */
  shopperAmong,
  /** A shopper's phone, with a notification for each of `count` groups that filled. */
  shopperWithNews,
  /** A phone on which a new shopper has signed in, or the one whose `login` is given. */
  signedInPhone,
} from './phone';
