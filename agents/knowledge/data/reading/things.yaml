# Things that people ask for by name or rule out. The key is what a profile stores; `es` is its
# Spanish name. Both are matched, with the other `words`.
kinds:  # the library's traits and other broad classes: ruled out, never "the very thing" wanted
  alcohol: {es: alcohol, words: "booze, liquor, spirits, alcoholic, alcoholic drinks, boozy, bebidas alcoholicas, licor, trago"}
  caffeine: {es: cafeína, words: caffeinated}
  food: {es: comida, words: "edible, snacks, foodstuffs, hamper, comestible, alimentos, de comer"}
  sweets: {es: dulces, words: "candy, sugar, sugary, lollies, desserts, sweet stuff, azucar, golosinas, chuches, caramelos, postres"}
  gluten: {es: gluten, words: "wheat, trigo"}
  nuts: {es: frutos secos, words: "peanuts, tree nuts, nueces, cacahuetes, cacahuates, mani"}
  dairy: {es: lácteos, words: "lactose, milk, lactosa, leche"}
  meat: {es: carne, words: embutidos}
  animal products: {es: productos de origen animal, words: "origen animal"}
  leather: {es: cuero, words: de piel}
  wool: {es: lana, words: "woolen, woollen, woolly"}
  scent: {es: aromas, words: "scented, scents, fragrance, fragranced, perfumed, smelly, smells, smellies, perfumado, perfumada, olor, fragancia"}
  cosmetics: {es: cosméticos, words: "toiletries, lotion, beauty products, bath products, bath stuff, bath set, creams, cremas, cosmetica"}
  screens: {es: pantallas, words: screen time}
  electronics: {es: electrónica, words: "gadgets, devices, electrical, batteries, battery, pilas, electronico, aparatos, cacharros"}
  jewelry: {es: joyas, words: "jewellery, joyeria, bisuteria"}
  clothing: {es: ropa, words: "clothes, apparel, to wear, prendas"}
  books: {es: libros}
  toys: {es: juguetes}
  plants: {es: plantas}
  decor: {es: adornos, words: "decorations, decorative, ornaments, knick knacks, knickknacks, trinkets, clutter, tchotchkes, figurines, dust collectors, for the house, for the home, para la casa, decoracion, figuritas, trastos"}
  kitchen: {es: cosas de cocina, words: "kitchenware, cookware, kitchen gadgets, kitchen appliances, for the kitchen, utensilios de cocina, para la cocina, menaje"}
  tools: {es: herramientas, words: power tools}
  blades: {es: objetos cortantes, words: "knife, knives, sharp, cuchillos, navajas"}
  noise: {es: ruido, words: "noisy, loud, noisy toys, loud toys, makes noise, make noise, ruidoso, ruidosa, juguetes ruidosos, haga ruido"}
  mess: {es: cosas que manchan, words: "messy, makes a mess, manche, ensucie"}
  outings: {es: salidas, words: "experiences, days out, experiencias"}
  exercise: {es: ejercicio, words: "strenuous, exercise equipment, gym equipment"}
  subscriptions: {es: suscripciones, words: "subscription box, memberships"}
  vouchers: {es: tarjetas regalo, words: "gift cards, giftcards, gift certificates, gift vouchers, coupons, tarjeta regalo, tarjeta de regalo, tarjetas de regalo, vales, cupones, cheque regalo"}
  novelty: {es: artículos de broma, words: "gag, gag gifts, joke gifts, joke presents, joke stuff, jokey, gimmicks, gimmicky, prank, regalos de broma, bromas"}
  stuffed animals: {es: peluches, words: "soft toys, cuddly toys, plushies, teddies, teddy bears"}
  cash: {es: dinero, words: "money, efectivo"}
  plastic: {es: plástico}
  glitter: {es: purpurina, words: "brillantina, diamantina"}
  pork: {es: cerdo}
  shellfish: {es: marisco, words: seafood}
  appliances: {es: electrodomésticos}
  weapons: {es: armas, words: "guns, toy guns, pistolas"}
  small parts: {es: piezas pequeñas, words: small pieces}
  pink: {es: color rosa, words: "color pink, colour pink, el rosa"}
  has everything: {es: tiene de todo}
