import { FIGURE_COLUMNS, type InputColumn } from '../../source-row';

/**
 * A column, or a header whose meaning depends on its neighbours and cells: a `name` is a business's
 * or a product's, a `place` is a position or an address, and a `link` may be a map's.
 * A `currency` is that of its row's prices, and a `figure` is passed over in silence.
 */
export type Heading = InputColumn | 'name' | 'place' | 'link' | 'currency' | 'figure';

/** Where two headers of a file mean the same, the earlier one here wins. */
export const HEADER_NAMES: Record<Heading, string> = {
  business: `business, business name, company name, merchant name, vendor name, shop name, store name,
    place name, restaurant name, hotel name, venue name, outlet name, trading name, jina la biashara,
    jina la duka, company, merchant, vendor, seller, partner, venue, shop, store, outlet, restaurant,
    hotel, establishment, biashara, duka, mkahawa, mgahawa, hoteli`,
  name: 'name, title, display name, jina',
  city: 'city, town, city town, town city, locality, mji',
  address: `address, full address, formatted address, street address, physical address, address line,
    addr full, vicinity, street, building, anwani`,
  landmark: 'landmark, nearest landmark, directions',
  latitude: 'latitude, lat, latitudo',
  longitude: 'longitude, lng, lon, long, longitudo',
  location: `coordinates, coords, gps, lat lng, lat lon, lat long, latitude longitude, geolocation, wkt,
    google maps, google map, maps, map, gmaps, map pin, google pin, location pin, map location, ramani`,
  place: 'location, position, geometry, geom, pin, where, where we are, mahali, eneo',
  link: 'link, url',
  whatsapp: `whatsapp, mobile, phone, telephone, tel, cell, cellphone, mobile phone, contact, contacts,
    phones, simu, namba ya simu, nambari ya simu, mawasiliano`,
  hours: `hours, opening hours, opening times, business hours, working hours, service hours, open hours,
    operating hours, trading hours, hours of operation, hours open, opening days and hours, timings,
    opening hours weekday text, regular opening hours weekday descriptions, open, saa za kazi,
    masaa ya kazi, saa za kufungua, saa, masaa`,
  logo: 'logo, nembo',
  ref: 'ref, reference, deal id, offer id, deal code, offer code, product code, item code, product id, sku',
  deal: `deal, headline, deal title, deal name, offer, offer title, offer name, ofa, promotion, promo,
    special, product, item, menu item, dish, service, package, item service, product service, bidhaa,
    huduma, jina la bidhaa`,
  category: `category, categories, deal type, type, types, trade, cuisine, cuisines, cuisine type,
    cuisine style, food type, industry, sector, subcategory, subcategories, subtypes, what you sell, aina,
    aina ya biashara, kategoria`,
  description: 'description, details, desc, maelezo',
  conditions: `conditions, terms, terms and conditions, terms conditions, t&c, t&cs, ts&cs, small print,
    fine print, masharti, vigezo na masharti`,
  valid: `valid, valid on, valid days, valid hours, valid times, valid days and hours, days valid,
    when valid, offer days, deal days, siku za ofa`,
  price: `price, deal price, offer price, sale price, discounted price, discount price, promo price,
    special price, current price, new price, final price, selling price, price now, now price,
    price after, price after discount, now, cost, amount, bei ya ofa, bei mpya, bei ya sasa, bei`,
  regular_price: `regular price, normal price, original price, usual price, full price, list price,
    old price, previous price, initial price, former price, standard price, retail price, was price,
    price was, price before, price before discount, before, was, rrp, mrp, bei ya kawaida,
    bei ya zamani, bei ya awali`,
  discount: `discount, discount percent, discount percentage, percent discount, percentage discount,
    discount pct, discount rate, percent off, percentage off, off, punguzo`,
  participants: `participants, number of participants, no of participants, group size, people, pax,
    seats, idadi ya watu`,
  price_per_participant: `price per participant, price per participants, price per person,
    price per head, price each, per person, group price, bei kwa kila mtu`,
  starts: 'starts, start, start date, starts on, starts at, valid from, first day, from, kuanzia',
  ends: `ends, end, end date, ends on, ends at, valid until, valid till, valid to, expires, expires on,
    expiry, expiry date, expiration date, last day, until, to, tarehe ya mwisho, mwisho, hadi`,
  stock: 'stock, quantity, qty, total stock, quantity available, idadi',
  images: 'images, image, photos, photo, pictures, picture, img, picha',
  currency: 'currency, currency code, price currency, sarafu',
  figure: FIGURE_COLUMNS.join(),
};

const words = (text: string) => new Set(text.split(/\s+/));

/** In front of a header, they say whose it is: `place_lat`, `Product image`. */
export const OF_BUSINESS = words(`business place shop store restaurant hotel venue vendor merchant
  seller company outlet establishment salon cafe spa gym property listing poi`);
export const OF_DEAL = words('deal offer product item promo promotion service dish package');

/** They add nothing in front of a header, as in `geometry.location.lng`, or behind it. */
export const LEADING_WORDS = words(`the our your main primary full exact international national
  formatted google gps geo geocodes geometry location coordinates coordinate coords position center
  centre addr address obj contact properties tags attributes data fields`);
export const TRAILING_WORDS = words(`name text string value amount raw unformatted number numbers no
  url urls link links src file list en dd deg degrees decimal coordinates`);
