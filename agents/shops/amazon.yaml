# Each country's marketplace.
marketplaces:
  AE: www.amazon.ae
  AU: www.amazon.com.au
  BE: www.amazon.com.be
  BR: www.amazon.com.br
  CA: www.amazon.ca
  DE: www.amazon.de
  ES: www.amazon.es
  FR: www.amazon.fr
  GB: www.amazon.co.uk
  IN: www.amazon.in
  IT: www.amazon.it
  JP: www.amazon.co.jp
  MX: www.amazon.com.mx
  NL: www.amazon.nl
  PL: www.amazon.pl
  SA: www.amazon.sa
  SE: www.amazon.se
  SG: www.amazon.sg
  TR: www.amazon.com.tr
  US: www.amazon.com

# Where each version of credentials gets its token.
token_urls:
  "3.1": https://api.amazon.com/auth/o2/token
  "3.2": https://api.amazon.co.uk/auth/o2/token
  "3.3": https://api.amazon.co.jp/auth/o2/token
  "2.1": https://creatorsapi.auth.us-east-1.amazoncognito.com/oauth2/token
  "2.2": https://creatorsapi.auth.eu-south-2.amazoncognito.com/oauth2/token
  "2.3": https://creatorsapi.auth.us-west-2.amazoncognito.com/oauth2/token
