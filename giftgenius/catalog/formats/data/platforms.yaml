# Exports whose headings mean something of their own. A file is a platform's if it has all the
# headings of one of its `signs`. Then `columns` come before columns.yaml, and `ignored` aren't read.
wix:
  signs: [[field type, handle id], [field type, handle]]
  columns:
    handle: [handle id, handle]
    row_kind: [field type]
    description: [plain description]
    image: [media]
    category: [collection, category slugs]
    surcharge: [surcharge]
    discount_mode: [discount mode]
    discount: [discount value]
squarespace:
  signs: [[product id non editable], [product type non editable], [hosted image urls, product page]]
  columns:
    id: [product id non editable]
    row_kind: [product type non editable]
    shop_page: [product page]
    image: [hosted image urls]
etsy:
  signs: [[currency code, materials, image1], [währungscode, materialien, bild1],
    [título, etiquetas, materiales, imagen1], [titre, tags, matériaux, image1]]
  columns:
    listing: [listing id]
    currency: [währungscode, código de divisa, código de moneda, code devise]
    quantity: [stückzahl]
    image: [bild1, imagen1]
prestashop:
  signs: [[active 0/1, name], [price tax excluded], [price tax excl], [price tax included, reference],
    [price tax excluded or price tax included], [base price, final price, reference],
    [montant ht, montant ttc, référence], [precio imp excl, precio imp incl]]
  columns:
    price: [price tax included, price tax incl, final price, montant ttc, precio imp incl]
    regular_price: [price tax excluded, price tax excl, price tax excluded or price tax included,
      montant ht, precio imp excl]
    tax_rule: [tax rules id, tax rule id]
    published: [active 0/1]
    category: ["categories x,y,z"]
    image: ["image urls x,y,z"]
    discount: [discount amount]
    discount_percent: [discount percent]
    sale_starts: [discount from yyyy-mm-dd, discount from yyy-mm-dd]
    sale_ends: [discount to yyyy-mm-dd, discount to yyy-mm-dd]
    availability: [available for order 0 no 1 yes, available for order 0/1, available for order]
    policy: [out of stock action, out of stock, action when out of stock]
    available_on: [product available date]
    delivery_days: [delivery time of in-stock products]
    virtual: [virtual product, virtual product 0/1, virtual product 0 no 1 yes]
  ignored: [unit price]  # for a kilo or a litre
awin:
  signs: [[aw deep link], [merchant deep link], [aw product id], [deep link, product name]]
  columns:
    id: [aw product id, merchant product id]
    group: [parent product id]
    price: [search price, price, display price, store price]
    link: [aw deep link, deep link, merchant deep link]  # the first earns its publisher's fee
    image: [merchant image url, image url, large image, aw image url]
    summary: [product short description]
    category: [merchant product category path, merchant category, category name]
    brand: [brand name]
    rating: [average rating]
    published: [is for sale]
    status: [stock status]
    quantity: [stock quantity, number available]
    pre_order: [pre order]
