# The headings that each field goes by. Case, accents, spaces and punctuation don't count.
# Where a file has several headings of one field, the earliest in its list is read.
title:
  label: Title
  names: [title, product title, product name, name, item name, item title, título, nombre,
    nombre del producto, nome, nome do produto, nom, titre, nom du produit, titel, produktname,
    artikelname, bezeichnung, titolo, naam, product, item, producto, produto, produit, produkt,
    artículo, nombre producto, nombre del artículo, nome prodotto, productnaam, produkttitel,
    désignation, gift name]
price:
  label: Price
  names: [variant price, price, selling price, retail price, product price,
    price incl vat, precio, precio de venta, pvp, preço, prix, preis, verkaufspreis, prezzo, prijs,
    price inc vat, price including vat, item price, current price, precio con iva,
    precio venta, prix ttc, prix de vente, bruttopreis, price tax included, price tax incl,
    final price, unit price, precio unitario]
regular_price:
  label: Regular price (WooCommerce)
  names: [regular price, precio normal, precio regular, preço normal, preço regular,
    tarif régulier, prix régulier, regulärer preis, normaler preis, prezzo di listino,
    reguliere prijs]
link:
  label: Link
  names: [link, product link, product url, purchase url, url, permalink, buy link, buy url,
    product page, page url, web address, enlace, enlace del producto, url del producto, vínculo,
    liga, lien, produktlink, product page url, product page link, page link, item url, item link,
    shop link, purchase link, link url, url producto, link del producto, enlace de compra,
    link do produto, lien du produit, url du produit, produkt url]
cart_link:
  label: Link that adds it to the cart
  names: [cart link, cart url, add to cart link, add to cart url, basket link]
image:
  label: Picture
  names: [image link, image src, product image url, image url, image, images, main image,
    product image, picture, picture url, photo, photo url, img, imagen, imágenes, url de la imagen,
    url imagen, enlace imagen, enlace de la imagen, foto, imagem, imagens, bild, bilder, bild url,
    immagine, immagini, afbeelding, afbeeldingen, image urls, image 1, image url 1, picture link,
    photo link, featured image, url foto, url de imagen, lien image, bildlink, thumbnail]
description:
  label: Description
  names: [body html, description, product description, long description, descripción, descrição,
    beschreibung, descrizione, beschrijving, details]
summary:
  label: Short description
  names: [short description, summary, seo description, descripción corta, descrição curta,
    descrição breve, description courte, kurzbeschreibung, breve descrizione, korte beschrijving,
    korte omschrijving]
id:
  label: Product id
  names: [id, product id, item id, identificador, asin]
sku:
  label: SKU
  names: [sku, variant sku, product code, item code, ref, reference, referencia, código, ugs,
    artikelnummer, cod]
currency:
  label: Currency
  names: [currency, currency code, price currency, moneda, divisa, moeda, devise, währung, valuta]
sale_price:
  label: Sale price
  names: [sale price, special price, offer price, discounted price, precio rebajado,
    precio de oferta, precio oferta, preço promocional, tarif promo, prix promo, angebotspreis,
    prezzo in offerta, actieprijs, discount price, promo price, precio promocional,
    precio con descuento, prix soldé, sonderangebotspreis, sonderpreis]
on_sale:
  label: Sale price applies (yes or no)
  names: [on sale, is on sale, sale active, en oferta, em promoção, en promo, im angebot]
sale_starts:
  label: Sale starts
  names: [date sale price starts, sale starts, sale start, sale start date, sale from,
    día en que empieza el precio rebajado, fecha en que empieza el precio rebajado,
    inicio de la oferta, data de preço promocional começa em, date de début de promo,
    datum an dem angebotspreis beginnt, datum an dem der angebotspreis beginnt,
    angebotspreis gültig ab, data di partenza del prezzo in saldo, startdatum actieprijs]
sale_ends:
  label: Sale ends
  names: [date sale price ends, sale ends, sale end, sale end date, sale until,
    día en que termina el precio rebajado, fecha en que termina el precio rebajado,
    fin de la oferta, data de preço promocional termina em, date de fin de promo,
    datum an dem angebotspreis endet, datum an dem der angebotspreis endet,
    angebotspreis gültig bis, data in cui termina l'offerta, termine data del prezzo di vendita,
    einddatum actieprijs]
sale_dates:
  label: Sale dates (start/end)
  names: [sale price effective date, fecha de entrada en vigor del precio de oferta,
    sonderangebotszeitraum]
availability:
  label: In stock
  names: [availability, in stock, stock status, available, en inventario, existencias,
    en existencia, en stock, disponibilidad, disponible, em estoque, em stock, disponibilité,
    vorrätig, auf lager, verfügbarkeit, op voorraad, hay existencias, hay stock, disponibilidade,
    disponibilità, is in stock]
sold_out:
  label: Sold out
  names: [sold out, out of stock, agotado]
quantity:
  label: Quantity in stock
  names: [variant inventory qty, inventory quantity, stock, stock quantity, quantity, qty,
    inventory, inventario, cantidad, estoque, bestand, lager, lagerbestand, magazzino, voorraad,
    stock level, stock qty, quantity in stock, qty in stock, units in stock, quantity available,
    on hand, unidades, quantité, quantidade]
published:
  label: Published
  names: [published, published on online store, active, visible, enabled, publicado, activo,
    publié, veröffentlicht, pubblicato, gepubliceerd]
hidden:
  label: Hidden or draft
  names: [hidden, draft, archived, discontinued, oculto, borrador]
