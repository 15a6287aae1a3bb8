declare module 'swiper/css';