products:
  air fryer: {es: freidora de aire, words: airfryer}
  apron: {es: delantal, words: mandil}
  backpack: {es: mochila, words: rucksack}
  bag: {es: bolso, words: "handbag, purse, tote, bolsa"}
  bath bombs: {es: bombas de baño}
  bathrobe: {es: albornoz, words: "robe, dressing gown, bata"}
  belt: {es: cinturón}
  bike: {es: bicicleta, words: "bicycle, bici"}
  binoculars: {es: prismáticos, words: binoculares}
  blanket: {es: manta, words: "cobija, frazada"}
  blender: {es: batidora, words: licuadora}
  bracelet: {es: pulsera}
  calendar: {es: calendario}
  camera: {es: cámara, words: "camara de fotos, gopro"}
  candles: {es: velas, words: "scented candles, velas aromaticas"}
  coffee maker: {es: cafetera, words: "coffee machine, espresso machine, nespresso, keurig"}
  console: {es: consola, words: "games console, game console"}
  cookbooks: {es: libros de cocina, words: "cook book, recipe book, cookery book, libro de cocina, libro de recetas, libros de recetas, recetario"}
  cufflinks: {es: gemelos de camisa, words: mancuernas de camisa}
  dvds: {es: DVD, words: blu ray}
  earrings: {es: pendientes, words: "aretes, aros"}
  fitness tracker: {es: pulsera de actividad, words: fitbit}
  flashlight: {es: linterna, words: torch}
  gloves: {es: guantes}
  hand cream: {es: crema de manos}
  hat: {es: gorro, words: "beanie, gorra, sombrero"}
  headphones: {es: auriculares, words: "earbuds, earphones, airpods, headset, audifonos, cascos"}
  hoodie: {es: sudadera, words: sweatshirt}
  jacket: {es: chaqueta, words: "coat, abrigo, chamarra, campera"}
  keyboard: {es: teclado}
  keychain: {es: llavero, words: "keyring, key ring"}
  kindle: {es: Kindle, words: "e reader, ereader, kobo, el ebook, libro electronico, ebook reader"}
  lamp: {es: lámpara}
  laptop: {es: portátil, words: "macbook, chromebook, computer, ordenador, computadora"}
  lingerie: {es: lencería, words: "underwear, ropa interior"}
  mugs: {es: tazas, words: "coffee mug, novelty mug"}
  necklace: {es: collar, words: "pendant, colgante"}
  notebook: {es: cuaderno, words: libreta}
  pajamas: {es: pijama, words: "pyjamas, pjs"}
  pen: {es: bolígrafo, words: pluma}
  perfume: {es: perfume, words: "cologne, aftershave, colonia"}
  phone: {es: móvil, words: "smartphone, iphone, cell phone, celular"}
  photo frame: {es: marco de fotos, words: "picture frame, portarretratos"}
  pillow: {es: almohada, words: "cushion, cojin"}
  projector: {es: proyector}
  ring: {es: anillo}
  scarf: {es: bufanda, words: "scarves, panuelo"}
  scooter: {es: patinete}
  shirts: {es: camisas}
  shoes: {es: zapatos, words: "boots, botas, calzado"}
  slippers: {es: pantuflas, words: zapatillas de casa}
  smartwatch: {es: reloj inteligente, words: "smart watch, apple watch, garmin"}
  soap: {es: jabón}
  socks: {es: calcetines}
  spa day: {es: día de spa, words: "spa voucher, circuito de spa"}
  speaker: {es: altavoz, words: "altavoces, bocina, parlante"}
  stand mixer: {es: amasadora, words: kitchenaid}
  suitcase: {es: maleta, words: luggage}
  sunglasses: {es: gafas de sol, words: lentes de sol}
  sweater: {es: jersey, words: "jumper, cardigan, sueter"}
  t-shirts: {es: camisetas, words: "tshirt, playera, remera"}
  tablet: {es: tableta, words: ipad}
  telescope: {es: telescopio}
  television: {es: televisor, words: "a tv, new tv, una tele"}
  tent: {es: tienda de campaña}
  tickets: {es: entradas, words: boletos}
  ties: {es: corbatas, words: necktie}
  towels: {es: toallas}
  turntable: {es: tocadiscos, words: record player}
  umbrella: {es: paraguas}
  vacuum: {es: aspiradora, words: "vacuum cleaner, hoover, roomba, robot vacuum, aspirador"}
  vase: {es: jarrón, words: florero}
  wallet: {es: cartera, words: billetera}
  watches: {es: relojes, words: "a watch, wristwatch, another watch, new watch"}
  water bottle: {es: botella de agua, words: "thermos, termo"}
