import '@testing-library/cypress/add-commands';
import './account-commands';
import './api-commands';
import './console-errors';
import './deal-commands';
import './position-commands';

// A worker would answer requests that specs intercept. tools/offline tests the app with it.
Cypress.on('window:before:load', (window) => {
  Reflect.deleteProperty(window.Navigator.prototype, 'serviceWorker');
});