status:
  label: Status
  names: [status, visibility, estado]
category:
  label: Category
  names: [product type, product category, categories, category, categorías, categoría, catégorie,
    catégories, kategorie, kategorien, categorieën, categorie]
google_category:
  label: Google category
  names: [google product category, google shopping google product category]
type:
  label: Type
  names: [type, tipo, typ]
brand:
  label: Brand
  names: [brand, brands, vendor, manufacturer, marca, marcas, marque, marques, marke, marken, merk]
rating:
  label: Rating (out of 5)
  names: [rating, average rating, stars, valoración]
review_count:
  label: Number of reviews
  names: [review count, reviews, rating count, number of reviews, reseñas]
gender:
  label: Gender
  names: [gender, google shopping gender, género, sexo]
age_group:
  label: Age group
  names: [age group, google shopping age group]
adult:
  label: For adults only
  names: [adult, google shopping adult, is adult, adults only, adult only, adult product,
    adult content, para adultos, solo adultos, adulto, adulte, nicht jugendfrei]
condition:
  label: Condition
  names: [condition, google shopping condition, item condition, condición, condição, zustand,
    état, condizione]
expires:
  label: Expiration date
  names: [expiration date, expiry date, expires, valid to, valid until, available until,
    fecha de vencimiento, fecha de caducidad, verfallsdatum, date d'expiration]
subscription:
  label: Subscription
  names: [subscription cost, subscription, is subscription, subscription period, suscripción]
instalments:
  label: Instalments (months:amount)
  names: [installment, instalment]
available_on:
  label: Back order is due
  names: [availability date, available from, restock date, back in stock date,
    product availability date, fecha de disponibilidad, verfügbarkeitsdatum,
    date de disponibilité]
backorders:
  label: Takes back orders
  names: [backorders allowed, backorders, allow backorders, permitir reservas de productos agotados,
    lieferrückstände erlaubt]
shipping:
  label: Shipping cost
  names: [shipping, shipping cost, shipping price, delivery cost, envío, gastos de envío,
    shipping fee, shipping rate, delivery charge, delivery fee, postage, costo de envío,
    coste de envío, frete, frais de port, frais de livraison, versandkosten, verzendkosten]
free_shipping:
  label: Free shipping (yes or no)
  names: [free shipping, free delivery, envío gratis]
delivery_days:
  label: Days to deliver
  names: [delivery days, days to deliver, días de entrega, delivery time, delivery estimate,
    estimated delivery, tiempo de entrega, plazo de entrega, prazo de entrega, délai de livraison,
    lieferzeit, levertijd, tempi di consegna]
min_handling_time:
  label: Least days of handling
  names: [min handling time]
max_handling_time:
  label: Most days of handling
  names: [max handling time, handling time, processing time, dispatch time, lead time, ships in]
min_transit_time:
  label: Least days in transit
  names: [min transit time]
max_transit_time:
  label: Most days in transit
  names: [max transit time, transit time, shipping time, shipping days, tiempo de envío]
group:
  label: Id shared by variants
  names: [item group id]
size:
  label: Size
  names: [size, fashion size, talla, tamaño, tamanho, taille, größe, taglia, maat]
colour:
  label: Colour
  names: [color, colour, cor, couleur, farbe, colore, kleur]
material:
  label: Material
  names: [material]
pattern:
  label: Pattern, scent or flavour
  names: [pattern, scent, flavour, flavor]
handle:
  label: Handle (Shopify, Wix)
  names: [handle, url handle]
tracker:
  label: Inventory tracker (Shopify)
  names: [variant inventory tracker, inventory tracker]
policy:
  label: Sell when out of stock (Shopify)
  names: [variant inventory policy, continue selling when out of stock]
requires_shipping:
  label: Requires shipping (Shopify)
  names: [variant requires shipping, requires shipping]
gift_card:
  label: Gift card (Shopify)
  names: [gift card]
image_position:
  label: Picture position (Shopify)
  names: [image position]
variant_image:
  label: Variant picture (Shopify)
  names: [variant image, variant image url]
parent:
  label: Parent (WooCommerce)
  names: [parent, superior, padre, principal, produto ascendente, ascendente, pai,
    übergeordnetes produkt, genitore, hoofd, hoofdproduct]
visibility:
  label: Visibility (WooCommerce)
  names: [visibility in catalog, visibility in catalogue, visibilidad en el catálogo,
    visibilidad en catálogo, visibilidade no catálogo, visibilité dans le catalogue,
    sichtbarkeit im katalog, katalogsichtbarkeit, visibilità nel catalogo,
    zichtbaarheid in catalogus]
external_link:
  label: External link (WooCommerce)
  names: [external url, url externa, url externo, url externe, externe url, url esterno,
    url esterna]
# These go by the headings in platforms.yaml.
row_kind: {label: "Kind of row (Wix, Squarespace)", names: []}
surcharge: {label: Surcharge (Wix), names: []}
discount: {label: "Discount (Wix, PrestaShop)", names: []}
discount_mode: {label: Kind of discount (Wix), names: []}
discount_percent: {label: Discount in percent (PrestaShop), names: []}
tax_rule: {label: Tax rule (PrestaShop), names: []}
virtual: {label: Virtual product (PrestaShop), names: []}
shop_page: {label: Product page (Squarespace), names: []}
listing: {label: Listing id (Etsy), names: []}
pre_order: {label: Pre-order (Awin), names: []}
