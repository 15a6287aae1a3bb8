export { describeWithOutsideData, outsideData } from '@synchronia/testing';
