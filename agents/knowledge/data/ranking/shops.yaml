# Where an idea's link goes. `language` picks the idea's search words, and the first of `countries`
# gives the shop's currency and partner tag.
local:
  - {<<: &amazon {up_to: "&high-price={price}", partner: "&tag={tag}"}, name: Amazon, search: "https://www.amazon.com/s?k={query}", countries: [US, PR]}
  - {<<: *amazon, name: Amazon UK, search: "https://www.amazon.co.uk/s?k={query}", countries: [GB, GG, IM, JE]}
  - {<<: *amazon, name: Amazon Ireland, search: "https://www.amazon.ie/s?k={query}", countries: [IE]}
  - {<<: *amazon, name: Amazon Canada, search: "https://www.amazon.ca/s?k={query}", countries: [CA]}
  - {<<: *amazon, name: Amazon Australia, search: "https://www.amazon.com.au/s?k={query}", countries: [AU, NZ]}
  - {<<: *amazon, name: Amazon India, search: "https://www.amazon.in/s?k={query}", countries: [IN]}
  - {<<: *amazon, name: Amazon Singapore, search: "https://www.amazon.sg/s?k={query}", countries: [SG]}
  - {<<: *amazon, name: Amazon South Africa, search: "https://www.amazon.co.za/s?k={query}", countries: [ZA]}
  - {<<: *amazon, name: Amazon UAE, search: "https://www.amazon.ae/s?k={query}", countries: [AE]}
  - {<<: *amazon, name: Amazon Japan, search: "https://www.amazon.co.jp/s?k={query}", countries: [JP]}
  - {<<: *amazon, name: Amazon Germany, search: "https://www.amazon.de/s?k={query}", countries: [DE, AT, CH, LU, DK, FI, CZ]}
  - {<<: *amazon, name: Amazon France, search: "https://www.amazon.fr/s?k={query}", countries: [FR, MC]}
  - {<<: *amazon, name: Amazon Italy, search: "https://www.amazon.it/s?k={query}", countries: [IT]}
  - {<<: *amazon, name: Amazon Netherlands, search: "https://www.amazon.nl/s?k={query}", countries: [NL]}
  - {<<: *amazon, name: Amazon Belgium, search: "https://www.amazon.com.be/s?k={query}", countries: [BE]}
  - {<<: *amazon, name: Amazon Sweden, search: "https://www.amazon.se/s?k={query}", countries: [SE]}
  - {<<: *amazon, name: Amazon Poland, search: "https://www.amazon.pl/s?k={query}", countries: [PL]}
  - {<<: *amazon, name: Amazon Brasil, search: "https://www.amazon.com.br/s?k={query}", countries: [BR]}
  - {<<: *amazon, name: Amazon España, search: "https://www.amazon.es/s?k={query}", language: es, countries: [ES, PT, AD]}
  - {<<: *amazon, name: Amazon México, search: "https://www.amazon.com.mx/s?k={query}", language: es, countries: [MX]}
  - {<<: &mercado {name: Mercado Libre, language: es, up_to: "_PriceRange_0-{price}"}, search: "https://listado.mercadolibre.com.ar/{slug}", countries: [AR]}
  - {<<: *mercado, search: "https://listado.mercadolibre.cl/{slug}", countries: [CL]}
  - {<<: *mercado, search: "https://listado.mercadolibre.com.co/{slug}", countries: [CO]}
  - {<<: *mercado, search: "https://listado.mercadolibre.com.pe/{slug}", countries: [PE]}
  - {<<: *mercado, search: "https://listado.mercadolibre.com.uy/{slug}", countries: [UY]}
  - {<<: *mercado, search: "https://listado.mercadolibre.com.ec/{slug}", countries: [EC]}
  - {<<: *mercado, search: "https://listado.mercadolibre.com.ve/{slug}", countries: [VE]}
elsewhere: {<<: *amazon, name: Amazon, search: "https://www.amazon.com/s?k={query}", countries: [US]}
web: {name: Google, search: "https://www.google.com/search?q={query}"}
