import '@testing-library/cypress/add-commands';
import './account-commands';
import './alert-commands';
import './api-commands';
import './console-errors';
import './deal-commands';
import './favorite-commands';
import './group-commands';
import './map-commands';
import './notification-commands';
import './position-commands';
import './profile-commands';
import './review-commands';
import './safety-commands';

// A worker would answer requests that specs intercept. tools/offline tests the app with it.
Cypress.on('window:before:load', (window) => {
  Reflect.deleteProperty(window.Navigator.prototype, 'serviceWorker');
});
