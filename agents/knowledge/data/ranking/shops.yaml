# Where an idea's link goes. `language` picks the idea's search words.
local:
  - {name: Amazon, search: "https://www.amazon.com/s?k={query}", countries: [US, PR]}
  - {name: Amazon UK, search: "https://www.amazon.co.uk/s?k={query}", countries: [GB, GG, IM, JE]}
  - {name: Amazon Ireland, search: "https://www.amazon.ie/s?k={query}", countries: [IE]}
  - {name: Amazon Canada, search: "https://www.amazon.ca/s?k={query}", countries: [CA]}
  - {name: Amazon Australia, search: "https://www.amazon.com.au/s?k={query}", countries: [AU, NZ]}
  - {name: Amazon India, search: "https://www.amazon.in/s?k={query}", countries: [IN]}
  - {name: Amazon Singapore, search: "https://www.amazon.sg/s?k={query}", countries: [SG]}
  - {name: Amazon South Africa, search: "https://www.amazon.co.za/s?k={query}", countries: [ZA]}
  - {name: Amazon UAE, search: "https://www.amazon.ae/s?k={query}", countries: [AE]}
  - {name: Amazon Japan, search: "https://www.amazon.co.jp/s?k={query}", countries: [JP]}
  - {name: Amazon Germany, search: "https://www.amazon.de/s?k={query}", countries: [DE, AT, CH, LU, DK, FI, CZ]}
  - {name: Amazon France, search: "https://www.amazon.fr/s?k={query}", countries: [FR, MC]}
  - {name: Amazon Italy, search: "https://www.amazon.it/s?k={query}", countries: [IT]}
  - {name: Amazon Netherlands, search: "https://www.amazon.nl/s?k={query}", countries: [NL]}
  - {name: Amazon Belgium, search: "https://www.amazon.com.be/s?k={query}", countries: [BE]}
  - {name: Amazon Sweden, search: "https://www.amazon.se/s?k={query}", countries: [SE]}
  - {name: Amazon Poland, search: "https://www.amazon.pl/s?k={query}", countries: [PL]}
  - {name: Amazon Brasil, search: "https://www.amazon.com.br/s?k={query}", countries: [BR]}
  - {name: Amazon España, search: "https://www.amazon.es/s?k={query}", language: es, countries: [ES, PT, AD]}
  - {name: Amazon México, search: "https://www.amazon.com.mx/s?k={query}", language: es, countries: [MX]}
  - {name: Mercado Libre, search: "https://listado.mercadolibre.com.ar/{slug}", language: es, countries: [AR]}
  - {name: Mercado Libre, search: "https://listado.mercadolibre.cl/{slug}", language: es, countries: [CL]}
  - {name: Mercado Libre, search: "https://listado.mercadolibre.com.co/{slug}", language: es, countries: [CO]}
  - {name: Mercado Libre, search: "https://listado.mercadolibre.com.pe/{slug}", language: es, countries: [PE]}
  - {name: Mercado Libre, search: "https://listado.mercadolibre.com.uy/{slug}", language: es, countries: [UY]}
  - {name: Mercado Libre, search: "https://listado.mercadolibre.com.ec/{slug}", language: es, countries: [EC]}
  - {name: Mercado Libre, search: "https://listado.mercadolibre.com.ve/{slug}", language: es, countries: [VE]}
elsewhere: {name: Amazon, search: "https://www.amazon.com/s?k={query}"}
web: {name: Google, search: "https://www.google.com/search?q={query}"}
