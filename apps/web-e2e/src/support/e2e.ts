import '@testing-library/cypress/add-commands';
import './account-commands';
import './console-errors';
import './deal-commands';
import './position-commands';
